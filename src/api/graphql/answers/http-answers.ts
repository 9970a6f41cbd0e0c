import { Readable } from 'node:stream';
import { isAsyncIterable, type Plugin, processRegularResult } from 'graphql-yoga';
import type { RequestContext } from '../context.ts';
import { pacedPiecesOf, piecesOf, type Result } from './make-answers.ts';

/** A proxy closes a stream that stays silent. */
const PING_MS = 12_000;
const PING = ':\n\n';

const EVENT_HEADERS = { 'content-type': 'text/event-stream', 'cache-control': 'no-cache', 'content-encoding': 'none' };
const PART_HEAD = '\r\n---\r\nContent-Type: application/json; charset=utf-8\r\n\r\n';
const PART_TAIL = '\r\n-----\r\n';

type Pieces = AsyncGenerator<string | Uint8Array, void>;

/** The next result, with pings until it comes. */
async function* awaitResult(results: AsyncIterator<Result>): AsyncGenerator<string, IteratorResult<Result>> {
  const next = results.next();
  let settled = false;
  let wake = (): void => {};
  void Promise.allSettled([next]).then(() => {
    settled = true;
    wake();
  });
  for (;;) {
    const timer = setTimeout(() => wake(), PING_MS);
    await new Promise<void>((resolve) => {
      wake = resolve;
      if (settled) resolve();
    });
    clearTimeout(timer);
    if (settled) return next;
    yield PING;
  }
}

const eventOf = (result: Result): Pieces => pacedPiecesOf(result, 'event: next\ndata: ', '\n\n');

async function* eventsOf(given: Result | AsyncIterable<Result>): Pieces {
  // Some browsers show nothing of a response until a byte of its body has come.
  yield PING;
  if (!isAsyncIterable(given)) yield* eventOf(given);
  else {
    const results = given[Symbol.asyncIterator]();
    try {
      for (let next = yield* awaitResult(results); !next.done; next = yield* awaitResult(results))
        yield* eventOf(next.value);
    } finally {
      await results.return?.();
    }
  }
  yield 'event: complete\ndata:\n\n';
}

function asJson(result: Result, accept: string): [Pieces | Buffer<ArrayBuffer>, Record<string, string>] {
  const isAsked = /graphql-response|application\/json|\*/i.exec(accept)?.[0].toLowerCase() === 'graphql-response';
  const headers = { 'content-type': `application/${isAsked ? 'graphql-response+json' : 'json'}; charset=utf-8` };
  if (result.answer?.isLarge) return [pacedPiecesOf(result), headers];
  result.answer?.close();
  return [Buffer.concat([...piecesOf(result)]), headers];
}

function asStream(given: Result | AsyncIterable<Result>, accept: string): [Pieces, Record<string, string>] {
  if (isAsyncIterable(given) || !/multipart\//i.test(accept)) return [eventsOf(given), EVENT_HEADERS];
  return [pacedPiecesOf(given, PART_HEAD, PART_TAIL), { 'content-type': 'multipart/mixed; boundary="-"' }];
}

/** Sends data a piece at a time, in the form that Yoga has picked. Yoga would write all of it in one go. */
export const useHttpAnswers = (): Plugin<object, RequestContext> => ({
  onResultProcess({ request, result, resultProcessor, setResultProcessor, serverContext: { socket } }) {
    const given = result as Result | AsyncIterable<Result>;
    if (!isAsyncIterable(given) && !given.answer) return;
    if (!resultProcessor) return (given as Result).answer?.close();
    const accept = request.headers.get('accept') ?? '';
    const [content, headers] =
      resultProcessor === processRegularResult ? asJson(given as Result, accept) : asStream(given, accept);
    const body = Buffer.isBuffer(content)
      ? content
      : Readable.from(content, { objectMode: false }).on('error', () => socket.destroy());
    // Yoga's `Response` takes a Node stream, and pipes it.
    setResultProcessor((_result, { Response }) => new Response(body as BodyInit, { headers }), '');
  },
});
