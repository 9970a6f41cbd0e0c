import { pipeline, type Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { extract } from 'tar-stream';
import type { ZodType } from 'zod';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { BlobStore } from '../blobs/blob-store.ts';
import { newOwnFolder, saveOwnFolder, within } from '../blobs/own-folder.ts';
import { describeTables } from '../database/catalog.ts';
import type { Connection, Db, Trx } from '../database/database.ts';
import { appliedMigrations, migrate, refuseNewer } from '../database/migrate.ts';
import { addJobs, type NewJob } from '../queue/enqueue.ts';
import { type BackupSummary, batchSchema, FILES, JOBS, jobsSchema, MANIFEST, manifestSchema, ROWS } from './format.ts';
import { insertBatch, resumeSequences, withoutForeignKeys } from './load-rows.ts';

interface Entry {
  readonly name: string;
  readonly body: AsyncIterable<Uint8Array>;
}

/**
 * Fills an empty database, with all of the backup or none of it. The rows go into the tables of the release that made
 * the backup, and are then migrated like any others.
 */
export async function restoreBackup(
  connection: Connection,
  store: BlobStore,
  input: Readable,
  log: Logger,
): Promise<BackupSummary> {
  const entries = entriesOf(input);
  const { value: first } = await entries.next();
  if (first?.name !== MANIFEST) throw damaged();
  const { migrations } = await entryAs(manifestSchema, first.body);
  await refuseNewer('backup', migrations);
  await requireEmpty(connection.db, migrations);
  await migrate(connection, log, migrations);
  const folder = newOwnFolder();
  const summary = await connection.db.transaction().execute(async (trx) => {
    try {
      await sql`set local idle_in_transaction_session_timeout = 0`.execute(trx);
      const loaded = await withoutForeignKeys(trx, () => load(trx, within(store, folder), entries));
      await saveOwnFolder(trx, folder);
      return loaded;
    } catch (error) {
      // No sweep will ever look there.
      await Promise.allSettled([store.deletePrefix(folder)]);
      throw error;
    }
  });
  await migrate(connection, log);
  await connection.pool.query('analyze');
  return summary;
}

async function load(trx: Trx, blobs: BlobStore, entries: AsyncIterable<Entry>): Promise<BackupSummary> {
  const tables = await describeTables(trx);
  const summary = { rows: 0, files: 0 };
  // Migrations may seed rows, and the backup holds those too.
  for (const { name } of tables) await sql`delete from ${sql.id(name)}`.execute(trx);

  for await (const { name, body } of entries) {
    if (name.startsWith(FILES)) {
      await blobs.put(name.slice(FILES.length), body);
      summary.files++;
    } else if (name.startsWith(ROWS)) {
      summary.rows += await insertBatch(trx, tables, await entryAs(batchSchema, body));
    } else if (name === JOBS) {
      await queueAgain(trx, await entryAs(jobsSchema, body));
    } else {
      throw damaged();
    }
  }
  await resumeSequences(trx);
  return summary;
}

async function queueAgain(trx: Trx, jobs: readonly NewJob[]): Promise<void> {
  const turnsOf = (job: NewJob): string | undefined => (job.runAt ? undefined : job.envelope.projectId);
  for (const projectId of new Set(jobs.map(turnsOf))) {
    const group = jobs.filter((job) => turnsOf(job) === projectId);
    await addJobs(trx, group, projectId);
  }
}

async function requireEmpty(db: Db, migrations: readonly string[]): Promise<void> {
  const applied = await appliedMigrations(db);
  const inUse = applied.length > 0 && (await db.selectFrom('projects').select('id').executeTakeFirst());
  if (inUse || applied.some((name) => !migrations.includes(name))) {
    throw new FascicleError(
      'CONFLICT',
      'This database is already in use. Restore into a new data folder or an empty database, before its first start.',
    );
  }
}

/** Ends only once gzip's checksum of the whole has been verified. */
async function* entriesOf(input: Readable): AsyncGenerator<Entry, void> {
  const archive = pipeline(input, createGunzip(), extract(), () => {});
  try {
    for await (const entry of archive) yield { name: entry.header.name, body: bodyOf(entry) };
  } catch (cause) {
    throw damaged(cause);
  }
}

async function* bodyOf(entry: AsyncIterable<unknown>): AsyncGenerator<Uint8Array> {
  try {
    yield* entry as AsyncIterable<Uint8Array>;
  } catch (cause) {
    throw damaged(cause);
  }
}

async function entryAs<T>(schema: ZodType<T>, body: Entry['body']): Promise<T> {
  try {
    return schema.parse(await json(body));
  } catch (cause) {
    throw damaged(cause);
  }
}

function damaged(cause?: unknown): FascicleError {
  return new FascicleError('UNREADABLE_FILE', 'This is not a whole Fascicle backup. No data was restored.', { cause });
}
