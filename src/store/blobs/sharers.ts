import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { DatabaseLocation, Db } from '../database/database.ts';
import { sha256 } from '../ids.ts';
import type { BlobStore } from './blob-store.ts';
import { ownFolder } from './own-folder.ts';
import type { S3Options } from './s3-blobs.ts';

/*
 * A copy that is made with PostgreSQL's own tools names the very files of its original. So each database leaves a mark
 * in the store, and none deletes a file while another's mark is there.
 */
const MARKS = 'databases/';

/** A move looks like a copy whose original is never heard of again. */
const MARK_DAYS = 30;

interface Storage {
  readonly database: DatabaseLocation;
  readonly s3: S3Options | null;
}

/** Renews this database's mark. Returns whether it has the store to itself, and warns where it has not. */
export async function checkIn(db: Db, blobs: BlobStore, storage: Storage, log: Logger): Promise<boolean> {
  if (!mayShare(storage)) return true;
  const own = await markOf(db, storage.database);
  await blobs.put(own, new Uint8Array());
  const marks = await otherMarks(blobs, own);
  if (marks.length === 0) return true;
  log.warn(
    { marks },
    `Another database has used this file store in the last ${MARK_DAYS} days, so no file is deleted. If it is gone for good, delete its mark from the store`,
  );
  return false;
}

/** The files of a node that is starting. */
export async function joinStore(db: Db, store: BlobStore, storage: Storage, log: Logger): Promise<BlobStore> {
  const blobs = await ownFolder(db, store);
  // A node whose disk is full must still start, so that files can be read and deleted.
  await checkIn(db, blobs, storage, log).catch((err) => log.warn({ err }, "Could not leave this database's mark"));
  return mayShare(storage) ? sparingShared(db, blobs, storage.database) : blobs;
}

/** The store, but deleting nothing while it is shared. A later sweep finds what was spared. */
function sparingShared(db: Db, blobs: BlobStore, location: DatabaseLocation): BlobStore {
  const isAlone = async (): Promise<boolean> => (await otherMarks(blobs, await markOf(db, location))).length === 0;
  return {
    ...blobs,
    async delete(keys): Promise<void> {
      if (keys.length > 0 && (await isAlone())) await blobs.delete(keys);
    },
    async deletePrefix(prefix): Promise<void> {
      if (await isAlone()) await blobs.deletePrefix(prefix);
    },
  };
}

/** A copy of a data folder that holds both the database and the files has files of its own. */
const mayShare = ({ database, s3 }: Storage): boolean => 'url' in database || s3 !== null;

/**
 * A dump is loaded into another cluster or database, and a recovered or promoted copy starts another timeline, which
 * the checkpoint's record shows only minutes later.
 */
async function markOf(db: Db, location: DatabaseLocation): Promise<string> {
  const { rows } = await sql<{ identity: string }>`
    select concat_ws('-', system_identifier, greatest(timeline_id, min_recovery_end_timeline), oid) as identity
    from pg_control_system(), pg_control_checkpoint(), pg_control_recovery(), pg_database
    where datname = current_database()`.execute(db);
  return MARKS + rows[0]?.identity + ('folder' in location ? `-${sha256(location.folder).slice(0, 8)}` : '');
}

async function otherMarks(blobs: BlobStore, own: string): Promise<string[]> {
  const since = Date.now() - MARK_DAYS * 86_400_000;
  const marks: string[] = [];
  for await (const { key, modifiedAt } of blobs.list(MARKS)) {
    // A mark that is being written lies beside the others as a draft.
    if (key !== own && !key.endsWith('.draft') && modifiedAt.getTime() > since) marks.push(key);
  }
  return marks;
}
