import pLimit, { type LimitFunction } from 'p-limit';
import type { Viewer } from '../../store/api-keys.ts';
import type { Services } from '../services.ts';

const lines = new Map<string, LimitFunction>();

/**
 * Runs work on a file that a request waits for, such as a preview. The engine serves whoever comes first, so what a
 * project asks beyond its cap waits here, in a line of its own, and not there in front of other projects.
 */
export function inTurn<T>({ settings }: Services, viewer: Viewer, work: () => Promise<T>): Promise<T> {
  const line = lines.get(viewer.projectId) ?? pLimit(1);
  lines.set(viewer.projectId, line);
  line.concurrency = Math.min(viewer.concurrentJobs ?? Infinity, settings.jobs);
  return line(work);
}
