import { CamelCasePlugin, Kysely } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Tables } from '../tables.ts';
import type { Connection, DatabaseLocation } from './database.ts';
import { DatabaseClient } from './database-client.ts';
import { NulFreeDialect } from './dialect.ts';
import { startEmbedded } from './embedded/start-embedded.ts';
import { prepareSession, reachServer } from './reach-server.ts';

/** With the one for wake-ups, a node's connections fit in PgBouncer's default pool of 20. */
const POOL_SIZE = 14;
const QUEUE_POOL_SIZE = 5;

/** Reaches the database as it is, starting the embedded one if need be. */
export async function connect(location: DatabaseLocation, log: Logger): Promise<Connection> {
  const { config, stop } =
    'url' in location ? { config: await reachServer(location.url) } : await startEmbedded(location.folder);
  const prepare = 'url' in location ? prepareSession : undefined;
  const prepareForQueue = async (client: pg.ClientBase): Promise<void> => {
    await prepare?.(client);
    await client.query('set synchronous_commit = off');
  };
  const pool = createPool({ ...config, max: POOL_SIZE, onConnect: prepare }, log);
  const queuePool = createPool({ ...config, max: QUEUE_POOL_SIZE, onConnect: prepareForQueue }, log);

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
