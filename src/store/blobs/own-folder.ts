import type { Db, Trx } from '../database/database.ts';
import { newId } from '../ids.ts';
import { type BlobEntry, type BlobStore, checkPrefix } from './blob-store.ts';

/*
 * A restored database has the ids of the one that was backed up, and so its keys. It keeps its files in a folder of its
 * own, so that the two can share a store. The folder's name lies among the secrets, which every release's tables have:
 * it must be committed with the restored rows, before they are migrated.
 */
const NAME = 'file-folder';

export const newOwnFolder = (): string => `restored/${newId()}/`;

export async function saveOwnFolder(trx: Trx, folder: string): Promise<void> {
  await trx
    .insertInto('secrets')
    .values({ name: NAME, value: folder })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: folder }))
    .execute();
}

/** The part of the store that this database's keys name. */
export async function ownFolder(db: Db, store: BlobStore): Promise<BlobStore> {
  const row = await db.selectFrom('secrets').select('value').where('name', '=', NAME).executeTakeFirst();
  return row ? within(store, row.value) : store;
}

export function within(store: BlobStore, folder: string): BlobStore {
  return {
    put: (key, body) => store.put(folder + key, body),
    get: (key) => store.get(folder + key),
    open: (key, range) => store.open(folder + key, range),
    delete: (keys) => store.delete(keys.map((key) => folder + key)),
    deletePrefix: async (prefix) => store.deletePrefix(folder + checkPrefix(prefix)),
    async *list(prefix): AsyncGenerator<BlobEntry> {
      for await (const entry of store.list(folder + prefix)) yield { ...entry, key: entry.key.slice(folder.length) };
    },
  };
}
