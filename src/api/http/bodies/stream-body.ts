import type { IncomingMessage } from 'node:http';
import { type Readable, Transform } from 'node:stream';
import { StatusError } from '../status-error.ts';
import type { BodyLimit } from './limits.ts';

/** A client that vanished without closing its connection would keep its project's room. */
const SILENCE_MS = 60_000;

const silent = (): StatusError =>
  new StatusError(408, 'LIMIT_EXCEEDED', `Nothing of the body arrived for ${SILENCE_MS / 1000} s. Send it again.`);

/** Gives `consume` the body, and fails as soon as that passes its limit, falls silent or is given up. */
export async function streamBody(
  request: IncomingMessage,
  limit: BodyLimit,
  hangUp: AbortSignal,
  consume: (body: Readable) => Promise<void>,
): Promise<void> {
  hangUp.throwIfAborted();
  let size = 0;
  const body = new Transform({
    transform(piece: Buffer, _encoding, done) {
      size += piece.length;
      silence.refresh();
      done(size > limit.bytes ? limit.refusal() : null, piece);
    },
  });
  // While the body waits for us, the silence is not the client's.
  const silence: NodeJS.Timeout = setInterval(
    () => request.complete || body.writableNeedDrain || body.destroy(silent()),
    SILENCE_MS,
  );
  let leave = (): void => {};
  try {
    await new Promise<void>((resolve, reject) => {
      leave = () => reject(hangUp.reason);
      hangUp.addEventListener('abort', leave);
      consume(request.pipe(body).on('error', reject)).then(resolve, reject);
    });
  } finally {
    clearInterval(silence);
    hangUp.removeEventListener('abort', leave);
    // The rest is dropped: some clients read no answer until they have sent everything.
    request.unpipe(body).resume();
    body.destroy();
  }
}
