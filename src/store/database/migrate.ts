import { readdir, readFile } from 'node:fs/promises';
import { runMigrations } from 'graphile-worker';
import type { Pool, PoolClient } from 'pg';
import type { Logger } from 'pino';
import { FascicleError } from '../../document/fascicle-error.ts';
import { graphileOptions } from '../queue/graphile-options.ts';

/** As far from src/ as from dist/, in a clone and in an installed package. */
const FOLDER = new URL('../../../migrations/', import.meta.url);

const LOCK = "hashtext('fascicle.migrate')";

/** Nodes that start together take turns, and the later ones find nothing left to do. */
export async function migrate(pool: Pool, log: Logger): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`select pg_advisory_lock(${LOCK})`);
    const pending = await pendingMigrations(client);
    await runMigrations(graphileOptions(pool, log));
    for (const name of pending) {
      const statements = await readFile(new URL(name, FOLDER), 'utf8');
      await client.query('begin');
      await client.query(statements);
      await client.query('insert into migrations (name) values ($1)', [name]);
      await client.query('commit');
      log.debug({ migration: name }, 'Applied a migration');
    }
    await client.query(`select pg_advisory_unlock(${LOCK})`);
  } finally {
    // Closing the connection rolls back a failed migration and frees the lock.
    client.release(true);
  }
}

/** The file names of this release's migrations, in the order in which they apply. */
export async function knownMigrations(): Promise<string[]> {
  return (await readdir(FOLDER)).filter((name) => /^\d{4}-.+\.sql$/.test(name)).sort();
}

async function pendingMigrations(client: PoolClient): Promise<string[]> {
  await client.query(
    'create table if not exists migrations (name text primary key, applied_at timestamptz not null default now())',
  );
  const { rows } = await client.query<{ name: string }>('select name from migrations');
  const applied = rows.map((row) => row.name);
  const known = await knownMigrations();
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new FascicleError(
      'CONFLICT',
      `The database is newer than this program: it has the migration ${unknown}. Upgrade Fascicle.`,
    );
  }
  return known.filter((name) => !applied.includes(name));
}
