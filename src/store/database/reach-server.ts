import type pg from 'pg';
import { FascicleError } from '../../document/fascicle-error.ts';
import { DatabaseClient } from './database-client.ts';
import { noteConnectionFailure } from './database-down.ts';
import { serverConfigs } from './server-configs.ts';
import { timedQuery } from './timed-query.ts';

/** A node that freezes inside a transaction must not hold its row locks against all the others. */
const IDLE_IN_TRANSACTION_MS = 20_000;

/** A pooler lets a client in at once, and has its first statement wait for a connection to the server. */
const POOLER_WAIT_MS = 30_000;

/** A busy pooler may hand out the same two sessions in the right order by chance, but not this often. */
const POOLER_ROUNDS = 4;

/** Finds how the server is reached, and refuses one that cannot serve, with the reason. */
export async function reachServer(url: string): Promise<pg.ClientConfig> {
  const clients: pg.Client[] = [];
  const open = (config: pg.ClientConfig): Promise<pg.Client> => {
    const client = new DatabaseClient(config);
    clients.push(client);
    return client.connect();
  };
  try {
    const [config, client] = await firstThatOpens(serverConfigs(url), open);
    await refuseSharedSessions(client, await open(config));
    await prepareSession(client);
    const { rows } = await client.query<{ server_encoding: string }>('show server_encoding');
    const encoding = rows[0]?.server_encoding;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and must be UTF8`);
    return config;
  } catch (error) {
    throw new FascicleError('BAD_USER_INPUT', `Cannot use the database that DATABASE_URL names: ${reasonOf(error)}.`);
  } finally {
    await Promise.all(clients.map((client) => client.end()));
  }
}

/**
 * Readies a new connection. Settings are made here because poolers refuse them as start-up parameters. A standby is
 * refused because a pool would keep its connections, even once the address leads to the primary again.
 */
export async function prepareSession(client: pg.ClientBase): Promise<void> {
  const { rows } = await timedQuery<{ standby: boolean }>(
    client,
    `select pg_is_in_recovery() as standby,
      set_config('idle_in_transaction_session_timeout', '${IDLE_IN_TRANSACTION_MS}', false)`,
    POOLER_WAIT_MS,
  );
  if (!rows[0]?.standby) return;
  const error = new Error('the server is a standby, and Fascicle needs the primary');
  noteConnectionFailure(error);
  throw error;
}

async function firstThatOpens(
  configs: readonly pg.ClientConfig[],
  open: (config: pg.ClientConfig) => Promise<pg.Client>,
): Promise<[pg.ClientConfig, pg.Client]> {
  const reasons = new Set<string>();
  for (const config of configs) {
    try {
      return [config, await open(config)];
    } catch (error) {
      reasons.add(reasonOf(error));
      // A server that was not up has said nothing about TLS.
      if (/^(ECONNREFUSED|57P03)$/.test(codeOf(error)) || reasons.has('timeout expired')) break;
    }
  }
  throw new Error([...reasons].join('; '));
}

/** Wake-ups, the lock on migrations and each pool's settings all need a session that stays one client's own. */
async function refuseSharedSessions(...clients: readonly pg.Client[]): Promise<void> {
  const sessions = new Set<number | undefined>();
  const pairs = new Set<string>();
  for (let round = 0; round < POOLER_ROUNDS; round++) {
    // Twice each, since a pooler hands out either the session that was freed last or the one that was freed first.
    for (const client of clients.flatMap((client) => [client, client])) {
      const { rows } = await timedQuery<{ pid: number }>(client, 'select pg_backend_pid() as pid', POOLER_WAIT_MS);
      sessions.add(rows[0]?.pid);
      pairs.add(`${clients.indexOf(client)} ${rows[0]?.pid}`);
    }
  }
  if (sessions.size === clients.length && pairs.size === clients.length) return;
  throw new Error(
    'a pooler shares its sessions among clients, so LISTEN cannot work. Set pool_mode = session, or connect directly',
  );
}

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code);

const reasonOf = (error: unknown): string => (error as Error).message || codeOf(error);
