import { fold } from '../../document/fold.ts';
import type { TableShape } from '../../extraction/column.ts';
import { sha256 } from '../../store/ids.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { TableSchema } from '../../store/packets/model.ts';
import type { Row } from '../../store/packets/rows.ts';
import { columnNamed } from '../tables/table-schema.ts';

/** A table as extraction sees it: the columns of its keys are required. */
export function shapeOf({ rowPer, columns, key, parent }: TableSchema): TableShape {
  const inKeys = new Set([...key, ...(parent?.columns ?? [])]);
  return {
    rowPer,
    columns: columns.map((column) => (inKeys.has(column.name) ? { ...column, required: true } : column)),
  };
}

/** Case, spaces and a number's trailing zeros do not count in a key. A text's leading zeros do. */
function hashKey(tableId: string, schema: TableSchema, names: readonly string[], cells: Row['cells']): string | null {
  if (names.length === 0 || names.some((name) => cells[name] == null)) return null;
  const parts = names.map((name) => {
    const text = fold(String(cells[name])).replace(/\s/g, '');
    return columnNamed(schema, name).type === 'TEXT' || !text.includes('.') ? text : text.replace(/\.?0*$/, '');
  });
  return sha256(JSON.stringify([tableId, ...parts]));
}

/** A child's `parentKey` equals its parent's `key`. Each is null where a value is missing. */
export const keysOf = (
  { tableId, schema }: TableRevision,
  cells: Row['cells'],
): Pick<Row, 'key' | 'parentTableId' | 'parentKey'> => ({
  key: hashKey(tableId, schema, schema.key, cells),
  parentTableId: schema.parent?.tableId ?? null,
  parentKey: schema.parent && hashKey(schema.parent.tableId, schema, schema.parent.columns, cells),
});
