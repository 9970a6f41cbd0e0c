import { setTimeout as sleep } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import type pg from 'pg';
import type { Logger } from 'pino';
import type { Db } from './database.ts';
import { DatabaseClient } from './database-client.ts';
import { timedQuery } from './timed-query.ts';

const CHANNEL = 'fascicle';
const RECONNECT_MS = 500;
const TRIES_A_WARNING = 60;
const LISTEN_TIMEOUT_MS = 30_000;

/** A wake-up carries no news, only the hint to read the database again. So none can be lost or pile up. */
export interface Wakeups {
  /**
   * Yields at once, then after any wake-up on the topic since the last yield, and after a lost connection is restored.
   * Ends when the signal aborts or the database closes.
   */
  watch(topic: string, signal?: AbortSignal): AsyncGenerator<void, void>;
  /** False while the connection is lost. */
  isListening(): boolean;
  close(): Promise<void>;
}

/** `wake`, for a statement to do along with its own work. */
export const waking = (topic: string): RawBuilder<unknown> => sql`pg_notify(${CHANNEL}, ${topic})`;

/** Wakes the topics' watchers on every node, when the transaction commits. */
export async function wake(db: Db, ...topics: readonly string[]): Promise<void> {
  await sql`select pg_notify(${CHANNEL}, topic) from unnest(${topics}::text[]) as topic`.execute(db);
}

export async function listenForWakeups(config: pg.ClientConfig, log: Logger): Promise<Wakeups> {
  const watchers = new Map<string, Set<() => void>>();
  let closed = false;
  let listening = false;
  let client: pg.Client;
  await listen();

  function ring(topics: Iterable<string>): void {
    for (const topic of topics) for (const watcher of watchers.get(topic) ?? []) watcher();
  }

  async function listen(): Promise<void> {
    const listener = new DatabaseClient(config);
    client = listener;
    listener.on('notification', ({ payload = '' }) => ring([payload]));
    listener.on('error', (err) => log.warn({ err }, 'Lost the connection for wake-ups'));
    try {
      await listener.connect();
      await timedQuery(listener, `listen ${CHANNEL}`, LISTEN_TIMEOUT_MS);
    } catch (error) {
      await listener.end();
      throw error;
    }
    listening = true;
    listener.once('end', reconnect);
  }

  async function reconnect(): Promise<void> {
    listening = false;
    for (let tries = 0; !closed; tries++) {
      try {
        await listen();
        return ring(watchers.keys());
      } catch (err) {
        if (tries % TRIES_A_WARNING === 0) log.warn({ err }, 'Cannot listen for wake-ups, and will keep trying');
        await sleep(RECONNECT_MS);
      }
    }
  }

  return {
    async *watch(topic: string, signal?: AbortSignal): AsyncGenerator<void, void> {
      let watcher = (): void => {};
      const notify = (): void => watcher();
      const group = watchers.get(topic) ?? new Set();
      watchers.set(topic, group.add(notify));
      signal?.addEventListener('abort', notify);
      try {
        while (!closed && !signal?.aborted) {
          // Armed before the yield, so that a wake-up during the caller's read is kept.
          const woken = new Promise<void>((resolve) => {
            watcher = resolve;
          });
          yield;
          await woken;
        }
      } finally {
        signal?.removeEventListener('abort', notify);
        group.delete(notify);
        if (group.size === 0) watchers.delete(topic);
      }
    },

    isListening: () => listening,

    async close(): Promise<void> {
      closed = true;
      ring(watchers.keys());
      await client.end();
    },
  };
}
