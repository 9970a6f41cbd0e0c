import { groupBy } from '../../document/collections.ts';
import type { PageSpan } from '../../document/span.ts';
import type { Trx } from '../../store/database/database.ts';
import { found } from '../../store/ids.ts';
import { findRevisions, type TableRevision } from '../../store/packets/data-tables.ts';
import { findContentRows, type Row } from '../../store/packets/rows.ts';
import { findOrigins } from '../../store/packets/sections.ts';

/** Rows that were extracted together, from one section. */
export interface SectionRows {
  readonly spans: readonly PageSpan[];
  readonly tables: readonly TableRevision[];
  readonly rows: readonly Row[];
}

export const tableOf = ({ tables }: Pick<SectionRows, 'tables'>, row: Row): TableRevision =>
  found(
    tables.find(({ id }) => id === row.tableRevisionId),
    'table',
  );

/** Sorts stored rows by the sections that they came from. */
export async function bySection(trx: Trx, projectId: string, rows: readonly Row[]): Promise<SectionRows[]> {
  if (rows.length === 0) return [];
  const groups = groupBy(rows, ({ contentId }) => contentId);
  const revisions = await findRevisions(trx, projectId, 'id', [...new Set(rows.map((row) => row.tableRevisionId))]);
  return (await findOrigins(trx, projectId, [...groups.keys()])).map(({ id, origin }) => {
    const own = groups.get(id) ?? [];
    const tables = revisions.filter((table) => own.some((row) => row.tableRevisionId === table.id));
    return { spans: origin?.spans ?? [], tables, rows: own };
  });
}

/** All the rows of one section's result, which must have some. */
export const readSection = async (trx: Trx, projectId: string, contentId: string): Promise<SectionRows> =>
  found((await bySection(trx, projectId, await findContentRows(trx, [contentId])))[0], 'row');
