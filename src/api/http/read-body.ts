import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { FascicleError } from '../../document/fascicle-error.ts';
import { allocateShared, toSharedBytes } from '../../document/shared-bytes.ts';

export const tooLarge = (maxBytes: number): FascicleError =>
  new FascicleError(
    'LIMIT_EXCEEDED',
    `The file is larger than the limit of ${Number((maxBytes / 2 ** 20).toFixed(2))} MB. Send a smaller one, or raise FASCICLE_MAX_FILE_MB.`,
  );

/** The request's Content-Length, or 0. */
export const statedLengthOf = ({ headers }: IncomingMessage): number => Number(headers['content-length'] ?? 0);

/** Collects pieces in shared memory. With `room` for them they go straight there, and are held only once. */
export async function collectShared(pieces: AsyncIterable<Buffer>, room: number): Promise<Uint8Array> {
  if (room === 0) return toSharedBytes(await buffer(pieces));
  const bytes = allocateShared(room);
  let size = 0;
  for await (const piece of pieces) {
    bytes.set(piece, size);
    size += piece.length;
  }
  return bytes.subarray(0, size);
}

/** Reads a request's body into shared memory. `overhead` allows for what is sent around a file. */
export async function readBody(request: IncomingMessage, maxBytes: number, overhead = 0): Promise<Uint8Array> {
  const stated = statedLengthOf(request);
  if (stated > maxBytes + overhead) throw tooLarge(maxBytes);
  async function* withinLimit(): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const piece of request.iterator({ destroyOnReturn: false })) {
      size += piece.length;
      if (size > maxBytes + overhead) throw tooLarge(maxBytes);
      yield piece;
    }
  }
  return collectShared(withinLimit(), stated);
}
