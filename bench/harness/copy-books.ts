import { sql } from 'kysely';
import { type Column, describeTables } from '../../src/store/database/catalog.ts';
import type { Db } from '../../src/store/database/database.ts';
import { NAME_MARKS } from '../inputs/writer.ts';

/** What an ingested book consists of, parents first. Its files are shared with its copies. */
const TABLES = ['references', 'split_runs', 'segments', 'work_items', 'contents', 'chunks'];
const SHARED_IDS = ['project_id', 'splitter_version_id'];
const UNIQUE_TEXTS = ['sha256', 'key', 'id'];
const WORDED = ['text', 'terms'];

/** Gives a copy names of its own, so that the vocabulary grows with the library and a rare word stays rare. */
const withOwnNames = (text: string): string =>
  [...new Set(Object.values(NAME_MARKS))].reduce(
    (inner, mark) => `replace(${inner}, '${mark}', '${mark}' || translate(copy::text, '0123456789', 'bcdfghjklm'))`,
    text,
  );

/** The SQL for a column's value in the copy numbered `copy`. */
function copyOf({ name, type }: Column): string {
  const column = `"${name}"`;
  if (SHARED_IDS.includes(name)) return column;
  if (type === 'uuid') return `overlay(${column}::text placing to_hex(4096 + copy) from 1)::uuid`;
  if (type === 'text' && UNIQUE_TEXTS.includes(name)) return `md5(${column} || copy)`;
  return WORDED.includes(name) ? `${withOwnNames(`${column}::text`)}::${type}` : column;
}

/** Adds this many copies of every stored book, in seconds where ingesting them would take many minutes. */
export async function copyBooks(db: Db, copies: number): Promise<void> {
  const run = (statement: string): Promise<unknown> => sql.raw(statement).execute(db);
  const tables = await describeTables(db);
  // A text index is built far sooner than it is added to.
  const { rows: indexes } = await sql<{ indexname: string; indexdef: string }>`
    select indexname, indexdef from pg_indexes where tablename = 'chunks' and indexdef like '%USING gin%'`.execute(db);
  for (const { indexname } of indexes) await run(`drop index ${indexname}`);
  for (const table of TABLES) {
    const columns = tables.find(({ name }) => name === table)?.columns ?? [];
    await run(`
      insert into "${table}" (${columns.map(({ name }) => `"${name}"`)})
      select ${columns.map(copyOf)} from generate_series(1, ${copies}) as copy, "${table}" order by copy`);
  }
  for (const { indexdef } of indexes) await run(indexdef);
}
