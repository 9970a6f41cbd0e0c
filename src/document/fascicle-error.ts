export const ERROR_CODES = [
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'BAD_USER_INPUT',
  'CONFLICT',
  'UNSUPPORTED_FORMAT',
  'UNREADABLE_FILE',
  'PASSWORD_REQUIRED',
  'LIMIT_EXCEEDED',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** A fault in what the caller sent. Its message is shown to them, so it names the cause and what to do. */
export class FascicleError extends Error {
  override readonly name = 'FascicleError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const hasCode = (error: unknown, code: ErrorCode): boolean =>
  error instanceof FascicleError && error.code === code;
