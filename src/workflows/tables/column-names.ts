import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { Cells, TableColumn } from '../../store/packets/model.ts';

/**
 * Each column that a table has had, under its last name; its revisions come newest first. Rows still hold the columns
 * that were dropped, so one whose name has gone to another gets a mark.
 */
export function everyColumn(revisions: readonly TableRevision[]): TableColumn[] {
  const byId = new Map<string, TableColumn>();
  const names = new Set<string>();
  for (const { number, schema } of revisions) {
    for (const column of schema.columns.filter(({ id }) => !byId.has(id))) {
      const name = names.has(column.name) ? `${column.name} (revision ${number})` : column.name;
      byId.set(column.id, { ...column, name });
      names.add(name);
    }
  }
  return [...byId.values()];
}

/** By the columns' ids. */
export type ColumnNames = ReadonlyMap<string, string>;

export const columnNamesOf = (revisions: readonly TableRevision[]): ColumnNames =>
  new Map(everyColumn(revisions).map(({ id, name }) => [id, name]));

/** A row's cells as callers see them. */
export const valuesOf = (cells: Cells, names: ColumnNames): Cells =>
  Object.fromEntries(Object.entries(cells).map(([id, value]) => [names.get(id) ?? id, value]));
