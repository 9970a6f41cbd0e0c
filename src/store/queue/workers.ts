import { setMaxListeners } from 'node:events';
import { Semaphore } from 'async-mutex';
import type { JobHelpers, TaskList } from 'graphile-worker';
import type { Logger } from 'pino';
import type { Database } from '../database/database.ts';
import { toJson } from '../json.ts';
import { repeat } from '../repeat.ts';
import { attempt, type Outcome } from './attempt.ts';
import type { Envelope, Task } from './job.ts';
import {
  finishNow,
  isStillHeld,
  markAlone,
  promoteRetries,
  recoverJobs,
  renewLeases,
  returnJob,
  SUSPECT,
} from './leases.ts';
import { runPool } from './run-pool.ts';
import { Seats } from './seats.ts';
import { watchPauses } from './watch-pauses.ts';

export interface WorkerOptions {
  /** The seats that projects share. */
  readonly concurrency: number;
  /** Workers beyond those, for projects that find the seats taken by others. */
  readonly reserve?: number;
  readonly log: Logger;
  /** How long a worker may stay silent before its jobs are given to another. */
  readonly leaseMs?: number;
  /** How long `drain` lets jobs run before it hands them back. */
  readonly drainMs?: number;
  readonly onAttempt?: (task: string, outcome: Outcome, seconds: number) => void;
}

export interface Workers {
  /** Takes no more jobs, and resolves when those under way are finished or handed back. */
  drain(): Promise<void>;
}

export function startWorkers({ db, queuePool }: Database, tasks: readonly Task[], options: WorkerOptions): Workers {
  const { concurrency, reserve = 0, log, leaseMs = 15_000, drainMs = 20_000, onAttempt } = options;
  const held = new Set<string>();
  const workerCount = concurrency + reserve;
  const company = new Semaphore(workerCount);
  const pauses = watchPauses();

  async function work(task: Task, envelope: Envelope, { job, abortSignal: signal }: JobHelpers): Promise<void> {
    const { runId } = envelope.payload as { runId?: string };
    const facts = { projectId: envelope.projectId, attempt: job.attempts };
    const jobLog = log.child({ task: task.name, runId, ...facts });
    const suspect = Boolean(job.flags?.[SUSPECT]);
    const started = performance.now();
    let outcome: Outcome = 'retried';

    const run = async (): Promise<Outcome> => {
      if (signal.aborted) return 'interrupted';
      if (suspect) await markAlone(db, job.id, true);
      const began = Date.now();
      const lease = {
        lastError: job.last_error,
        isHeld: () => isStillHeld(db, job.id),
        wasPaused: () => pauses.pausedSince(began),
      };
      return attempt(task, envelope, { ...facts, signal, log: jobLog }, lease);
    };

    // All jobs of a pool share one signal.
    setMaxListeners(0, signal);
    held.add(job.id);
    try {
      outcome = await unlessAborted(company.runExclusive(run, suspect ? workerCount : 1), signal);
      if (outcome === 'interrupted') await returnJob(db, job.id);
      else if (job.job_queue_id !== null) await finishNow(db, job.id);
    } catch (err) {
      jobLog.warn({ err }, 'A job failed and will be tried again');
      if (suspect) await markAlone(db, job.id, false);
      // The queue stores the message, and stops all its workers on one that PostgreSQL cannot hold.
      throw new Error(JSON.parse(toJson((err as Error).message)));
    } finally {
      held.delete(job.id);
      const ms = Math.round(performance.now() - started);
      jobLog.debug({ outcome, ms }, 'An attempt ended');
      onAttempt?.(task.name, outcome, ms / 1000);
    }
  }

  const taskList: TaskList = Object.fromEntries(
    tasks.map((task) => [task.name, (envelope, helpers) => work(task, envelope as Envelope, helpers)]),
  );

  const seating = {
    seats: new Seats(concurrency),
    heavyTasks: tasks.flatMap(({ name, isHeavy }) => (isHeavy ? name : [])),
  };
  const poolOptions = { concurrency: workerCount, gracefulShutdownAbortTimeout: drainMs };
  const workers = runPool({ db, queuePool }, taskList, poolOptions, seating, log);
  const heartbeat = repeat({ name: 'The heartbeat', everyMs: leaseMs / 5, log }, async () => {
    await renewLeases(db, [...held]);
    await promoteRetries(db);
    // Other workers may have been paused with this one, and have had no time to renew.
    if (pauses.pausedSince(Date.now() - leaseMs)) return;
    const jobs = await recoverJobs(db, leaseMs);
    if (jobs > 0) log.warn({ jobs }, 'Took back the jobs of a worker that fell silent');
  });

  return {
    async drain(): Promise<void> {
      await workers.stop();
      await heartbeat.stop();
      pauses.stop();
    },
  };
}

function unlessAborted(running: Promise<Outcome>, signal: AbortSignal): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const interrupt = (): void => resolve('interrupted');
    signal.addEventListener('abort', interrupt);
    running.then(resolve, reject).finally(() => signal.removeEventListener('abort', interrupt));
  });
}
