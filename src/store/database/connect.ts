import { CamelCasePlugin, Kysely } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Tables } from '../tables.ts';
import type { Connection, DatabaseLocation } from './database.ts';
import { DatabaseClient } from './database-client.ts';
import { NulFreeDialect } from './dialect.ts';
import { startEmbedded } from './embedded/start-embedded.ts';

const POOL_SIZE = 20;
const QUEUE_POOL_SIZE = 8;

/** Reaches the database as it is, starting the embedded one if need be. */
export async function connect(location: DatabaseLocation, log: Logger): Promise<Connection> {
  const { config, stop } =
    'url' in location ? { config: serverConfig(location.url) } : await startEmbedded(location.folder);
  const pool = createPool({ ...config, max: POOL_SIZE }, log);
  const onConnect = (client: pg.ClientBase): Promise<unknown> => client.query('set synchronous_commit = off');
  const queuePool = createPool({ ...config, max: QUEUE_POOL_SIZE, onConnect }, log);
  if ('url' in location) await checkServer(pool);

  return {
    db: new Kysely<Tables>({
      dialect: new NulFreeDialect({ pool }),
      plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
    }),
    pool,
    queuePool,
    config,
    async close(): Promise<void> {
      await Promise.all([pool.end(), queuePool.end()]);
      await stop?.();
    },
  };
}

function createPool(config: pg.PoolConfig, log: Logger): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...config, types, Client: DatabaseClient });
  // Unheard, a lost connection would end the process. The pool opens another when it next needs one.
  pool.on('connect', (client) => client.on('error', (err) => log.warn({ err }, 'Lost a database connection')));
  return pool.on('error', () => {});
}

async function checkServer(pool: pg.Pool): Promise<void> {
  let reason: string;
  try {
    const { rows } = await pool.query<{ server_encoding: string }>('show server_encoding');
    if (rows[0]?.server_encoding === 'UTF8') return;
    reason = `its encoding is ${rows[0]?.server_encoding}, and must be UTF8`;
  } catch (error) {
    reason = (error as Error).message || String((error as NodeJS.ErrnoException).code);
  }
  await pool.end();
  throw new FascicleError('BAD_USER_INPUT', `Cannot use the database that DATABASE_URL names: ${reason}.`);
}

function serverConfig(url: string): pg.ClientConfig {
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
