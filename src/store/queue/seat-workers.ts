import type { Job, RunnerOptions, WorkerEvents, WorkerPool } from 'graphile-worker';
import type { Envelope } from './job.ts';
import { type Seats, WIDEST_JOB } from './seats.ts';

/** Retries and jobs that were handed back come with no notice. */
const POLL_MS = 1_000;
/** The library's own polling is by every idle worker, where one is enough. */
const NEVER_MS = 2 ** 31 - 1;

export interface Seating {
  readonly seats: Seats;
  readonly heavyTasks: readonly string[];
}

/** Starts a pool whose workers take a job only where its project has a seat. A job that must wait stays in the queue. */
export function seatWorkers(
  { seats, heavyTasks }: Seating,
  events: WorkerEvents,
  start: (options: RunnerOptions) => WorkerPool,
): WorkerPool {
  // A job's flags name its project.
  const workers = start({ forbiddenFlags: () => seats.beginLook(), pollInterval: NEVER_MS });

  // The library wakes a worker for each new job, and each that found no seat would search the whole queue in vain.
  const nudge = workers.nudge.bind(workers);
  workers.nudge = (count) => nudge(Math.min(count, Math.max(1, seats.free)));
  const poll = setInterval(() => seats.isAnyoneLooking || workers.nudge(1), POLL_MS);
  events.once('worker:release', () => {
    clearInterval(poll);
    workers.nudge = () => {};
  });

  const projectOf = (job: Job): string => (job.payload as Envelope).projectId;
  const widthOf = (job: Job): number => (heavyTasks.includes(job.task_identifier) ? WIDEST_JOB : 1);
  events.on('worker:getJob:empty', () => seats.endLook());
  events.on('worker:getJob:error', () => seats.endLook());
  events.on('job:complete', ({ job }) => seats.leave(projectOf(job), widthOf(job)));
  events.on('job:start', ({ job }) => {
    seats.take(projectOf(job), widthOf(job));
    seats.endLook();
    if (!seats.isAnyoneLooking && !seats.hasHadItsShare(projectOf(job))) workers.nudge(1);
  });
  return workers;
}
