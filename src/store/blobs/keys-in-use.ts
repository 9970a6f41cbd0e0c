import { sql } from 'kysely';
import { describeTables } from '../database/catalog.ts';
import type { Db } from '../database/database.ts';

/** The blob keys that rows name: all of them, or those `among` the given ones. */
export async function keysInUse(db: Db, among?: readonly string[]): Promise<Set<string>> {
  const selects = (await describeTables(db)).flatMap((table) =>
    table.columns
      .filter((column) => column.name.endsWith('blob_key'))
      .map((column) => sql`select ${sql.id(column.name)} from ${sql.id(table.name)}`),
  );
  const { rows } = await sql<{ key: string }>`
    select key from (${sql.join(selects, sql` union all `)}) as keys(key)
    where ${among ? sql`key = any(${among}::text[])` : sql`key is not null`}`.execute(db);
  return new Set(rows.map((row) => row.key));
}
