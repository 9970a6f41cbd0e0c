import type { Block } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { decodeMarkup } from '../containers/decode-text.ts';
import { attribute, child, elements, integerAttribute, parseXml, textIn, type XmlElement } from '../containers/xml.ts';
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
export function xmlSpreadsheetBlocks(bytes: Uint8Array): Block[] {
  const workbook = parseXml(Buffer.from(decodeMarkup({ bytes })));
  const patterns = new Map(
    elements(child(workbook, 'Styles')).map((style) => {
      const format = attribute(child(style, 'NumberFormat'), 'Format') ?? '';
      return [attribute(style, 'ID'), NAME.test(format) ? NAMED_FORMATS.get(format) : format];
    }),
  );
  return elements(workbook, 'Worksheet').flatMap((worksheet) => {
    const sheet = new Sheet();
    let y = 0;
    for (const row of elements(child(worksheet, 'Table'), 'Row')) {
      y = integerAttribute(row, 'Index') ?? y + 1;
      let x = 0;
      for (const cell of elements(row, 'Cell')) {
        x = integerAttribute(cell, 'Index') ?? x + 1;
        const text = show(child(cell, 'Data'), patterns.get(attribute(cell, 'StyleID')));
        sheet.set(y, x, textBlocks(text, { link: attribute(cell, 'HRef') }));
        x += integerAttribute(cell, 'MergeAcross') ?? 0;
      }
    }
    return sheet.blocks(attribute(worksheet, 'Name'));
  });
}

function show(data: XmlElement | undefined, pattern: string | undefined): string {
  const [type, text] = [attribute(data, 'Type'), textIn(data)];
  if (type === 'Number' && text && Number.isFinite(Number(text))) return showNumber(Number(text), pattern);
  if (type === 'DateTime') return showIsoDate(text, pattern);
  return type === 'Boolean' ? showBoolean(Number(text)) : text;
}
