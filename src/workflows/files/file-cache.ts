import { LRUCache } from 'lru-cache';
import { toSharedBytes } from '../../document/shared-bytes.ts';
import type { SourceFile } from '../../engine/engine.ts';
import type { BlobStore } from '../../store/blobs/blob-store.ts';
import type { Reference } from '../../store/references.ts';
import { isCurrentReading, isReleasedReading } from './blob-keys.ts';

const CAPACITY = 256 * 2 ** 20;
const IDLE_MS = 30_000;

/**
 * Sources and readings in shared memory, so that a book's chapters load them once a process. A key never names other
 * bytes, so nothing here can go stale.
 */
const cache = new LRUCache<string, Uint8Array, () => Promise<Uint8Array>>({
  maxSize: CAPACITY,
  // However large they are, a book and its reading must fit together.
  sizeCalculation: (bytes) => Math.min(bytes.length + 1, CAPACITY / 2),
  ttl: IDLE_MS,
  ttlAutopurge: true,
  updateAgeOnGet: true,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: load }) => load(),
});

/** Callers who ask at the same time share one `load`. */
export const cached = (key: string, load: () => Promise<Uint8Array>): Promise<Uint8Array> =>
  cache.forceFetch(key, { context: load });

export const loadFile = (blobs: BlobStore, key: string): Promise<Uint8Array> =>
  cached(key, async () => {
    const bytes = await blobs.get(key);
    if (!bytes) throw new Error(`The blob ${key} is missing.`);
    return bytes;
  });

/** For a new analysis. Nothing where there is none, or where an earlier reader made it: the pages are then read anew. */
export const loadReading = async (blobs: BlobStore, key: string | null): Promise<Uint8Array | undefined> =>
  key && isCurrentReading(key) ? loadFile(blobs, key) : undefined;

/** For the segments of a run, which keep to the pages that they were found in. Nothing where those cannot be read. */
export const loadReadingOfRun = async (blobs: BlobStore, key: string | null): Promise<Uint8Array | undefined> =>
  key && isReleasedReading(key) ? loadFile(blobs, key) : loadReading(blobs, key);

/** For a file that a job is about to load. */
export async function storeFile(blobs: BlobStore, key: string, bytes: Uint8Array): Promise<void> {
  await blobs.put(key, bytes);
  cache.set(key, toSharedBytes(bytes));
}

export async function loadSource(
  blobs: BlobStore,
  { id, projectId, fileName, sourceBlobKey }: Pick<Reference, 'id' | 'projectId' | 'fileName' | 'sourceBlobKey'>,
): Promise<SourceFile> {
  return { id, owner: projectId, name: fileName, bytes: await loadFile(blobs, sourceBlobKey) };
}
