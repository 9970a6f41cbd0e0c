import { type RawBuilder, sql } from 'kysely';
import type { Db } from './database/database.ts';
import { newId } from './ids.ts';

const BATCH_ROWS = 2000;

/**
 * A query's rows as they stood at one moment, a few in memory at a time. `connection` must be one connection or a
 * transaction. Outside a transaction the database sets the rows aside at once, and the embedded one serves others
 * between batches.
 */
export async function* batchesOf<Row>(
  connection: Db,
  query: RawBuilder<Row>,
  size = BATCH_ROWS,
): AsyncGenerator<Row[]> {
  // The embedded database's connections share their cursors.
  const cursor = sql.id(newId());
  await sql`declare ${cursor} no scroll cursor with hold for ${query}`.execute(connection);
  try {
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(size)} from ${cursor}`.execute(connection);
      if (rows.length === 0) return;
      yield rows;
    }
  } finally {
    // It fails only where an earlier error, which is the one to tell, has taken the cursor along.
    await sql`close ${cursor}`.execute(connection).catch(() => {});
  }
}
