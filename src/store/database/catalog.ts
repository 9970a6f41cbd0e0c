import { sql } from 'kysely';
import type { Db } from './database.ts';

export interface Column {
  readonly name: string;
  /** As SQL spells it. */
  readonly type: string;
}

export interface Table {
  readonly name: string;
  /** Without those that the database computes. */
  readonly columns: readonly Column[];
}

/** The tables that hold data, read from the database itself: what builds on this needs no change for a new one. */
export async function describeTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = quote_ident(current_schema())::regnamespace and relkind = 'r' and relname <> 'migrations'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`.execute(db);
  return rows;
}
