import type { Database } from './database.ts';
import { timedQuery } from './timed-query.ts';

/** Whether this node can write to the database and hears wake-ups. Rejects where the database does not answer. */
export async function isReady({ pool, wakeups }: Database, timeoutMs: number): Promise<boolean> {
  const { rows } = await timedQuery<{ transaction_read_only: string }>(pool, 'show transaction_read_only', timeoutMs);
  return rows[0]?.transaction_read_only === 'off' && wakeups.isListening();
}
