import { sql } from 'kysely';
import type { Db } from './database.ts';

/** Rejects where the database does not answer. */
export async function ping(db: Db): Promise<void> {
  await sql`select`.execute(db);
}
