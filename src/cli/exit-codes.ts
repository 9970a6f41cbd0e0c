import { type ErrorCode, FascicleError } from '../document/fascicle-error.ts';
import { plural } from './terminal/plural.ts';
import { printable } from './terminal/printable.ts';

export const EXIT_CODES = {
  failure: 1,
  usage: 2,
  badFile: 3,
  locked: 4,
  limit: 5,
  refused: 6,
  /** There is output, but some pages or books are missing from it. */
  partial: 7,
} as const;

const BY_ERROR: Readonly<Record<ErrorCode, number>> = {
  BAD_USER_INPUT: EXIT_CODES.usage,
  NOT_FOUND: EXIT_CODES.usage,
  CONFLICT: EXIT_CODES.failure,
  UNSUPPORTED_FORMAT: EXIT_CODES.badFile,
  UNREADABLE_FILE: EXIT_CODES.badFile,
  PASSWORD_REQUIRED: EXIT_CODES.locked,
  LIMIT_EXCEEDED: EXIT_CODES.limit,
  UNAUTHENTICATED: EXIT_CODES.refused,
  FORBIDDEN: EXIT_CODES.refused,
};

export function warn(message: string): void {
  process.stderr.write(`fascicle: ${message.split('\n').map(printable).join('\n')}\n`);
}

export function reportUnread(pages: readonly number[]): void {
  if (pages.length === 0) return;
  warn(`${plural(pages.length, 'page')} could not be read in full: ${pages.join(', ')}.`);
  process.exitCode = EXIT_CODES.partial;
}

export function reportDoubtful(pages: readonly number[]): void {
  if (pages.length > 0)
    warn(`Letters may be wrong or missing on ${plural(pages.length, 'page')}: ${pages.join(', ')}.`);
}

/** Prints why a command failed, and returns its exit code. Only a fault of our own shows its stack. */
export function reportFailure(error: unknown): number {
  if (error instanceof FascicleError) {
    warn(error.message);
    return BY_ERROR[error.code];
  }
  if (error instanceof Error && 'syscall' in error) warn(error.message);
  else console.error(error);
  return EXIT_CODES.failure;
}
