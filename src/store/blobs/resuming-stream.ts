import { Readable } from 'node:stream';

/**
 * A download that outlasts its connections. While its reader pauses the connection is idle, and we or the store will
 * close it, so the rest is asked for again. It fails once a new connection brings nothing.
 */
export function resumingStream(first: Readable, reopen: (bytesRead: number) => Promise<Readable>): Readable {
  let body = first.on('error', () => {});
  let chunks: AsyncIterator<Buffer> = body[Symbol.asyncIterator]();
  let bytesRead = 0;
  let reopenedAt: number | null = null;

  async function next(): Promise<Buffer | null> {
    try {
      const { done, value } = await chunks.next();
      if (done) return null;
      bytesRead += value.length;
      return value;
    } catch (error) {
      if (stream.destroyed || reopenedAt === bytesRead) throw error;
    }
    reopenedAt = bytesRead;
    body = (await reopen(bytesRead)).on('error', () => {});
    chunks = body[Symbol.asyncIterator]();
    if (stream.destroyed) body.destroy();
    return next();
  }

  const stream: Readable = new Readable({
    read(): void {
      next().then(
        (chunk) => stream.push(chunk),
        (error) => stream.destroy(error),
      );
    },
    destroy(error, done): void {
      body.destroy();
      done(error);
    },
  });
  return stream;
}
