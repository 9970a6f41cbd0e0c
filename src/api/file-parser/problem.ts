import { type ServerResponse, STATUS_CODES } from 'node:http';
import { type ErrorCode, FascicleError } from '../../document/fascicle-error.ts';
import { type PublicError, publicError, sendJson } from '../http/send.ts';

/** An error whose `context` says more than its code and message can. */
export class ContextualError extends FascicleError {
  readonly context: object;

  constructor(code: ErrorCode, message: string, context: object) {
    super(code, message);
    this.context = context;
  }
}

type Problem = readonly [status: number, category: string, context: (detail: string) => object];

const none = (): object => ({});
const constraint = (detail: string): object => ({ constraint: detail });
const violation =
  (field: string, reason: string) =>
  (description: string): object => ({ field_violations: [{ field, reason, description }] });

const PROBLEMS: Readonly<Record<PublicError['code'], Problem>> = {
  UNSUPPORTED_FORMAT: [400, 'invalid_argument', violation('content_type', 'UNSUPPORTED_CONTENT_TYPE')],
  UNREADABLE_FILE: [400, 'invalid_argument', violation('body', 'PARSE_ERROR')],
  PASSWORD_REQUIRED: [400, 'invalid_argument', violation('body', 'PARSE_ERROR')],
  BAD_USER_INPUT: [400, 'invalid_argument', constraint],
  LIMIT_EXCEEDED: [413, 'invalid_argument', constraint],
  UNAUTHENTICATED: [401, 'unauthenticated', none],
  FORBIDDEN: [403, 'permission_denied', none],
  NOT_FOUND: [404, 'not_found', none],
  CONFLICT: [409, 'aborted', none],
  INTERNAL: [500, 'internal', none],
  UNAVAILABLE: [503, 'service_unavailable', none],
};

/** Where the status says more than the code. */
const EXACT_PROBLEMS: readonly Problem[] = [
  [408, 'deadline_exceeded', none],
  [429, 'resource_exhausted', none],
  [507, 'resource_exhausted', none],
];

/** Answers in cf-file-parser's form, with our own `code` added. */
export function sendParserProblem(error: unknown, response: ServerResponse): void {
  const { status: exact, code, message: detail } = publicError(error);
  const [status, category, contextOf] = EXACT_PROBLEMS.find(([known]) => known === exact) ?? PROBLEMS[code];
  const type = `gts://gts.cf.core.errors.err.v1~cf.core.err.${category}.v1~`;
  const context = error instanceof ContextualError ? error.context : contextOf(detail);
  sendJson(
    response,
    status,
    { type, title: STATUS_CODES[status], status, detail, context, code },
    'application/problem+json',
  );
}
