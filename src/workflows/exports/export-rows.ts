import Papa from 'papaparse';
import { pagesIn } from '../../document/span.ts';
import { found, toGlobalId } from '../../store/ids.ts';
import { findRevisions, findTables } from '../../store/packets/data-tables.ts';
import { type BriefRow, briefly, listTableRows } from '../../store/packets/list-rows.ts';
import { batchesOf, withSnapshot } from '../../store/snapshot.ts';
import { flagsOfRow } from '../rows/judge-row.ts';
import { rowFilterOf } from '../rows/row-filter.ts';
import type { Services } from '../services.ts';
import { columnNamesOf, everyColumn, valuesOf } from '../tables/column-names.ts';

/** What a spreadsheet would run. A negative number is only a number. */
const FORMULA = /^(?!-\d+(?:\.\d+)?$)(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** By this, spreadsheets know UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const PROVENANCE = ['id', 'parentId', 'referenceId', 'sectionId', 'pages', 'schemaRevision', 'state', 'flags'] as const;

type ExportedRow = Record<(typeof PROVENANCE)[number], unknown> & { readonly values: BriefRow['cells'] };

export interface RowFormat {
  head(columns: readonly string[]): string;
  body(rows: readonly ExportedRow[], columns: readonly string[]): string;
}

export interface RowExport {
  readonly tableName: string;
  /** Writes the table as it stood at one moment. The database waits for `write`, which must not wait for a client. */
  writeAs(format: RowFormat, write: (text: string) => Promise<void>): Promise<void>;
}

/** Checks the table and the filter at once. */
export async function exportRows(
  { db }: Services,
  projectId: string,
  tableId: string,
  given: object,
): Promise<RowExport> {
  const table = found((await findTables(db, projectId, [tableId]))[0], 'table');
  const filter = rowFilterOf(given, everyColumn(await findRevisions(db, projectId, 'tableId', [tableId])));
  return {
    tableName: table.name,
    writeAs: (format, write) =>
      withSnapshot(db, async (trx) => {
        const revisions = await findRevisions(trx, projectId, 'tableId', [tableId]);
        const names = columnNamesOf(revisions);
        const columns = [...names.values()];
        const numbers = new Map(revisions.map(({ id, number }) => [id, number]));
        const exported = (row: BriefRow): ExportedRow => ({
          id: toGlobalId('Row', row.id),
          values: valuesOf(row.cells, names),
          parentId: row.parentId && toGlobalId('Row', row.parentId),
          referenceId: toGlobalId('Reference', row.referenceId),
          sectionId: toGlobalId('Section', row.segmentId),
          pages: pagesIn(row.spans),
          schemaRevision: numbers.get(row.tableRevisionId) ?? null,
          state: row.state,
          flags: flagsOfRow(row, names),
        });
        await write(format.head(columns));
        for await (const rows of batchesOf(trx, briefly(listTableRows(trx, projectId, tableId, filter))))
          await write(format.body(rows.map(exported), columns));
      }),
  };
}

export const JSON_LINES: RowFormat = {
  head: () => '',
  body: (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
};

const linesOf = (records: unknown[][]): string => `${Papa.unparse(records, { escapeFormulae: FORMULA })}\r\n`;

export const CSV: RowFormat = {
  head: (columns) => BYTE_ORDER_MARK + linesOf([[...columns, ...PROVENANCE.map((field) => `_${field}`)]]),
  body: (rows, columns) =>
    linesOf(
      rows.map((row) => [
        ...columns.map((name) => row.values[name]),
        ...PROVENANCE.map((field) => (Array.isArray(row[field]) ? row[field].join(' ') : row[field])),
      ]),
    ),
};
