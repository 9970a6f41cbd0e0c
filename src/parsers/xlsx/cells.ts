import type { Block } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import type { CellContent } from '../blocks/sheet-cell.ts';
import { attribute, child, elements, integerAttribute, textIn, type XmlElement } from '../containers/xml.ts';
import { isOn, type Part } from '../ooxml/office-package.ts';
import { showBoolean } from '../sheets/binary-values.ts';
import { NumberFormats, showIsoDate } from '../sheets/number-format.ts';
import { sharedString } from '../sheets/sheet.ts';

export type CellReader = (cell: XmlElement) => CellContent;

const unescaped = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    : text;

/** A string, plain or in runs, without the phonetic guides that Japanese workbooks keep beside it. */
function stringOf(item: XmlElement | undefined): string {
  let text = '';
  for (const element of elements(item)) if (element.name !== 'rPh') text += textIn(child(element, 't') ?? element);
  return unescaped(text);
}

export function readFormats(main: Part, workbook: XmlElement): NumberFormats {
  const styles = main.related('styles')[0]?.xml();
  const formats = new NumberFormats();
  formats.from1904 = isOn(attribute(child(workbook, 'workbookPr'), 'date1904'));
  for (const format of elements(child(styles, 'numFmts')))
    formats.patterns.set(integerAttribute(format, 'numFmtId'), attribute(format, 'formatCode'));
  for (const style of elements(child(styles, 'cellXfs'), 'xf'))
    formats.styles.push(integerAttribute(style, 'numFmtId') ?? 0);
  return formats;
}

export function createCellReader(main: Part, formats: NumberFormats): CellReader {
  const strings: Block[][] = [];
  main.related('sharedStrings')[0]?.xml((item) => item.name === 'si' && strings.push(textBlocks(stringOf(item))) > 0);

  return (cell) => {
    const { t: type, s: style = 0 } = cell.attributes;
    if (type === 'inlineStr' && child(cell, 'is')) return stringOf(child(cell, 'is'));
    const value = textIn(child(cell, 'v'));
    if (value === '') {
      // A program that writes formulas without working them out leaves nothing else to show.
      const formula = type === 'str' ? '' : textIn(child(cell, 'f'));
      return formula ? `=${formula}` : '';
    }
    if (type === 's') return sharedString(strings, Number(value));
    if (type === 'b') return showBoolean(isOn(value));
    if (type === 'd') return showIsoDate(value, formats.patternOf(Number(style)));
    const isNumber = (!type || type === 'n') && Number.isFinite(Number(value));
    return isNumber ? formats.show(Number(value), Number(style)) : unescaped(value);
  };
}
