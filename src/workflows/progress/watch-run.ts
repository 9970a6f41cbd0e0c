import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '../../store/database/database.ts';
import { found } from '../../store/ids.ts';
import { findRuns, type Run } from '../../store/runs.ts';
import { findChangedSegments, type Segment } from '../../store/segments.ts';
import { isFinished } from '../runs/run-state.ts';
import type { Services } from '../services.ts';
import { readOnWake } from './read-on-wake.ts';
import { runTopic } from './topics.ts';

export interface RunEvent {
  readonly run: Run;
  /** Null where the event is about the run alone. */
  readonly segment: Segment | null;
}

/** Reads of one run are at least this far apart, however many watch it and however fast it changes. */
const READ_GAP_MS = 10;

/** One process's copy of a run, which all who watch it share. */
interface Mirror {
  watchers: number;
  readonly segments: ReadonlyMap<string, Segment>;
  /** Brings the copy up to date, by a read that starts after the call. */
  refresh(): Promise<Run>;
}

function createMirror(db: Db, projectId: string, runId: string): Mirror {
  const segments = new Map<string, Segment>();
  let version = -1;
  let idle: Promise<unknown> = Promise.resolve();
  let next: Promise<Run> | null = null;

  async function read(): Promise<Run> {
    next = null;
    // The run is read first, so that its segments are at least as new as its version says.
    const run = found((await findRuns(db, projectId, [runId]))[0], 'run');
    if (run.version > version) {
      for (const segment of await findChangedSegments(db, projectId, runId, version)) segments.set(segment.id, segment);
    }
    version = run.version;
    return run;
  }

  return {
    watchers: 0,
    segments,
    refresh() {
      if (!next) {
        next = idle.then(read);
        idle = Promise.allSettled([next, idle.then(() => sleep(READ_GAP_MS))]);
      }
      return next;
    },
  };
}

export type WatchRun = (projectId: string, runId: string, signal: AbortSignal) => AsyncGenerator<RunEvent, void>;

/**
 * Follows a run: every segment as it stands, then each that changes, until the run has finished. A watcher keeps only the
 * version that it has seen, so a slow one skips to the newest state and no events pile up for it.
 */
export function createRunWatcher(services: Services): WatchRun {
  const mirrors = new Map<string, Mirror>();

  return async function* watchRun(projectId, runId, signal) {
    const key = `${projectId}:${runId}`;
    const mirror = mirrors.get(key) ?? createMirror(services.db, projectId, runId);
    mirrors.set(key, mirror);
    mirror.watchers++;
    try {
      let seen = -1;
      for await (const run of readOnWake(services, runTopic(runId), signal, mirror.refresh)) {
        if (run.version === seen) continue;
        const changed = [...mirror.segments.values()]
          .filter((segment) => segment.changedAt > seen && (seen >= 0 || !segment.removed))
          .sort((a, b) => a.position - b.position);
        seen = run.version;
        for (const segment of changed) yield { run, segment };
        if (changed.length === 0 || isFinished(run.state)) yield { run, segment: null };
        if (isFinished(run.state)) return;
      }
    } finally {
      if (--mirror.watchers === 0) mirrors.delete(key);
    }
  };
}
