import { FascicleError } from '../../document/fascicle-error.ts';
import type { Envelope, Job, Task } from './job.ts';

export type Outcome = 'succeeded' | 'retried' | 'failed' | 'interrupted';

/** Runs one attempt at a job. It throws where the queue should try again later. */
export async function attempt(task: Task, envelope: Envelope, job: Job, lastError: string | null): Promise<Outcome> {
  const { payload, retries } = envelope;
  const giveUp = async (error: Error): Promise<Outcome> => {
    job.log.error({ err: error }, 'A job failed for good');
    await task.giveUp(payload, error, job);
    return 'failed';
  };

  // The last attempt in the budget ended its process, or could not record its failure.
  if (job.attempt > retries + 1) return giveUp(new Error(lastError ?? 'The retry budget is spent.'));

  try {
    await task.run(payload, job);
    return 'succeeded';
  } catch (thrown) {
    if (job.signal.aborted) return 'interrupted';
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (error instanceof FascicleError || job.attempt > retries) return giveUp(error);
    throw error;
  }
}
