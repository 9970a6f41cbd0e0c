import Papa from 'papaparse';
import { pagesIn } from '../../document/span.ts';
import { found, toGlobalId } from '../../store/ids.ts';
import { readWindow } from '../../store/listing.ts';
import { findRevisions, findTables } from '../../store/packets/data-tables.ts';
import { type BriefRow, briefly, listTableRows } from '../../store/packets/list-rows.ts';
import { findOrigins } from '../../store/packets/sections.ts';
import { flagsOfRow } from '../rows/judge-row.ts';
import { everyColumn, rowFilterOf } from '../rows/row-filter.ts';
import type { Services } from '../services.ts';

const BATCH_ROWS = 2000;

/** What a spreadsheet would run. A negative number is only a number. */
const FORMULA = /^(?!-\d+(?:\.\d+)?$)(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** By this, spreadsheets know UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const PROVENANCE = ['id', 'parentId', 'referenceId', 'sectionId', 'pages', 'schemaRevision', 'state', 'flags'] as const;

type ExportedRow = Record<(typeof PROVENANCE)[number], unknown> & { readonly values: BriefRow['cells'] };

export interface RowExport {
  readonly tableName: string;
  readonly columns: readonly string[];
  readonly batches: AsyncIterable<readonly ExportedRow[]>;
}

/** Checks the table and the filter at once. Rows are read a batch at a time, as they are written out. */
export async function exportRows(
  { db }: Services,
  projectId: string,
  tableId: string,
  given: object,
): Promise<RowExport> {
  const table = found((await findTables(db, projectId, [tableId]))[0], 'table');
  const revisions = await findRevisions(db, projectId, 'tableId', [tableId]);
  const columns = everyColumn(revisions);
  const listing = briefly(listTableRows(db, projectId, tableId, rowFilterOf(given, columns)));
  const numbers = new Map(revisions.map(({ id, number }) => [id, number]));

  async function* batches(): AsyncGenerator<ExportedRow[]> {
    let last: BriefRow | undefined;
    do {
      const after = last ? { id: last.id, value: last.place } : null;
      const rows = await readWindow(db, listing, { size: BATCH_ROWS, fromEnd: false, after, before: null });
      const origins = await findOrigins(db, projectId, [...new Set(rows.map(({ contentId }) => contentId))]);
      const pages = new Map(origins.map(({ id, origin }) => [id, pagesIn(origin?.spans ?? [])]));
      yield rows.map((row) => ({
        id: toGlobalId('Row', row.id),
        values: row.cells,
        parentId: row.parentId && toGlobalId('Row', row.parentId),
        referenceId: toGlobalId('Reference', row.referenceId),
        sectionId: toGlobalId('Section', row.segmentId),
        pages: pages.get(row.contentId) ?? [],
        schemaRevision: numbers.get(row.tableRevisionId) ?? null,
        state: row.state,
        flags: flagsOfRow(row),
      }));
      last = rows[BATCH_ROWS];
    } while (last);
  }
  return { tableName: table.name, columns: columns.map(({ name }) => name), batches: batches() };
}

export async function* rowsAsJsonLines({ batches }: RowExport): AsyncGenerator<string> {
  for await (const rows of batches) yield rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

export async function* rowsAsCsv({ columns, batches }: RowExport): AsyncGenerator<string> {
  const linesOf = (records: unknown[][]): string =>
    records.length > 0 ? `${Papa.unparse(records, { escapeFormulae: FORMULA })}\r\n` : '';
  const recordOf = (row: ExportedRow): unknown[] => [
    ...columns.map((name) => row.values[name]),
    ...PROVENANCE.map((field) => (Array.isArray(row[field]) ? row[field].join(' ') : row[field])),
  ];
  yield BYTE_ORDER_MARK + linesOf([[...columns, ...PROVENANCE.map((field) => `_${field}`)]]);
  for await (const rows of batches) yield linesOf(rows.map(recordOf));
}
