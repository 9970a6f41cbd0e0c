import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type RunnerOptions, runTaskList, type TaskList, type WorkerEvents } from 'graphile-worker';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Database } from '../database/database.ts';
import type { Routine } from '../repeat.ts';
import { graphileOptions } from './graphile-options.ts';
import { type Seating, seatWorkers } from './seat-workers.ts';

const RESTART_MS = 1_000;
/** Jobs that end within this time are crossed off in one statement. */
const COMPLETE_WAIT_MS = 50;

/** Keeps a pool of graphile workers running, whatever becomes of the database meanwhile. */
export function runPool(
  { db, queuePool: pool }: Pick<Database, 'db' | 'queuePool'>,
  tasks: TaskList,
  options: RunnerOptions & { concurrency: number },
  seating: Seating,
  log: Logger,
): Routine {
  let stopping = false;
  let shutDown = (): void => {};

  async function runOnce(): Promise<void> {
    // A pool keeps its tasks' ids for good. Its own connections do not wait for the disk, so a crash could lose them.
    await sql`
      insert into graphile_worker._private_tasks (identifier)
      select unnest(${Object.keys(tasks)}::text[]) except select identifier from graphile_worker._private_tasks
      order by 1 on conflict do nothing`.execute(db);
    if (stopping) return;
    const events = new EventEmitter() as WorkerEvents;
    // When one of these writes fails, a batch only stops the pool, where a single write would end the process.
    const preset = { worker: { completeJobBatchDelay: COMPLETE_WAIT_MS, failJobBatchDelay: 0 } };
    const workers = seatWorkers(seating, events, (seated) =>
      runTaskList({ ...graphileOptions(pool, log), ...options, ...seated, events, preset }, tasks, pool),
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

    // After such a failure the library's promise may never settle, so its workers are counted out as well.
    const allStopped = new Promise<void>((resolve) => {
      let left = options.concurrency;
      events.on('worker:stop', () => --left === 0 && resolve());
    });
    await Promise.race([workers.promise, Promise.all([once(events, 'pool:fatalError'), allStopped])]);
  }

  const running = (async (): Promise<void> => {
    while (!stopping) {
      await runOnce().catch((err) => log.warn({ err }, 'The workers failed, and will start again'));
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
