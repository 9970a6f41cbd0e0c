import { randomUUID } from 'node:crypto';
import { type FileHandle, mkdir, open, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { Lease } from './room.ts';

/** A body this small never waits for room, and never meets the disk. */
const HEAD_BYTES = 64 * 1024;

/** Made once, so that it holds no stack. */
const CLOSED = new DOMException('The request has ended.', 'AbortError');

/** The file loses its name at once, so the system frees it however the process ends. */
async function openNameless(folder: string): Promise<FileHandle> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, randomUUID());
  const file = await open(path, 'ax+', 0o600);
  await unlink(path).catch((error) => file.close().then(() => Promise.reject(error)));
  return file;
}

/** The bytes of one request: the first in memory, and the rest on disk once there is room for them. */
export class Spool {
  #size = 0;
  #lease: Lease | undefined;
  #file: Promise<FileHandle> | undefined;
  readonly #head: Buffer;
  readonly #closing = new AbortController();
  readonly #openFile: () => Promise<FileHandle>;

  constructor(folder: string, mostBytes: number, takeRoom: (signal: AbortSignal) => Promise<Lease>) {
    this.#head = Buffer.alloc(Math.min(mostBytes, HEAD_BYTES));
    this.#openFile = async () => {
      this.#lease = await takeRoom(this.#closing.signal);
      return openNameless(folder);
    };
  }

  get size(): number {
    return this.#size;
  }

  /** One call must end before the next begins. */
  async append(piece: Buffer): Promise<void> {
    const inHead = this.#size < this.#head.length ? piece.copy(this.#head, this.#size) : 0;
    if (inHead < piece.length) await this.#useFile((file) => file.appendFile(piece.subarray(inHead)));
    this.#size += piece.length;
  }

  /** Gives back the room that the body turned out not to need. */
  end(): void {
    this.#lease?.keep(this.#size);
  }

  /** Fills `target` with the bytes from `start` on. */
  async read<Bytes extends Uint8Array>(target: Bytes, start: number): Promise<Bytes> {
    let filled = start < this.#head.length ? this.#head.copy(target, 0, start) : 0;
    while (filled < target.length) {
      const position = start + filled - this.#head.length;
      const { bytesRead } = await this.#useFile((file) => file.read(target, filled, target.length - filled, position));
      if (bytesRead === 0) throw new Error('A spooled body is shorter than what was written to it.');
      filled += bytesRead;
    }
    return target;
  }

  async close(): Promise<void> {
    this.#closing.abort(CLOSED);
    // A file that failed to open has already failed the request.
    const file = await this.#file?.catch(() => undefined);
    try {
      await file?.close();
    } finally {
      this.#lease?.keep(0);
    }
  }

  async #useFile<T>(use: (file: FileHandle) => Promise<T>): Promise<T> {
    this.#closing.signal.throwIfAborted();
    this.#file ??= this.#openFile();
    return use(await this.#file);
  }
}
