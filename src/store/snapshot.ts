import { type RawBuilder, sql } from 'kysely';
import type { Db, Trx } from './database/database.ts';

const BATCH_ROWS = 2000;

/** Every statement of `read` sees the database as it stood at the first. */
export const withSnapshot = <T>(db: Db, read: (trx: Trx) => Promise<T>): Promise<T> =>
  db.transaction().setIsolationLevel('repeatable read').execute(read);

/** A query's rows, however many, a few in memory at a time. A transaction reads one such query at once. */
export async function* batchesOf<Row>(trx: Trx, query: RawBuilder<Row>, size = BATCH_ROWS): AsyncGenerator<Row[]> {
  await sql`declare batches no scroll cursor for ${query}`.execute(trx);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(size)} from batches`.execute(trx);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close batches`.execute(trx);
}
