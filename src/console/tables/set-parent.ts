import { readAll } from '../api/read-all.ts';
import { request } from '../api/request.ts';
import { seen } from '../api/seen.ts';
import { CorrectRowDocument, type RowFragment, SectionRowsDocument } from '../generated/operations.ts';
import type { TracedRow } from './row.ts';

/** The other rows that the row's section gave its table, and that name the same parent. */
async function siblingsOf(row: TracedRow): Promise<RowFragment[]> {
  const rows = await readAll(
    async (after) => (await request(SectionRowsDocument, { id: row.section.id, after })).section.rows,
  );
  return rows.filter(
    ({ id, table, state, values }) =>
      id !== row.id &&
      table.id === row.table.id &&
      state !== 'REJECTED' &&
      row.table.latestRevision.parentColumns.every((column) => values[column] === row.values[column]),
  );
}

/** A row must name its parent's key, so a value that differs from that key is corrected to it. */
export async function setParent(
  row: TracedRow,
  parent: Pick<RowFragment, 'id' | 'values'>,
  withSiblings: boolean,
): Promise<void> {
  const { parentColumns } = row.table.latestRevision;
  const key = row.schemaRevision.parent?.latestRevision.key.map((column) => parent.values[column]) ?? [];
  const values = Object.fromEntries(
    parentColumns.flatMap((column, index) => (row.values[column] === key[index] ? [] : [[column, key[index]]])),
  );
  for (const child of [row, ...(withSiblings ? await siblingsOf(row) : [])])
    await request(CorrectRowDocument, { row: seen(child), parentId: parent.id, values });
}
