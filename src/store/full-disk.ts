/** The system's codes for a full disk and a spent quota, and PostgreSQL's. */
const CODES: readonly unknown[] = ['ENOSPC', 'EDQUOT', '53100'];

export const FULL_DISK = "The service's disk is full. Try again once its operator has made room.";

export const isFullDisk = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && CODES.includes(error.code);
