import type { Block } from '../../document/block.ts';
import type { Flow } from '../blocks/flow.ts';
import { attribute, child, elements, integerAttribute, type TakeElement, type XmlElement } from '../containers/xml.ts';
import { Sheet } from '../sheets/sheet.ts';
import { repeatsOf, rowCells } from './table.ts';
import { type TextContext, textBlocksOf } from './text-reader.ts';

/** By hand, by a filter, or in a group that is folded. */
const isHidden = (line: XmlElement, group: XmlElement): boolean =>
  (attribute(line, 'visibility') ?? 'visible') !== 'visible' || attribute(group, 'display') === 'false';

function mergeCells(row: XmlElement, y: number, sheet: Sheet): void {
  let x = 0;
  for (const cell of elements(row)) {
    const further = (what: string): number => (integerAttribute(cell, `number-${what}-spanned`) ?? 1) - 1;
    sheet.merge(y, x, y + further('rows'), x + further('columns'));
    x += repeatsOf(cell, 'columns');
  }
}

/** Takes a spreadsheet's rows as they close. A cell's paragraphs already hold its value as the sheet shows it. */
export function sheetReader(body: Flow, context: TextContext): TakeElement {
  let sheet = new Sheet(context.hidden);
  let [x, y] = [0, 0];
  let drawings: Block[] = [];
  const readCell = (cell: XmlElement): Block[] => {
    const anchored = elements(cell).filter(({ name }) => name !== 'p');
    if (anchored.length === 0) return textBlocksOf(cell, context);
    for (const block of textBlocksOf({ ...cell, children: anchored }, context)) drawings.push(block);
    return textBlocksOf({ ...cell, children: elements(cell, 'p') }, context);
  };
  return (element, parent) => {
    if (element.name === 'table-column') {
      const end = x + repeatsOf(element, 'columns');
      if (isHidden(element, parent)) sheet.columnAxis.hide(x, end - 1);
      x = end;
    } else if (element.name === 'table-row') {
      const cells = rowCells(element, readCell).filter(({ blocks }) => blocks.length > 0);
      const end = y + repeatsOf(element, 'rows');
      if (isHidden(element, parent)) sheet.rowAxis.hide(y, end - 1);
      if (sheet.rowAxis.hidesAny || sheet.columnAxis.hidesAny) mergeCells(element, y, sheet);
      for (; cells.length > 0 && y < end; y++) for (const { column, blocks } of cells) sheet.set(y, column, blocks);
      y = end;
    } else if (element.name === 'table') {
      const shapes = [...textBlocksOf(child(element, 'shapes'), context), ...drawings];
      body.add(sheet.blocks(attribute(element, 'name'), shapes, context.styles.isHiddenTable(element)));
      [sheet, x, y, drawings] = [new Sheet(context.hidden), 0, 0, []];
    } else return false;
    return true;
  };
}
