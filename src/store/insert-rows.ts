import { type RawBuilder, type Selectable, sql } from 'kysely';
import { toJson } from './json.ts';
import type { Tables } from './tables.ts';

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/**
 * One statement, with one parameter, that inserts any number of rows of the same shape; there must be at least one.
 * With `replaceOn`, a row that shares that column's value is overwritten.
 */
export function insertRows<Table extends keyof Tables>(
  table: Table,
  rows: readonly Partial<Selectable<Tables[Table]>>[],
  replaceOn?: keyof Tables[Table] & string,
): RawBuilder<unknown> {
  const fields = Object.keys(rows[0] ?? {});
  const names = fields.map(snakeCase);
  const records = rows.map((row) => {
    const values: Record<string, unknown> = row;
    return Object.fromEntries(fields.map((field, i) => [names[i], values[field]]));
  });
  const columns = sql.raw(names.join(', '));
  const replacements = sql.raw(names.map((name) => `${name} = excluded.${name}`).join(', '));
  return sql`
    insert into ${sql.table(table)} (${columns})
    select ${columns} from json_populate_recordset(null::${sql.table(table)}, ${toJson(records)})
    ${replaceOn ? sql`on conflict (${sql.ref(replaceOn)}) do update set ${replacements}` : sql``}`;
}
