import { showsUnread } from '../document/ocr-need.ts';
import type { Page } from '../document/page.ts';
import { checkAnswer } from './answers/check-answer.ts';
import type { TableAnswer } from './answers/table-answer.ts';
import type { TableShape } from './column.ts';
import { type ExtractedTable, flagsOf } from './extracted-row.ts';
import { ownKindOf } from './fields/identity.ts';
import { type Findings, readField } from './fields/read-field.ts';
import { totalsOf } from './fields/totals.ts';
import { findItemTable } from './items/item-table.ts';
import { ownHeadingsOf, readItems } from './items/read-items.ts';
import { sheetOf } from './sheet.ts';

function readTable(findings: Findings, { rowPer, columns }: TableShape): ExtractedTable {
  if (rowPer === 'LINE_ITEM') {
    return readItems(findings, findItemTable(findings.sheet, columns.map(ownHeadingsOf)), columns);
  }
  const values = Object.fromEntries(columns.map((column) => [column.name, readField(findings, column)]));
  return { rows: [{ values, flags: [] }], flags: [] };
}

/** Finding nothing is never passed in silence. */
function emptinessOf({ rows }: ExtractedTable): string[] {
  if (rows.length === 0) return ['No line items were found.'];
  const isEmpty = rows.every(
    (row) => flagsOf(row).length === 0 && Object.values(row.values).every(({ value }) => value === null),
  );
  return isEmpty ? ['No value was found for any column.'] : [];
}

/** Reads one document into tables, or checks a model's answers for them: a result for each, in their order. */
export function extract(
  pages: readonly Page[],
  tables: readonly TableShape[],
  answers?: readonly TableAnswer[],
): ExtractedTable[] {
  const sheet = sheetOf(pages);
  const items = findItemTable(sheet, []);
  const findings = { sheet, kind: ownKindOf(sheet), totals: totalsOf(sheet, items) };
  const unread = pages.filter(showsUnread);
  return tables.map((shape, i) => {
    const answer = answers?.[i];
    const table = answer ? checkAnswer(findings, shape, answer, items?.adjustments ?? []) : readTable(findings, shape);
    const flags = [
      ...table.flags,
      ...emptinessOf(table),
      ...unread.map(({ number }) => `Page ${number} could not be read.`),
    ];
    return { rows: table.rows.map((row) => ({ ...row, flags: [...row.flags, ...flags] })), flags };
  });
}
