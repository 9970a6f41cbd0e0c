import { type ErrorCode, FascicleError } from '../../document/fascicle-error.ts';

/** A refusal for which HTTP has a more exact status than that of its code. */
export class StatusError extends FascicleError {
  readonly status: number;

  constructor(status: number, code: ErrorCode, message: string) {
    super(code, message);
    this.status = status;
  }
}

export class TooManyRequests extends StatusError {
  readonly retryAfterSeconds: number;

  constructor(reason: string, retryAfterSeconds: number) {
    super(429, 'LIMIT_EXCEEDED', `${reason} Try again in ${retryAfterSeconds} s.`);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}
