import type { Readable } from 'node:stream';
import { allocateShared } from '../../document/shared-bytes.ts';

/** Zero-based and inclusive at both ends, as in HTTP. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

export interface OpenBlob {
  readonly stream: Readable;
  /** Of the whole blob, whatever the range. */
  readonly size: number;
}

export interface BlobEntry {
  readonly key: string;
  readonly modifiedAt: Date;
}

/** Files by key. A column that holds a key is named `*_blob_key`: that is how orphans are told from files in use. */
export interface BlobStore {
  /** Once this resolves the blob outlives a crash. If it rejects, the key holds what it held before. */
  put(key: string, body: Uint8Array | AsyncIterable<Uint8Array>): Promise<void>;
  /** The bytes are in shared memory, so threads read them without a copy. */
  get(key: string): Promise<Uint8Array | null>;
  open(key: string, range?: ByteRange): Promise<OpenBlob | null>;
  /** A key that holds nothing is ignored. */
  delete(keys: readonly string[]): Promise<void>;
  /** A prefix is whole segments, and ends in a slash. */
  deletePrefix(prefix: string): Promise<void>;
  /** In no particular order. The empty prefix lists every blob. */
  list(prefix: string): AsyncIterable<BlobEntry>;
}

/** No segment starts with a dot, so no key climbs out of its folder. */
const KEY = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

export function checkKey(key: string): string {
  if (!KEY.test(key)) throw new Error(`${JSON.stringify(key)} is not a blob key.`);
  return key;
}

export function checkPrefix(prefix: string): string {
  if (!prefix.endsWith('/')) throw new Error(`${JSON.stringify(prefix)} is not a blob prefix.`);
  return `${checkKey(prefix.slice(0, -1))}/`;
}

/** Reads a whole blob into shared memory. */
export async function readShared(blob: OpenBlob | null): Promise<Uint8Array | null> {
  if (!blob) return null;
  const bytes = allocateShared(blob.size);
  let filled = 0;
  for await (const chunk of blob.stream) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  if (filled < blob.size) throw new Error(`A blob of ${blob.size} bytes ended after ${filled}.`);
  return bytes;
}
