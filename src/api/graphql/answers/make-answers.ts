import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createSourceEventStream,
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  GraphQLError,
  getOperationAST,
} from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { FascicleError } from '../../../document/fascicle-error.ts';
import { isDatabaseDown } from '../../../store/database/database-down.ts';
import { jsonPieces } from '../../http/json-pieces.ts';
import { RETRY_SECONDS } from '../../http/send.ts';
import type { Context, RequestContext } from '../context.ts';
import { Answer } from './answer.ts';

/** A result with data carries its answer, which whoever takes the result must send or close. */
export interface Result extends ExecutionResult {
  readonly answer?: Answer;
}

/** A field may fail in every item of a list, and an error about a variable quotes it. */
const MOST_ERRORS = 100;
const MOST_VARIABLE_ERRORS = 5;

const RETRY_MS = 500;

/** Runs `work` with an answer in its context. It ends at once if that passes a limit, or is no longer wanted. */
function withAnswer<T extends object>(
  args: ExecutionArgs,
  work: (args: ExecutionArgs) => T | Promise<T>,
): { answer: Answer; outcome: Promise<T | ExecutionResult> } {
  const request = args.contextValue as RequestContext;
  const { viewer, socket, seats, hangUp } = request;
  const isMutation = getOperationAST(args.document, args.operationName)?.operation === 'mutation';
  let stop: (cause: Error) => void;
  const stopped = new Promise<ExecutionResult>((resolve) => {
    stop = (cause) => resolve({ data: null, errors: [new GraphQLError(cause.message, { originalError: cause })] });
  });
  const answer = new Answer(viewer.projectId, socket, seats, (error) =>
    stop(isMutation ? new FascicleError(error.code, `${error.message} What it had changed stays changed.`) : error),
  );

  function leave(): void {
    stop(hangUp.reason);
    answer.close();
  }
  function leaveAtHangUp(): void {
    if (hangUp.aborted) return void leave();
    setMaxListeners(0, hangUp);
    hangUp.addEventListener('abort', leave);
    answer.onClose = () => hangUp.removeEventListener('abort', leave);
  }

  if (!isMutation) leaveAtHangUp();
  const contextValue: Context = Object.assign(Object.create(request), { answer });
  const working = async (): Promise<T> =>
    work({ ...args, contextValue, options: { maxCoercionErrors: MOST_VARIABLE_ERRORS } });
  // A mutation's fields all run, whether or not its caller waits for them.
  const outcome = Promise.race([stopped, working()]).finally(() => isMutation && leaveAtHangUp());
  return { answer, outcome };
}

const metOutage = ({ errors = [] }: ExecutionResult): boolean =>
  errors.some(({ originalError }) => isDatabaseDown(originalError));

/** For a result without data. One that has some must be a 200, by the GraphQL over HTTP specification. */
const withStatus = (result: ExecutionResult): ExecutionResult =>
  metOutage(result)
    ? { ...result, extensions: { http: { status: 503, headers: { 'retry-after': String(RETRY_SECONDS) } } } }
    : result;

async function makeAnswer(args: ExecutionArgs): Promise<Result> {
  const { answer, outcome } = withAnswer(args, execute);
  let result: ExecutionResult = {};
  try {
    result = await outcome;
  } finally {
    if (result.data) answer.finish();
    else answer.close();
  }
  const errors = result.errors && { errors: result.errors.slice(0, MOST_ERRORS) };
  if (result.data) return { ...result, ...errors, answer };
  return { ...withStatus(result), ...errors };
}

/** An event is never lost to an outage, which would leave its subscriber with an old state. */
async function answerEvent(args: ExecutionArgs): Promise<Result> {
  for (;;) {
    const result = await makeAnswer(args);
    if (!metOutage(result)) return result;
    result.answer?.close();
    await sleep(RETRY_MS);
  }
}

async function subscribe(args: ExecutionArgs): Promise<AsyncIterableIterator<Result> | ExecutionResult> {
  const opening = withAnswer(args, createSourceEventStream);
  const source = await opening.outcome.finally(() => opening.answer.close());
  if (!(Symbol.asyncIterator in source)) return withStatus(source);
  const events = source[Symbol.asyncIterator]();
  let last: Result | undefined;
  const results: AsyncIterableIterator<Result> = {
    async next() {
      last?.answer?.close();
      last = undefined;
      const { done, value: rootValue } = await events.next();
      if (done) return { done, value: undefined };
      last = await answerEvent({ ...args, rootValue });
      // An answer that was stopped would be stopped again at every event.
      if (last.errors?.some(({ path }) => !path)) await events.return?.();
      return { value: last };
    },
    // The last answer stays open, since it may still be on its way to the client.
    async return() {
      await events.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => results,
  };
  return results;
}

/** graphql's own executor does the work: the last of Yoga's that supports Node 20 answers fields out of order. */
export const useAnswers = (): Plugin => ({
  onExecute: ({ setExecuteFn }) => setExecuteFn(makeAnswer),
  onSubscribe: ({ setSubscribeFn }) => setSubscribeFn(subscribe),
});

/** A result as JSON, without what its errors hold for Yoga. */
export function piecesOf({ data, errors }: Result, head = '', tail = ''): Generator<Uint8Array, void> {
  const shown = errors?.map((error) => ({ ...error.toJSON(), extensions: { ...error.extensions, http: undefined } }));
  return jsonPieces({ errors: shown, data }, head, tail);
}

/** The same, for a client that takes its time. The answer is closed at the end. */
export async function* pacedPiecesOf(result: Result, head = '', tail = ''): AsyncGenerator<Uint8Array, void> {
  try {
    for (const piece of piecesOf(result, head, tail)) {
      await result.answer?.beforePiece();
      yield piece;
    }
  } finally {
    result.answer?.close();
  }
}
