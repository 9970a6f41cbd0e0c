import { Mutex } from 'async-mutex';
import type { Viewer } from '../store/api-keys.ts';
import type { Db } from '../store/database/database.ts';
import { countRequests } from '../store/request-counts.ts';
import { TooManyRequests } from './http/status-error.ts';

/** A node takes this much of a minute's allowance at a time, so that few requests cost a write. */
const SHARE = 0.01;

/** For each project, the requests that this node has counted in the database and has yet to receive. */
const shares = new Map<string, { left: number; readonly lock: Mutex }>();

/** Counts a request against the project's rate on all nodes, or refuses it. A minute's allowance may be spent at once. */
export function throttle(db: Db, { projectId, requestsPerMinute }: Viewer): Promise<void> {
  const share = shares.get(projectId) ?? { left: 0, lock: new Mutex() };
  shares.set(projectId, share);
  const size = Math.ceil(requestsPerMinute * SHARE);
  return share.lock.runExclusive(async () => {
    // What is more than a share was taken under a higher limit.
    if (share.left === 0 || share.left >= size) {
      const seconds = await countRequests(db, projectId, size, requestsPerMinute);
      if (seconds > 0)
        throw new TooManyRequests(`This project may make ${requestsPerMinute} requests a minute.`, seconds);
      share.left = size;
    }
    share.left--;
  });
}
