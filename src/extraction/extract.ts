import type { Page } from '../document/page.ts';
import type { TableShape } from './column.ts';
import type { ExtractedTable } from './extracted-row.ts';
import { ownKindOf } from './fields/identity.ts';
import { readField } from './fields/read-field.ts';
import { totalsOf } from './fields/totals.ts';
import { findItemTable } from './items/item-table.ts';
import { ownHeadingsOf, readItems } from './items/read-items.ts';
import { sheetOf } from './sheet.ts';

/** Reads one document into tables: a result for each, in their order. */
export function extract(pages: readonly Page[], tables: readonly TableShape[]): ExtractedTable[] {
  const sheet = sheetOf(pages);
  const reading = { sheet, kind: ownKindOf(sheet), totals: totalsOf(sheet, findItemTable(sheet, [])) };
  return tables.map(({ rowPer, columns }) => {
    if (rowPer === 'LINE_ITEM') return readItems(reading, findItemTable(sheet, columns.map(ownHeadingsOf)), columns);
    const values = Object.fromEntries(columns.map((column) => [column.name, readField(reading, column)]));
    const isEmpty = Object.values(values).every(({ value, flags }) => value === null && flags.length === 0);
    const flags = isEmpty ? ['No value was found for any column.'] : [];
    return { rows: [{ values, flags }], flags };
  });
}
