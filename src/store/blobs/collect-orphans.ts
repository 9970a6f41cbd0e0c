import type { Db } from '../database/database.ts';
import type { BlobStore } from './blob-store.ts';
import { keysInUse } from './keys-in-use.ts';

const KEYS_AT_ONCE = 5_000;

/**
 * Deletes the blobs written before `cutoff` that no row names, and returns how many. A blob is written before its row,
 * so the cutoff must be older than any write under way. Only this database's projects are searched: pointed at another
 * database's files, or at a bucket that holds other things, it deletes nothing.
 */
export async function collectOrphans(db: Db, blobs: BlobStore, cutoff: Date, signal?: AbortSignal): Promise<number> {
  let deleted = 0;
  const sweep = async (keys: readonly string[]): Promise<void> => {
    const inUse = await keysInUse(db, keys);
    const orphans = keys.filter((key) => !inUse.has(key));
    await blobs.delete(orphans);
    deleted += orphans.length;
  };

  const old: string[] = [];
  for (const project of await db.selectFrom('projects').select('id').execute()) {
    for await (const { key, modifiedAt } of blobs.list(`${project.id}/`)) {
      signal?.throwIfAborted();
      if (modifiedAt < cutoff) old.push(key);
      if (old.length === KEYS_AT_ONCE) await sweep(old.splice(0));
    }
  }
  await sweep(old);
  return deleted;
}
