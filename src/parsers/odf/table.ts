import type { Block } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { type PlacedCell, type PlacedRow, tableOf } from '../blocks/table.ts';
import { attribute, elements, integerAttribute, type XmlElement } from '../containers/xml.ts';
import { checkLimit } from '../limits.ts';

type ReadCell = (cell: XmlElement) => Block[];

export const repeatsOf = (element: XmlElement, what: 'rows' | 'columns'): number =>
  Math.max(integerAttribute(element, `number-${what}-repeated`) ?? 1, 1);

/** Programs that leave the display to the spreadsheet write a cell's value alone. */
const bareValue = (cell: XmlElement): string =>
  attribute(cell, 'value') ?? attribute(cell, `${attribute(cell, 'value-type')}-value`) ?? '';

/** A row's cells. A run of empty ones, which may reach the sheet's last column, counts as one. */
export function rowCells(row: XmlElement, read: ReadCell): PlacedCell[] {
  const cells: PlacedCell[] = [];
  let column = 0;
  for (const cell of elements(row)) {
    const repeats = repeatsOf(cell, 'columns');
    if (cell.name === 'table-cell') {
      const blocks = cell.children.length > 0 ? read(cell) : textBlocks(bareValue(cell));
      const count = blocks.length > 0 ? repeats : 1;
      checkLimit('cells', cells.length + count);
      for (let i = 0; i < count; i++) cells.push({ column: column + i, blocks });
    }
    column += repeats;
  }
  return cells;
}

export function tableBlocks(table: XmlElement, read: ReadCell): Block[] {
  const rows: PlacedRow[] = [];
  const visit = (group: XmlElement): void => {
    for (const element of elements(group)) {
      if (element.name === 'table-row') {
        const row = { isHeader: group.name === 'table-header-rows', cells: rowCells(element, read) };
        const repeats = row.cells.some(({ blocks }) => blocks.length > 0) ? repeatsOf(element, 'rows') : 0;
        checkLimit('cells', (rows.length + repeats) * row.cells.length);
        for (let i = 0; i < repeats; i++) rows.push(row);
      } else if (element.name.includes('row')) visit(element);
    }
  };
  visit(table);
  return tableOf(rows);
}
