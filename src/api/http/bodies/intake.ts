import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { allocateShared } from '../../../document/shared-bytes.ts';
import type { Settings } from '../../../settings/settings.ts';
import type { ReceivedFile } from '../../../workflows/files/upload.ts';
import { type BodyLimit, fileLimit, LARGEST_OPERATION } from './limits.ts';
import { Room } from './room.ts';
import { splitParts } from './split-parts.ts';
import { Spool } from './spool.ts';
import { streamBody } from './stream-body.ts';

/** Files wait on disk, and only those being worked on are in memory. */
const SHARE_IN_MEMORY = 1 / 4;
const PIECE_BYTES = 256 * 1024;

/** A body, or a part of one. It lasts until its request is answered. */
export interface Received extends ReceivedFile {
  /** For what is known to be small. */
  buffer(): Promise<Buffer<ArrayBuffer>>;
}

/** Takes in one request's body. */
export interface Intake {
  /** All of it. The limit is by default that on a file. */
  whole(limit?: BodyLimit): Promise<Received>;
  /** The first part of each name in a multipart body. */
  parts(): Promise<Map<string, Received>>;
  /** Keeps an answer that must be made at once, however slowly it will be read. */
  setAside(make: (write: (text: string) => Promise<void>) => Promise<void>): Promise<Omit<Received, 'name'>>;
  /** Runs work that holds so many bytes in memory, once the project has room for them. */
  holding<T>(bytes: number, work: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export type OpenIntake = (request: IncomingMessage, projectId: string, hangUp: AbortSignal) => Intake;

export function createIntakes({ dataDir, maxFileBytes, spoolBytes }: Settings): OpenIntake {
  const [disk, memory] = [new Room(spoolBytes), new Room(spoolBytes * SHARE_IN_MEMORY)];
  const oneFile = fileLimit(maxFileBytes);

  return (request, projectId, hangUp) => {
    const { 'content-length': statedLength, 'content-type': contentType } = request.headers;
    let opened: Spool | undefined;

    async function receive(limit: BodyLimit, consume: (body: Readable, spool: Spool) => Promise<void>): Promise<Spool> {
      const most = Number(statedLength ?? limit.bytes);
      if (most > limit.bytes) throw limit.refusal();
      // Room for all of it is taken at once: bodies that took it piece by piece could all stop halfway.
      const spool = new Spool(join(dataDir, 'spool'), most, (signal) => disk.take(projectId, most, signal));
      opened = spool;
      await streamBody(request, limit, hangUp, (body) => consume(body, spool));
      spool.end();
      return spool;
    }

    async function holding<T>(bytes: number, work: () => Promise<T>): Promise<T> {
      const lease = await memory.take(projectId, bytes, hangUp);
      return work().finally(() => lease.keep(0));
    }

    const stretchOf = (spool: Spool, start: number, size: number): Omit<Received, 'name'> => ({
      size,
      buffer: () => spool.read(Buffer.alloc(size), start),
      withBytes: (work) => holding(size, async () => work(await spool.read(allocateShared(size), start))),
      async *pieces() {
        for (let at = 0; at < size; at += PIECE_BYTES)
          yield await spool.read(Buffer.alloc(Math.min(PIECE_BYTES, size - at)), start + at);
      },
    });

    return {
      holding,
      async whole(limit = oneFile) {
        const spool = await receive(limit, async (body, into) => {
          for await (const piece of body) await into.append(piece);
        });
        return { ...stretchOf(spool, 0, spool.size), name: null, contentType };
      },
      async parts() {
        const parts = new Map<string, Received>();
        await receive({ ...oneFile, bytes: maxFileBytes + LARGEST_OPERATION }, (body, spool) =>
          splitParts(body, contentType ?? '', async ({ field, stream, ...facts }) => {
            const start = spool.size;
            for await (const piece of stream) {
              if (spool.size - start + piece.length > maxFileBytes) throw oneFile.refusal();
              await spool.append(piece);
            }
            if (!parts.has(field)) parts.set(field, { ...stretchOf(spool, start, spool.size - start), ...facts });
          }),
        );
        return parts;
      },
      async setAside(make) {
        // Its size is not known yet, and it must not wait for room once it is begun.
        const lease = await disk.take(projectId, maxFileBytes, hangUp);
        const spool = new Spool(join(dataDir, 'spool'), maxFileBytes, async () => lease);
        opened = spool;
        try {
          await make((text) => {
            hangUp.throwIfAborted();
            return spool.append(Buffer.from(text));
          });
        } finally {
          lease.keep(0);
        }
        spool.end();
        return stretchOf(spool, 0, spool.size);
      },
      close: async () => opened?.close(),
    };
  };
}
