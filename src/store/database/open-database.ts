import { CamelCasePlugin, Kysely } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { recoverJobs } from '../queue/leases.ts';
import type { Tables } from '../tables.ts';
import type { Database, DatabaseLocation } from './database.ts';
import { NulFreeDialect } from './dialect.ts';
import { startEmbedded } from './embedded/start-embedded.ts';
import { startUpkeep } from './embedded/upkeep.ts';
import { migrate } from './migrate.ts';
import { listenForWakeups } from './wakeups.ts';

const POOL_SIZE = 20;

/** Connects, starting the embedded database if need be, and applies the migrations that are missing. */
export async function openDatabase(location: DatabaseLocation, log: Logger): Promise<Database> {
  const embedded = 'folder' in location ? await startEmbedded(location.folder) : null;
  const connection = 'url' in location ? serverConnection(location.url) : { ...embedded?.connection };
  const pool = createPool(connection, log);
  const disconnect = async (): Promise<void> => {
    await pool.end();
    await embedded?.stop();
  };

  try {
    await migrate(pool, log);
  } catch (error) {
    await disconnect();
    throw error;
  }

  const db = new Kysely<Tables>({
    dialect: new NulFreeDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  // No other process can hold a job here, so any that is locked was left by the last one.
  if (embedded) await recoverJobs(db, 0);
  const wakeups = await listenForWakeups(connection, log);
  const upkeep = embedded && startUpkeep(pool, log);
  return {
    db,
    wakeups,
    pool,
    embedded: embedded !== null,
    async close(): Promise<void> {
      await upkeep?.stop();
      await wakeups.close();
      await disconnect();
    },
  };
}

function serverConnection(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: 'fascicle',
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // A node that freezes inside a transaction must not hold its row locks against all the others.
    idle_in_transaction_session_timeout: 20_000,
  };
}

function createPool(connection: pg.ClientConfig, log: Logger): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...connection, types, max: POOL_SIZE });
  // Unheard, a lost connection would end the process. The pool opens another when it next needs one.
  pool.on('connect', (client) => client.on('error', (err) => log.warn({ err }, 'Lost a database connection')));
  pool.on('error', () => {});
  return pool;
}
