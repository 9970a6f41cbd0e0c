import { fold } from '../../document/fold.ts';
import { sha256 } from '../../store/ids.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { Cells, TableSchema } from '../../store/packets/model.ts';
import type { Row } from '../../store/packets/rows.ts';
import { columnNamed, idsOf } from '../tables/table-schema.ts';

/** A table as extraction sees it: the columns of its keys are required. */
export function shapeOf({ rowPer, columns, key, parent }: TableSchema): Pick<TableSchema, 'rowPer' | 'columns'> {
  const inKeys = new Set([...key, ...(parent?.columns ?? [])]);
  return {
    rowPer,
    columns: columns.map((column) => (inKeys.has(column.name) ? { ...column, required: true } : column)),
  };
}

/** Case, spaces and a number's trailing zeros do not count in a key. A text's leading zeros do. */
function hashKey(tableId: string, schema: TableSchema, names: readonly string[], cells: Cells): string | null {
  const columns = names.map((name) => columnNamed(schema, name));
  if (columns.some(({ id }) => cells[id] == null)) return null;
  const parts = columns.map(({ id, type }) => {
    const text = fold(String(cells[id])).replace(/\s/g, '');
    return type === 'TEXT' || !text.includes('.') ? text : text.replace(/\.?0*$/, '');
  });
  return sha256(JSON.stringify([tableId, ...parts]));
}

/** Null in a table without a key. A row that lacks a value of it has a key of its own, for its lines to hold on to. */
export function keyOf({ tableId, schema }: TableRevision, { id, cells }: Pick<Row, 'id' | 'cells'>): string | null {
  return schema.key.length === 0 ? null : (hashKey(tableId, schema, schema.key, cells) ?? id);
}

/** The `key` of the parent that these cells name; null where a value is missing. */
export const parentKeyOf = ({ schema }: TableRevision, cells: Cells): string | null =>
  schema.parent && hashKey(schema.parent.tableId, schema, schema.parent.columns, cells);

/** The ids of the columns that name a row's parent. */
export const parentColumnsOf = ({ schema }: TableRevision): string[] => idsOf(schema, schema.parent?.columns ?? []);
