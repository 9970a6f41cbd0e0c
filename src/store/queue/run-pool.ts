import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type RunnerOptions, runTaskList, type TaskList, type WorkerEvents } from 'graphile-worker';
import type { Pool } from 'pg';
import type { Logger } from 'pino';
import type { Routine } from '../repeat.ts';
import { graphileOptions } from './graphile-options.ts';

const RESTART_MS = 1_000;

/** Keeps a pool of graphile workers running, whatever becomes of the database meanwhile. */
export function runPool(pool: Pool, tasks: TaskList, options: RunnerOptions, log: Logger): Routine {
  let stopping = false;
  let shutDown = (): void => {};

  async function runOnce(): Promise<void> {
    const events = new EventEmitter() as WorkerEvents;
    // Only in batches does the library retry these writes; one by one, a lost connection ends the process.
    const preset = { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } };
    const workers = runTaskList(
      { ...graphileOptions(pool, log), ...options, events, preset, pollInterval: 1_000 },
      tasks,
      pool,
    );
    shutDown = () => {
      shutDown = () => {};
      // Its errors are those of `workers.promise`.
      Promise.resolve(workers.gracefulShutdown()).catch(() => {});
    };

    // A pool remembers the answer to its first query for good, even a failure, and would then never fetch a job.
    const restart = (): void => shutDown();
    const trust = (): unknown => events.off('worker:getJob:error', restart);
    events.once('worker:getJob:error', restart).once('worker:getJob:empty', trust).once('job:start', trust);
    await workers.promise;
  }

  const running = (async (): Promise<void> => {
    while (!stopping) {
      await runOnce().catch((err) => log.warn({ err }, 'The workers did not stop cleanly'));
      if (!stopping) await sleep(RESTART_MS);
    }
  })();

  return {
    stop(): Promise<void> {
      stopping = true;
      shutDown();
      return running;
    },
  };
}
