import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, toNamespacedPath } from 'node:path';
import { syncToDisk } from '../sync-to-disk.ts';
import { type BlobEntry, type BlobStore, checkKey, checkPrefix, readShared } from './blob-store.ts';

const READ_BYTES = 2 ** 20;

/** One file for each blob, under its key. */
export function openFolderBlobs(folder: string): BlobStore {
  const root = resolve(folder);
  const pathOf = (key: string): string => join(root, checkKey(key));

  const store: BlobStore = {
    async put(key, body) {
      const path = pathOf(key);
      const parent = dirname(path);
      const firstMade = await mkdir(parent, { recursive: true, mode: 0o700 });
      // A draft that a crash leaves behind is a blob that no row names, and is collected like any other.
      const draft = join(parent, `${randomUUID()}.draft`);
      try {
        await writeFile(draft, body, { flag: 'wx', mode: 0o600, flush: true });
        await rename(draft, path);
      } catch (error) {
        await rm(draft, { force: true });
        throw error;
      }
      await Promise.all(foldersUpTo(dirname(firstMade ?? path), parent).map(syncToDisk));
    },

    get: async (key) => readShared(await store.open(key)),

    async open(key, range) {
      const file = await open(pathOf(key)).catch(nullIfMissing);
      if (!file) return null;
      const { size } = await file.stat();
      return { size, stream: file.createReadStream({ ...range, highWaterMark: Math.min(size + 1, READ_BYTES) }) };
    },

    async delete(keys) {
      await Promise.all(keys.map((key) => rm(pathOf(key), { force: true })));
    },

    async deletePrefix(prefix) {
      await rm(join(root, checkPrefix(prefix)), { recursive: true, force: true, maxRetries: 3 });
    },

    async *list(prefix): AsyncGenerator<BlobEntry> {
      const path = join(root, prefix && checkPrefix(prefix));
      for (const name of (await readdir(path).catch(nullIfMissing)) ?? []) {
        const entry = name.startsWith('.') ? null : await stat(join(path, name)).catch(nullIfMissing);
        if (entry?.isDirectory()) yield* store.list(`${prefix}${name}/`);
        else if (entry) yield { key: prefix + name, modifiedAt: entry.mtime };
      }
    },
  };
  return store;
}

function foldersUpTo(top: string, folder: string): string[] {
  // On Windows, `mkdir` may answer with the long form of a path.
  return toNamespacedPath(folder) === toNamespacedPath(top) ? [top] : [folder, ...foldersUpTo(top, dirname(folder))];
}

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null;
  throw error;
}
