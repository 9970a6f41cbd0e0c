import { attribute, child, elements } from '../containers/xml.ts';
import type { Part } from '../ooxml/office-package.ts';
import { Sheet } from '../sheets/sheet.ts';
import { type CellReader, createCellReader } from './cells.ts';
import type { Workbook } from './workbook.ts';

export function openXmlWorkbook(main: Part): Workbook {
  const workbook = main.requiredXml();
  const readCell = createCellReader(main, workbook);
  return {
    sheets: elements(child(workbook, 'sheets'), 'sheet').map((entry) => ({
      name: attribute(entry, 'name'),
      id: attribute(entry, 'id'),
    })),
    read: (part) => readSheet(part, readCell),
  };
}

/** The column of a reference such as `AB12`, from 1. */
function columnOf(reference: string): number {
  let column = 0;
  for (let i = 0; reference.charCodeAt(i) > 64; i++) column = column * 26 + (reference.charCodeAt(i) & 31);
  return column;
}

function readSheet(part: Part, readCell: CellReader): Sheet {
  const sheet = new Sheet();
  let y = 0;
  const root = part.requiredXml((row) => {
    if (row.name !== 'row') return false;
    y = Number(row.attributes.r) || y + 1;
    let x = 0;
    for (const cell of elements(row, 'c')) {
      x = columnOf(cell.attributes.r ?? '') || x + 1;
      sheet.set(y, x, readCell(cell));
    }
    return true;
  });
  for (const link of elements(child(root, 'hyperlinks'))) {
    const [reference = '', target] = [attribute(link, 'ref'), part.linkById(attribute(link, 'id'))];
    sheet.link(Number(/\d+/.exec(reference)), columnOf(reference), target);
  }
  return sheet;
}
