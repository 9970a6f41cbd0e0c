import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Db } from './database/database.ts';

/** A place in a listing: the value of its `orderBy` column, where it has one, and the row's id. */
export interface Cursor {
  /** In decimal, since a column may hold more digits than a number does. */
  readonly value: string | null;
  readonly id: string;
}

export interface Window {
  readonly size: number;
  /** Take the last rows between the cursors, and return them last first. */
  readonly fromEnd: boolean;
  readonly after: Cursor | null;
  readonly before: Cursor | null;
}

/** Rows in a stable order, which can be read a window at a time. */
export interface Listing<Row> {
  readonly rows: Expression<Row>;
  /** A numeric column. Ties, or all rows where there is none, are in the order of their ids. */
  readonly orderBy?: keyof Row & string;
  readonly descending?: boolean;
}

/** A column that sorts rows into separate lists, such as the chapters of each of several runs. */
export type GroupKey<Row> = keyof Row & string;

/** The window, and one row more if there is one, of the whole listing or of each of its groups. One statement. */
export async function readWindow<Row>(
  db: Db,
  { rows, orderBy, descending = false }: Listing<Row>,
  { size, fromEnd, after, before }: Window,
  groupBy?: GroupKey<Row>,
): Promise<Row[]> {
  const keys = (orderBy ? [orderBy, 'id'] : ['id']).map((key) => sql.ref(key));
  const beyond = (cursor: Cursor | null, greater: boolean): RawBuilder<SqlBool> => {
    if (!cursor) return sql`true`;
    const values = orderBy ? sql`${cursor.value}::numeric, ${cursor.id}::uuid` : sql`${cursor.id}::uuid`;
    return sql`(${sql.join(keys)}) ${sql.raw(greater ? '>' : '<')} (${values})`;
  };
  const between = sql`${rows} as listed where ${beyond(after, !descending)} and ${beyond(before, descending)}`;
  const order = sql.join(keys.map((key) => sql`${key} ${sql.raw(descending === fromEnd ? 'asc' : 'desc')}`));
  const query = groupBy
    ? sql<Row>`
        select * from (
          select *, row_number() over (partition by ${sql.ref(groupBy)} order by ${order}) as nth from ${between}
        ) as placed where nth <= ${size + 1} order by nth`
    : sql<Row>`select * from ${between} order by ${order} limit ${size + 1}`;
  return (await query.execute(db)).rows;
}

/** The number of rows in each group; without groups, one count under a null key. */
export async function countRows<Row>(
  db: Db,
  { rows }: Listing<Row>,
  groupBy?: GroupKey<Row>,
): Promise<Map<string | null, number>> {
  const counts = await sql<{ key: string | null; count: number }>`
    select ${groupBy ? sql.ref(groupBy) : sql`null::text`} as key, count(*) from ${rows} as listed group by 1
  `.execute(db);
  return new Map(counts.rows.map(({ key, count }) => [key, count]));
}
