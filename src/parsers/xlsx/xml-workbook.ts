import { attribute, child, elements, integerAttribute } from '../containers/xml.ts';
import { isOn, type Part } from '../ooxml/office-package.ts';
import type { NumberFormats } from '../sheets/number-format.ts';
import type { Sheet } from '../sheets/sheet.ts';
import { type CellReader, createCellReader, readFormats } from './cells.ts';
import type { Workbook } from './workbook.ts';

export function openXmlWorkbook(main: Part): Workbook {
  const workbook = main.requiredXml();
  const formats = readFormats(main, workbook);
  const readCell = createCellReader(main, formats);
  return {
    sheets: elements(child(workbook, 'sheets'), 'sheet').map((entry) => ({
      name: attribute(entry, 'name'),
      id: attribute(entry, 'id'),
      isHidden: (attribute(entry, 'state') ?? 'visible') !== 'visible',
    })),
    read: (part, sheet) => readSheet(part, sheet, readCell, formats),
  };
}

/** The column of a reference such as `AB12`, from 1. */
function columnOf(reference: string): number {
  let column = 0;
  for (let i = 0; reference.charCodeAt(i) > 64; i++) column = column * 26 + (reference.charCodeAt(i) & 31);
  return column;
}

const placeOf = (reference = ''): [row: number, column: number] => [Number(/\d+/.exec(reference)), columnOf(reference)];

const isHidden = (flag: string | undefined, size: string | undefined): boolean =>
  isOn(flag) || Number.parseFloat(size ?? '') === 0;

function readSheet(part: Part, sheet: Sheet, readCell: CellReader, formats: NumberFormats): void {
  let y = 0;
  const root = part.requiredXml((row) => {
    if (row.name !== 'row') return false;
    y = Number(row.attributes.r) || y + 1;
    if (isHidden(row.attributes.hidden, row.attributes.ht)) sheet.rowAxis.hide(y);
    let x = 0;
    for (const cell of elements(row, 'c')) {
      x = columnOf(cell.attributes.r ?? '') || x + 1;
      sheet.set(y, x, readCell(cell), formats.patterns.get(formats.styles[Number(cell.attributes.s ?? 0)]));
    }
    return true;
  });
  for (const range of elements(root, 'cols').flatMap((group) => elements(group))) {
    if (isHidden(range.attributes.hidden, range.attributes.width))
      sheet.columnAxis.hide(integerAttribute(range, 'min') ?? 0, integerAttribute(range, 'max'));
  }
  for (const merged of elements(child(root, 'mergeCells'))) {
    const [first, last] = attribute(merged, 'ref')?.split(':') ?? [];
    sheet.merge(...placeOf(first), ...placeOf(last));
  }
  for (const link of elements(child(root, 'hyperlinks')))
    sheet.link(...placeOf(attribute(link, 'ref')), part.linkById(attribute(link, 'id')));
}
