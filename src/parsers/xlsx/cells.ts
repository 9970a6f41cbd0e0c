import { getFormatFromId, parseDate } from 'numfmt';
import type { Block } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { attribute, child, elements, integerAttribute, textIn, type XmlElement } from '../containers/xml.ts';
import { isOn, type Part } from '../ooxml/office-package.ts';
import { SHORT_DATE_FORMATS, showNumber } from '../sheets/number-format.ts';

export type CellReader = (cell: XmlElement) => readonly Block[];

const unescaped = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    : text;

/** A string, plain or in runs, without the phonetic guides that Japanese workbooks keep beside it. */
function stringBlocks(item: XmlElement | undefined): Block[] {
  let text = '';
  for (const element of elements(item)) if (element.name !== 'rPh') text += textIn(child(element, 't') ?? element);
  return textBlocks(unescaped(text));
}

/** The number format of each cell style. */
function readFormats(styles: XmlElement | undefined): string[] {
  const custom = new Map(
    elements(child(styles, 'numFmts')).map((format) => [
      integerAttribute(format, 'numFmtId'),
      attribute(format, 'formatCode'),
    ]),
  );
  return elements(child(styles, 'cellXfs'), 'xf').map((style) => {
    const id = integerAttribute(style, 'numFmtId') ?? 0;
    return custom.get(id) ?? SHORT_DATE_FORMATS[id] ?? getFormatFromId(id);
  });
}

export function createCellReader(main: Part, workbook: XmlElement): CellReader {
  const from1904 = isOn(attribute(child(workbook, 'workbookPr'), 'date1904'));
  const formats = readFormats(main.related('styles')[0]?.xml());
  const strings: Block[][] = [];
  main.related('sharedStrings')[0]?.xml((item) => item.name === 'si' && strings.push(stringBlocks(item)) > 0);

  return (cell) => {
    const { t: type, s: style = 0 } = cell.attributes;
    if (type === 'inlineStr' && child(cell, 'is')) return stringBlocks(child(cell, 'is'));
    const value = textIn(child(cell, 'v'));
    if (value === '') {
      // A program that writes formulas without working them out leaves nothing else to show.
      const formula = type === 'str' ? '' : textIn(child(cell, 'f'));
      return formula ? textBlocks(`=${formula}`) : [];
    }
    if (type === 's') {
      const shared = strings[Number(value)];
      if (!shared) throw new Error(`The shared string ${value} is missing`);
      return shared;
    }
    if (type === 'b') return textBlocks(isOn(value) ? 'TRUE' : 'FALSE');
    const number = type === 'd' ? Number(parseDate(value.replace('T', ' ').replace('Z', ''))?.value) : Number(value);
    const isNumber = (!type || type === 'n' || type === 'd') && Number.isFinite(number);
    return textBlocks(
      isNumber ? showNumber(number, formats[Number(style)], from1904 && type !== 'd') : unescaped(value),
    );
  };
}
