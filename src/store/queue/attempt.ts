import { FascicleError } from '../../document/fascicle-error.ts';
import type { Envelope, Job, Task } from './job.ts';

export type Outcome = 'succeeded' | 'retried' | 'failed' | 'interrupted';

/** What the queue knows of a job. */
export interface Lease {
  readonly lastError: string | null;
  isHeld(): Promise<boolean>;
  /** Whether the process was paused during this attempt. */
  wasPaused(): boolean;
}

/** Runs one attempt at a job. It throws where the queue should try again later. */
export async function attempt(task: Task, envelope: Envelope, job: Job, lease: Lease): Promise<Outcome> {
  const { payload, retries } = envelope;
  const giveUp = async (error: Error): Promise<Outcome> => {
    // A worker that was taken for dead must not fail the job under the one that has it now.
    if (!(await lease.isHeld())) return 'interrupted';
    job.log.error({ err: error }, 'A job failed for good');
    await task.giveUp(payload, error, job);
    return 'failed';
  };

  // The last attempt in the budget ended its process, or could not record its failure.
  if (job.attempt > retries + 1) return giveUp(new Error(lease.lastError ?? 'The retry budget is spent.'));

  try {
    await task.run(payload, job);
    return 'succeeded';
  } catch (thrown) {
    if (job.signal.aborted) return 'interrupted';
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (error instanceof FascicleError) return giveUp(error);
    // The database and other servers end what is silent for long, which is no fault of the job's.
    if (lease.wasPaused()) return 'interrupted';
    if (job.attempt > retries) return giveUp(error);
    throw error;
  }
}
