import { z } from 'zod';
import { columnsSchema, ROW_PERS } from '../../extraction/column.ts';
import { found } from '../../store/ids.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { TableColumn, TableSchema } from '../../store/packets/model.ts';
import { refuse, validate, withoutNulls } from '../validate.ts';
import { identifyColumns, type TablePast } from './identify-columns.ts';

const columnNames = z.array(z.string().trim()).max(10);

const tableSchema = z.object({
  description: z.string().trim().max(1000).default(''),
  rowPer: z.enum(ROW_PERS).default('DOCUMENT'),
  columns: columnsSchema,
  key: columnNames.default([]),
  parent: z.object({ tableId: z.uuid(), columns: columnNames }).nullable().default(null),
});

export function columnNamed({ columns }: Pick<TableSchema, 'columns'>, name: string): TableColumn {
  return (
    columns.find((column) => column.name === name) ??
    refuse(`The table has no column "${name}". It has ${columns.map((column) => `"${column.name}"`).join(', ')}.`)
  );
}

/** The types of a key's columns: what must agree for two keys to be compared. */
export const typesOf = (schema: TableSchema, names: readonly string[]): string =>
  names.map((name) => columnNamed(schema, name).type).join(', ');

export const idsOf = (schema: TableSchema, names: readonly string[]): string[] =>
  names.map((name) => columnNamed(schema, name).id);

/** A table's schema, checked by itself and against the newest revisions of the project's tables. */
export function schemaFrom(
  given: object,
  tableId: string,
  tables: readonly TableRevision[],
  past: TablePast,
): TableSchema {
  const valid = validate(tableSchema, withoutNulls(given));
  const schema = { ...valid, columns: identifyColumns(valid, past) };
  for (const names of [schema.key, schema.parent?.columns ?? []]) {
    for (const name of names) columnNamed(schema, name);
    if (new Set(names).size < names.length) refuse('A key names each column once.');
  }
  if (!schema.parent) return schema;

  const schemas = new Map(tables.map((table) => [table.tableId, table.schema]));
  const parent = found(schemas.get(schema.parent.tableId), 'parent table');
  for (let above: string | undefined = schema.parent.tableId; above; above = schemas.get(above)?.parent?.tableId) {
    if (above === tableId) refuse('A table cannot be its own ancestor. Choose another parent.');
  }
  if (parent.key.length === 0) refuse('The parent table has no key to be matched by. Give it one first.');
  const [wanted, has] = [typesOf(parent, parent.key), typesOf(schema, schema.parent.columns)];
  if (wanted !== has) refuse(`The parent's key is (${wanted}), and the columns that name it are (${has}). Match them.`);
  return schema;
}
