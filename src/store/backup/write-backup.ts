import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { type Pack, pack } from 'tar-stream';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { BlobStore } from '../blobs/blob-store.ts';
import { keysInUse } from '../blobs/keys-in-use.ts';
import { ownFolder } from '../blobs/own-folder.ts';
import { describeTables, type Table } from '../database/catalog.ts';
import type { Db, Trx } from '../database/database.ts';
import { appliedMigrations } from '../database/migrate.ts';
import { unfinishedJobs } from '../queue/backlog.ts';
import { batchesOf } from '../snapshot.ts';
import { type BackupSummary, type Batch, FILES, JOBS, MANIFEST, type Manifest, ROWS } from './format.ts';

/** A row may hold a whole chapter's text. */
const ROWS_AT_ONCE = 200;

/** Each has less left to copy than the one before, and so less time in which to lose a file. */
const MOST_SNAPSHOTS = 10;

export interface WrittenBackup extends BackupSummary {
  /** Keys that rows name and the store does not hold. */
  readonly missing: string[];
}

/** Writes the database as of one instant, and every file that it names. The service may be running meanwhile. */
export async function writeBackup(db: Db, store: BlobStore, output: Writable): Promise<WrittenBackup> {
  const archive = pack();
  const adding = addEntries(db, store, archive);
  adding.catch((error) => archive.destroy(error));
  try {
    await pipeline(archive, createGzip({ level: constants.Z_BEST_SPEED }), output);
  } finally {
    await Promise.allSettled([adding]);
  }
  return adding;
}

async function addEntries(db: Db, store: BlobStore, archive: Pack): Promise<WrittenBackup> {
  const migrations = await appliedMigrations(db);
  if (migrations.length === 0) {
    throw new FascicleError('NOT_FOUND', 'The database holds no Fascicle data. Check DATABASE_URL.');
  }
  const blobs = await ownFolder(db, store);

  const add = (name: string, bytes: string | Uint8Array): Promise<void> =>
    new Promise((resolve, reject) => archive.entry({ name }, bytes, (error) => (error ? reject(error) : resolve())));
  const [copied, absent] = [new Set<string>(), new Set<string>()];
  /** Says whether it found every file that it had not looked for before. */
  const addFiles = async (keys: Iterable<string>): Promise<boolean> => {
    const absentBefore = absent.size;
    for (const key of keys) {
      if (copied.has(key)) continue;
      const bytes = await blobs.get(key);
      if (bytes) await add(FILES + key, bytes);
      (bytes ? copied : absent).add(key);
    }
    return absent.size === absentBefore;
  };

  const manifest: Manifest = { format: 'fascicle-backup-1', createdAt: new Date().toISOString(), migrations };
  await add(MANIFEST, JSON.stringify(manifest));
  // Files go first: were they copied after the snapshot, any that is deleted in those minutes would be lost.
  await addFiles(await keysInUse(db));

  const addSnapshot = async (trx: Trx, isLastTry: boolean): Promise<WrittenBackup | null> => {
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(trx);
    const inUse = await keysInUse(trx);
    // A file that has just gone was deleted with its row, and a later snapshot will not name it.
    if (!(await addFiles(inUse)) && !isLastTry) return null;
    let rows = 0;
    for (const table of await describeTables(trx)) {
      for await (const batch of batchesOfTable(trx, table)) {
        await add(`${ROWS}${table.name}-${rows}.json`, JSON.stringify(batch));
        rows += batch.rows.length;
      }
    }
    await add(JOBS, JSON.stringify(await unfinishedJobs(trx)));
    archive.finalize();
    return { rows, files: copied.size, missing: [...inUse].filter((key) => !copied.has(key)) };
  };

  for (let tries = 1; ; tries++) {
    const snapshot = db.transaction().setIsolationLevel('repeatable read');
    const written = await snapshot.execute((trx) => addSnapshot(trx, tries === MOST_SNAPSHOTS));
    if (written) return written;
  }
}

async function* batchesOfTable(trx: Trx, table: Table): AsyncGenerator<Batch> {
  const columns = table.columns.map((column) => column.name);
  const cells = sql.join(columns.map((column) => sql`${sql.id(column)}::text`));
  const query = sql<{
    cells: Batch['rows'][number];
  }>`select json_build_array(${cells}) as cells from ${sql.id(table.name)}`;
  for await (const rows of batchesOf(trx, query, ROWS_AT_ONCE))
    yield { table: table.name, columns, rows: rows.map((row) => row.cells) };
}
