import { type ErrorCode, FascicleError } from '../../document/fascicle-error.ts';

/** How a call on another thread ended. A cloned error loses its class and its code, so they travel beside it. */
export type Outcome<T> =
  { readonly value: T } | { readonly code: ErrorCode; readonly message: string } | { readonly error: unknown };

export const failure = (error: unknown): Outcome<never> =>
  error instanceof FascicleError ? { code: error.code, message: error.message } : { error };

export function unwrap<T>(outcome: Outcome<T>): T {
  if ('value' in outcome) return outcome.value;
  throw 'code' in outcome ? new FascicleError(outcome.code, outcome.message) : outcome.error;
}
