import { type RawBuilder, type Selectable, sql } from 'kysely';
import { toJson } from './json.ts';
import type { Tables } from './tables.ts';

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** These fields of the rows, as a set that a statement can read from one parameter. */
function recordsOf(table: keyof Tables, rows: readonly object[], fields: readonly string[]): RawBuilder<unknown> {
  const names = fields.map(snakeCase);
  const records = rows.map((row) => Object.fromEntries(fields.map((field, i) => [names[i], Reflect.get(row, field)])));
  return sql`json_populate_recordset(null::${sql.table(table)}, ${toJson(records)})`;
}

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
  const columns = sql.raw(names.join(', '));
  const replacements = sql.raw(names.map((name) => `${name} = excluded.${name}`).join(', '));
  return sql`
    insert into ${sql.table(table)} (${columns})
    select ${columns} from ${recordsOf(table, rows, fields)}
    ${replaceOn ? sql`on conflict (${sql.ref(replaceOn)}) do update set ${replacements}` : sql``}`;
}

/** One statement that sets these fields of any number of stored rows, and sends no others. */
export function updateRows<Table extends keyof Tables>(
  table: Table,
  rows: readonly (Selectable<Tables[Table]> & { id: string })[],
  fields: readonly (keyof Tables[Table] & string)[],
): RawBuilder<unknown> {
  const changes = fields.map(snakeCase).map((name) => `${name} = given.${name}`);
  return sql`
    update ${sql.table(table)} as stored set ${sql.raw(changes.join(', '))}
    from ${recordsOf(table, rows, ['id', ...fields])} as given where stored.id = given.id`;
}
