import Papa from 'papaparse';
import { pagesIn } from '../../document/span.ts';
import { found, toGlobalId } from '../../store/ids.ts';
import { findRevisions, findTables, type TableRevision } from '../../store/packets/data-tables.ts';
import { type BriefRow, briefly, listTableRows } from '../../store/packets/list-rows.ts';
import { batchesOf } from '../../store/snapshot.ts';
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
  /** Writes the table as it stood at one moment. `write` holds a connection, so it must not wait for a client. */
  writeAs(format: RowFormat, write: (text: string) => Promise<void>): Promise<void>;
}

interface Layout {
  readonly columns: readonly string[];
  exported(row: BriefRow): ExportedRow;
}

function layoutOf(revisions: readonly TableRevision[]): Layout {
  const names = columnNamesOf(revisions);
  const numbers = new Map(revisions.map(({ id, number }) => [id, number]));
  return {
    columns: [...names.values()],
    exported: (row) => ({
      id: toGlobalId('Row', row.id),
      values: valuesOf(row.cells, names),
      parentId: row.parentId && toGlobalId('Row', row.parentId),
      referenceId: toGlobalId('Reference', row.referenceId),
      sectionId: toGlobalId('Section', row.segmentId),
      pages: pagesIn(row.spans),
      schemaRevision: numbers.get(row.tableRevisionId) ?? null,
      state: row.state,
      flags: flagsOfRow(row, names),
    }),
  };
}

/** Checks the table and the filter at once. */
export async function exportRows(
  { db }: Services,
  projectId: string,
  tableId: string,
  given: object,
): Promise<RowExport> {
  const table = found((await findTables(db, projectId, [tableId]))[0], 'table');
  const revisions = await findRevisions(db, projectId, 'tableId', [tableId]);
  const filter = rowFilterOf(given, everyColumn(revisions));

  const writeAs: RowExport['writeAs'] = (format, write) =>
    db.connection().execute(async (connection) => {
      let layout: Layout | undefined;
      for await (const rows of batchesOf(connection, briefly(listTableRows(db, projectId, tableId, filter)))) {
        // Read after the rows, so that it has every revision that they name.
        if (!layout) {
          layout = layoutOf(await findRevisions(connection, projectId, 'tableId', [tableId]));
          await write(format.head(layout.columns));
        }
        await write(format.body(rows.map(layout.exported), layout.columns));
      }
      if (!layout) await write(format.head(layoutOf(revisions).columns));
    });
  return { tableName: table.name, writeAs };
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
