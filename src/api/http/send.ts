import { type ServerResponse, STATUS_CODES } from 'node:http';
import { type ErrorCode, FascicleError } from '../../document/fascicle-error.ts';
import { DATABASE_DOWN, isDatabaseDown } from '../../store/database/database-down.ts';
import { FULL_DISK, isFullDisk } from '../../store/full-disk.ts';
import { StatusError } from './status-error.ts';

const STATUSES: Readonly<Record<ErrorCode, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  BAD_USER_INPUT: 400,
  CONFLICT: 409,
  UNSUPPORTED_FORMAT: 415,
  UNREADABLE_FILE: 422,
  PASSWORD_REQUIRED: 422,
  LIMIT_EXCEEDED: 413,
};

/** How long a refused upload may go on. Closing on a client that is still sending would lose it the answer. */
export const LINGER_MS = 5_000;

export const RETRY_SECONDS = 5;

export interface PublicError {
  readonly status: number;
  readonly code: ErrorCode | 'INTERNAL' | 'UNAVAILABLE';
  readonly message: string;
}

/** What a caller may know of an error. */
export function publicError(error: unknown): PublicError {
  if (error instanceof FascicleError) {
    const status = error instanceof StatusError ? error.status : STATUSES[error.code];
    return { status, code: error.code, message: error.message };
  }
  if (isDatabaseDown(error)) return { status: 503, code: 'UNAVAILABLE', message: DATABASE_DOWN };
  if (isFullDisk(error)) return { status: 507, code: 'INTERNAL', message: FULL_DISK };
  return { status: 500, code: 'INTERNAL', message: 'A fault in the service. Its log has the cause.' };
}

/** It may be called before the request's body has been read. */
export function sendJson(response: ServerResponse, status: number, value: unknown, type = 'application/json'): void {
  const body = Buffer.from(JSON.stringify(value));
  if (status === 401) response.setHeader('www-authenticate', 'Bearer');
  if (status === 503) response.setHeader('retry-after', RETRY_SECONDS);
  response.writeHead(status, { 'content-type': type, 'content-length': body.length }).write(body);
  const { req: request } = response;
  if (request.complete || request.destroyed) return void response.end();
  const timer = setTimeout(() => response.destroy(), LINGER_MS);
  response.once('close', () => clearTimeout(timer));
  request.once('end', () => response.end()).resume();
}

/** An error in the form of RFC 9457. */
export function problemOf(error: unknown): { title?: string; status: number; code: string; detail: string } {
  const { status, code, message } = publicError(error);
  return { title: STATUS_CODES[status], status, code, detail: message };
}

export function sendProblem(error: unknown, response: ServerResponse): void {
  const problem = problemOf(error);
  sendJson(response, problem.status, problem, 'application/problem+json');
}
