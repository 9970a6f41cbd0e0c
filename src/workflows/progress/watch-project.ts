import { setTimeout as sleep } from 'node:timers/promises';
import { findActiveRuns, findRuns, type Run } from '../../store/runs.ts';
import type { Services } from '../services.ts';
import { readOnWake } from './read-on-wake.ts';
import { projectTopic } from './topics.ts';

/** A change is stamped a little before it commits, and by another clock. Each read looks this far behind the last. */
const OVERLAP_MS = 60_000;
const READ_GAP_MS = 100;

/** Follows a project: its unfinished runs and those changed `since`, then each run whenever it changes. */
export async function* watchProject(
  services: Services,
  projectId: string,
  since: Date,
  signal: AbortSignal,
): AsyncGenerator<Run, void> {
  const { db } = services;
  let from = since.getTime();
  let seen = new Map<string, number>();

  async function readChanged(): Promise<Run[]> {
    const now = Date.now();
    const active = await findActiveRuns(db, projectId, new Date(from - OVERLAP_MS));
    const changed = active.filter(({ id, version }) => seen.get(id) !== version).map(({ id }) => id);
    const runs = changed.length > 0 ? await findRuns(db, projectId, changed) : [];
    seen = new Map([...active, ...runs].map(({ id, version }) => [id, version]));
    from = now;
    return runs;
  }

  for await (const runs of readOnWake(services, projectTopic(projectId), signal, readChanged)) {
    yield* runs;
    await sleep(READ_GAP_MS);
  }
}
