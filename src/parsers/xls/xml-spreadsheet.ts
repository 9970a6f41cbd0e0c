import type { Block } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { decodeMarkup } from '../containers/decode-text.ts';
import { attribute, child, elements, integerAttribute, parseXml, textIn, type XmlElement } from '../containers/xml.ts';
import type { Hidden } from '../hidden.ts';
import type { Axis } from '../sheets/axis.ts';
import { showBoolean } from '../sheets/binary-values.ts';
import { showIsoDate, showNumber } from '../sheets/number-format.ts';
import { Sheet } from '../sheets/sheet.ts';

/** The formats that go by a name. Named dates depend on the reader, and are left in ISO form. */
const NAMED_FORMATS = new Map([
  ['Fixed', '0.00'],
  ['Standard', '#,##0.00'],
  ['Percent', '0.00%'],
  ['Scientific', '0.00E+00'],
]);
const NAME = /^[A-Z][a-z]{3,}( [A-Z][a-z]+)?$/;

/** Excel 2003's XML, which exports often call `.xls`. */
export function xmlSpreadsheetBlocks(bytes: Uint8Array, hidden: Hidden): Block[] {
  const workbook = parseXml(Buffer.from(decodeMarkup({ bytes })));
  const patterns = new Map(
    elements(child(workbook, 'Styles')).map((style) => {
      const format = attribute(child(style, 'NumberFormat'), 'Format') ?? '';
      return [attribute(style, 'ID'), NAME.test(format) ? NAMED_FORMATS.get(format) : format];
    }),
  );
  return elements(workbook, 'Worksheet').flatMap((worksheet) => {
    const sheet = new Sheet(hidden);
    const table = child(worksheet, 'Table');
    placed(elements(table, 'Column'), 'Width', sheet.columnAxis);
    for (const [y, row] of placed(elements(table, 'Row'), 'Height', sheet.rowAxis)) {
      let x = 0;
      for (const cell of elements(row, 'Cell')) {
        x = integerAttribute(cell, 'Index') ?? x + 1;
        const pattern = patterns.get(attribute(cell, 'StyleID'));
        sheet.set(y, x, textBlocks(show(child(cell, 'Data'), pattern), { link: attribute(cell, 'HRef') }), pattern);
        const across = integerAttribute(cell, 'MergeAcross') ?? 0;
        sheet.merge(y, x, y + (integerAttribute(cell, 'MergeDown') ?? 0), x + across);
        x += across;
      }
    }
    const isHidden = textIn(child(worksheet, 'WorksheetOptions', 'Visible')).includes('Hidden');
    return sheet.blocks(attribute(worksheet, 'Name'), [], isHidden);
  });
}

/** Gives each row or column its place, and hides on the axis those that are hidden. */
function placed(lines: readonly XmlElement[], size: 'Width' | 'Height', axis: Axis): [number, XmlElement][] {
  let last = 0;
  return lines.map((line) => {
    const first = integerAttribute(line, 'Index') ?? last + 1;
    last = first + (integerAttribute(line, 'Span') ?? 0);
    if (attribute(line, 'Hidden') === '1' || attribute(line, size) === '0') axis.hide(first, last);
    return [first, line];
  });
}

function show(data: XmlElement | undefined, pattern: string | undefined): string {
  const [type, text] = [attribute(data, 'Type'), textIn(data)];
  if (type === 'Number' && text && Number.isFinite(Number(text))) return showNumber(Number(text), pattern);
  if (type === 'DateTime') return showIsoDate(text, pattern);
  return type === 'Boolean' ? showBoolean(Number(text)) : text;
}
