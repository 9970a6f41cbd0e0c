import type { Logger } from 'pino';
import type { ZodType } from 'zod';

export interface JobType<Payload> {
  readonly name: string;
  readonly payload: ZodType<Payload>;
}

export interface Job {
  readonly projectId: string;
  /** One-based. */
  readonly attempt: number;
  /** Aborts when the process is stopping and can wait no longer. The attempt is then not counted. */
  readonly signal: AbortSignal;
  readonly log: Logger;
}

/** A job runs at least once, and may run twice at a time: what it writes must be fenced. */
export interface Handlers<Payload> {
  /** It holds so much memory that it counts as two of the jobs under way. */
  readonly isHeavy?: boolean;
  /** A `FascicleError` is final. Any other error is retried, with back-off, within the project's budget. */
  run(payload: Payload, job: Job): Promise<void>;
  /** Records that the job has failed for good. */
  giveUp(payload: Payload, error: Error, job: Job): Promise<void>;
}

export interface Task extends Handlers<unknown> {
  readonly name: string;
}

/** A job as the queue stores it. */
export interface Envelope {
  readonly projectId: string;
  readonly retries: number;
  readonly payload: unknown;
}

export function defineTask<Payload>(type: JobType<Payload>, handlers: Handlers<Payload>): Task {
  return {
    name: type.name,
    isHeavy: handlers.isHeavy,
    run: (payload, job) => handlers.run(type.payload.parse(payload), job),
    giveUp: (payload, error, job) => handlers.giveUp(type.payload.parse(payload), error, job),
  };
}
