import pLimit, { type LimitFunction } from 'p-limit';
import type { Viewer } from '../../store/api-keys.ts';
import type { Services } from '../services.ts';

/** Someone who waits for an answer. */
export interface Caller {
  readonly services: Services;
  readonly viewer: Viewer;
  readonly hangUp: AbortSignal;
}

const lines = new Map<string, LimitFunction>();

/** Resolves with the way to end the turn. The line holds nothing of the work, so a caller who leaves frees its file. */
function waitIn(line: LimitFunction, hangUp: AbortSignal): Promise<() => void> {
  hangUp.throwIfAborted();
  return new Promise((begin, reject) => {
    const leave = (): void => reject(hangUp.reason);
    hangUp.addEventListener('abort', leave);
    line(() => {
      hangUp.removeEventListener('abort', leave);
      return hangUp.aborted ? undefined : new Promise<void>(begin);
    });
  });
}

/**
 * Runs work on a file that a request waits for, such as a preview. Work that has begun holds its file and its pages,
 * so what a project asks beyond its cap waits here, in a line of its own.
 */
export async function inTurn<T>({ services, viewer, hangUp }: Caller, work: () => Promise<T>): Promise<T> {
  const line = lines.get(viewer.projectId) ?? pLimit(1);
  lines.set(viewer.projectId, line);
  line.concurrency = Math.min(viewer.concurrentJobs ?? Infinity, services.settings.jobs);
  const endTurn = await waitIn(line, hangUp);
  try {
    return await work();
  } finally {
    endTurn();
  }
}
