import { sql } from 'kysely';
import type { Table } from '../database/catalog.ts';
import type { Trx } from '../database/database.ts';
import type { Batch } from './format.ts';

/** Lets tables be filled in any order. Adding the keys again checks every row. */
export async function withoutForeignKeys<T>(trx: Trx, fill: () => Promise<T>): Promise<T> {
  const { rows: keys } = await sql<{ remove: string; add: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = quote_ident(current_schema())::regnamespace`.execute(trx);
  for (const { remove } of keys) await sql.raw(remove).execute(trx);
  const result = await fill();
  for (const { add } of keys) await sql.raw(add).execute(trx);
  return result;
}

/** Names and types come from the database, never from the backup. Returns the number of rows. */
export async function insertBatch(trx: Trx, tables: readonly Table[], batch: Batch): Promise<number> {
  const table = tables.find(({ name }) => name === batch.table);
  const columns = batch.columns.flatMap((name) => table?.columns.find((column) => column.name === name) ?? []);
  if (!table || columns.length < batch.columns.length) {
    throw new Error(`The backup's table ${batch.table} does not match this release's.`);
  }
  await sql`
    insert into ${sql.id(table.name)} (${sql.join(columns.map(({ name }) => sql.id(name)))}) overriding system value
    select ${sql.join(columns.map(({ type }, index) => sql`(cells->>${sql.lit(index)})::${sql.raw(type)}`))}
    from jsonb_array_elements(${JSON.stringify(batch.rows)}::jsonb) as cells`.execute(trx);
  return batch.rows.length;
}

/** Makes each counter go on from the highest number restored. */
export async function resumeSequences(trx: Trx): Promise<void> {
  const { rows } = await sql<{ statement: string }>`
    select format('select setval(%L, max(%I)) from %I', sequence, column_name, table_name) as statement
    from information_schema.columns, pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) as sequence
    where table_schema = current_schema() and sequence is not null`.execute(trx);
  for (const { statement } of rows) await sql.raw(statement).execute(trx);
}
