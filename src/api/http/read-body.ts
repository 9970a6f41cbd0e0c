import type { IncomingMessage } from 'node:http';
import { FascicleError } from '../../document/fascicle-error.ts';
import { allocateShared, toSharedBytes } from '../../document/shared-bytes.ts';

export const tooLarge = (maxBytes: number): FascicleError =>
  new FascicleError(
    'LIMIT_EXCEEDED',
    `The file is larger than the limit of ${Number((maxBytes / 2 ** 20).toFixed(2))} MB. Send a smaller one, or raise FASCICLE_MAX_FILE_MB.`,
  );

/**
 * Reads a request's body into shared memory. With a Content-Length it goes straight there, and is held only once.
 * `overhead` allows for what is sent around a file.
 */
export async function readBody(request: IncomingMessage, maxBytes: number, overhead = 0): Promise<Uint8Array> {
  const stated = Number(request.headers['content-length'] ?? 0);
  if (stated > maxBytes + overhead) throw tooLarge(maxBytes);
  const bytes = allocateShared(stated);
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of request.iterator({ destroyOnReturn: false })) {
    if (size + piece.length > maxBytes + overhead) throw tooLarge(maxBytes);
    if (stated > 0) bytes.set(piece, size);
    else pieces.push(piece);
    size += piece.length;
  }
  return stated > 0 ? bytes : toSharedBytes(Buffer.concat(pieces));
}
