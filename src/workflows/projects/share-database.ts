import { Mutex } from 'async-mutex';
import type { Services } from '../services.ts';

/** A project that has begun a request or a job this lately is likely to want the database again. */
const ACTIVE_MS = 300;
const CHECK_MS = 20;
/** A write that took longer has most likely met a pause of the process. */
const LONGEST_WRITE_MS = 5000;

interface Line {
  readonly turn: Mutex;
  lastWrite: { readonly endedAt: number; readonly ms: number };
}

/** By project, the longest ago first. */
const activeAt = new Map<string, number>();
const lines = new Map<string, Line>();

export function noteActivity(projectId: string): void {
  activeAt.delete(projectId);
  activeAt.set(projectId, performance.now());
  for (const [oldest, at] of activeAt) {
    if (performance.now() - at < ACTIVE_MS + LONGEST_WRITE_MS) return;
    activeAt.delete(oldest);
  }
}

function mustRest(projectId: string, { lastWrite }: Line): boolean {
  const now = performance.now();
  // Nobody could show life during the write.
  const since = now - ACTIVE_MS - lastWrite.ms;
  const others = [...activeAt].filter(([other, at]) => other !== projectId && at > since);
  return now < lastWrite.endedAt + others.length * lastWrite.ms;
}

/**
 * Runs a job's long transaction. The embedded database runs one at a time, so each short statement of another project's
 * would wait for all of them. There a project's go one by one, and after each it leaves as much time for every other
 * project that is active.
 */
export async function inDatabaseShare<T>(
  { settings }: Pick<Services, 'settings'>,
  projectId: string,
  write: () => Promise<T>,
): Promise<T> {
  if ('url' in settings.database) return write();
  const line = lines.get(projectId) ?? { turn: new Mutex(), lastWrite: { endedAt: 0, ms: 0 } };
  lines.set(projectId, line);
  return line.turn.runExclusive(async () => {
    while (mustRest(projectId, line)) await new Promise((wake) => setTimeout(wake, CHECK_MS));
    const began = performance.now();
    try {
      return await write();
    } finally {
      const endedAt = performance.now();
      line.lastWrite = { endedAt, ms: Math.min(endedAt - began, LONGEST_WRITE_MS) };
      noteActivity(projectId);
    }
  });
}
