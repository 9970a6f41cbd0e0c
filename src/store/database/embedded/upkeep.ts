import type { Pool } from 'pg';
import type { Logger } from 'pino';
import { type Routine, repeat } from '../../repeat.ts';

/** About a second of replay after a crash. */
const CHECKPOINT_BYTES = 32 * 2 ** 20;

/** PGlite has no background processes, so the work of autovacuum and of the checkpointer is done from here. */
export function startUpkeep(pool: Pool, log: Logger): Routine {
  return repeat({ name: 'Database upkeep', everyMs: 10_000, log }, () => tidy(pool));
}

export async function tidy(pool: Pool): Promise<void> {
  // Autovacuum's own default thresholds.
  const { rows: tables } = await pool.query<{ name: string; bloated: boolean }>(`
    select relid::regclass::text as name, n_dead_tup > 50 + 0.2 * n_live_tup as bloated
    from pg_stat_all_tables
    where n_dead_tup > 50 + 0.2 * n_live_tup or (schemaname !~ '^pg_' and n_mod_since_analyze > 50 + 0.1 * n_live_tup)`);
  for (const { name, bloated } of tables) await pool.query(`${bloated ? 'vacuum analyze' : 'analyze'} ${name}`);

  const due = await pool.query('select from pg_control_checkpoint() where pg_current_wal_lsn() - redo_lsn > $1', [
    CHECKPOINT_BYTES,
  ]);
  if (due.rowCount) await pool.query('checkpoint');
}
