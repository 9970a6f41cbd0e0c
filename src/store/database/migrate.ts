import { readdir, readFile } from 'node:fs/promises';
import { runMigrations } from 'graphile-worker';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { FascicleError } from '../../document/fascicle-error.ts';
import { graphileOptions } from '../queue/graphile-options.ts';
import type { Connection, Db } from './database.ts';
import { adoptQueueSchema, explainRefusal } from './schema-rights.ts';

/** As far from src/ as from dist/, in a clone and in an installed package. */
const FOLDER = new URL('../../../migrations/', import.meta.url);

const LOCK = "hashtext('fascicle.migrate')";

/** Nodes that start together take turns. With `only`, it stops at the tables of an earlier release. */
export async function migrate({ db, pool }: Connection, log: Logger, only?: readonly string[]): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`select pg_advisory_lock(${LOCK})`);
    const applied = await appliedMigrations(db);
    await refuseNewer('database', applied);
    await adoptQueueSchema(client);
    await runMigrations(graphileOptions(pool, log));
    for (const name of only ?? (await knownMigrations())) {
      if (applied.includes(name)) continue;
      const statements = await readFile(new URL(name, FOLDER), 'utf8');
      await client.query('begin; create table if not exists migrations (name text primary key)');
      await client.query(statements);
      await client.query('insert into migrations (name) values ($1)', [name]);
      await client.query('commit');
      log.debug({ migration: name }, 'Applied a migration');
    }
    await client.query(`select pg_advisory_unlock(${LOCK})`);
  } catch (error) {
    await explainRefusal(client, error);
    throw error;
  } finally {
    // Closing the connection rolls back a failed migration and frees the lock.
    client.release(true);
  }
}

/** The file names of this release's migrations, in the order in which they apply. */
export async function knownMigrations(): Promise<string[]> {
  return (await readdir(FOLDER)).filter((name) => /^\d{4}-.+\.sql$/.test(name)).sort();
}

export async function appliedMigrations(db: Db): Promise<string[]> {
  const table = await sql`select where to_regclass('migrations') is not null`.execute(db);
  if (table.rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from migrations order by name`.execute(db);
  return rows.map((row) => row.name);
}

export async function refuseNewer(what: 'database' | 'backup', migrations: readonly string[]): Promise<void> {
  const known = await knownMigrations();
  const unknown = migrations.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new FascicleError(
    'CONFLICT',
    `The ${what} is newer than this program: it has the migration ${unknown}. Upgrade Fascicle.`,
  );
}
