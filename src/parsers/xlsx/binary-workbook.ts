import type { Block } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import type { Part } from '../ooxml/office-package.ts';
import { packedNumber, showBoolean, showError } from '../sheets/binary-values.ts';
import { NumberFormats } from '../sheets/number-format.ts';
import { type Sheet, sharedString } from '../sheets/sheet.ts';
import type { Workbook } from './workbook.ts';

/** Records of [MS-XLSB]. */
const RECORD = {
  row: 0,
  string: 19,
  format: 44,
  style: 47,
  columns: 60,
  merge: 176,
  properties: 153,
  sheet: 156,
  link: 494,
  cellStyles: 617,
};
/** The offset and the bit of the flag that hides a row, and a range of columns. */
const HIDES = { row: [11, 0x10], columns: [16, 0x01] } as const;
const isSet = (body: Buffer, [at, bit]: readonly [number, number]): boolean => ((body[at] ?? 0) & bit) !== 0;

type CellKind = 'blank' | 'packed' | 'error' | 'boolean' | 'double' | 'string' | 'shared' | 'rich';

const CONSTANTS: readonly CellKind[] = ['blank', 'packed', 'error', 'boolean', 'double', 'string', 'shared'];
const FORMULAS: readonly CellKind[] = ['string', 'double', 'boolean', 'error'];
/** Constants come twice: the second form names no column, and follows the cell before it. */
const CELLS = new Map([...CONSTANTS, ...FORMULAS, ...CONSTANTS].map((kind, i) => [i + 1, kind])).set(62, 'rich');
const isShortCell = (type: number): boolean => type >= 12 && type <= 18;

/** A record's type and size each take seven bits a byte, for as long as the eighth is set. */
function eachRecord(part: Part | undefined, visit: (type: number, body: Buffer) => void): void {
  const bytes = part?.requiredBytes() ?? Buffer.alloc(0);
  let at = 0;
  const readNumber = (): number => {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80 && shift < 28; shift += 7) {
      byte = bytes.readUInt8(at++);
      value |= (byte & 0x7f) << shift;
    }
    return value;
  };
  while (at < bytes.length) {
    const [type, size] = [readNumber(), readNumber()];
    visit(type, bytes.subarray(at, at + size));
    at += size;
  }
}

const stringAt = (body: Buffer, at: number): string =>
  body.toString('utf16le', at + 4, at + 4 + 2 * Math.max(body.readInt32LE(at), 0));

export function openBinaryWorkbook(main: Part): Workbook {
  const formats = new NumberFormats();
  const sheets: { name: string; id: string; isHidden: boolean }[] = [];
  const strings: Block[][] = [];
  eachRecord(main, (type, body) => {
    if (type === RECORD.properties) formats.from1904 = (body.readUInt8(0) & 1) === 1;
    if (type !== RECORD.sheet) return;
    const id = stringAt(body, 8);
    sheets.push({ id, name: stringAt(body, 12 + 2 * id.length), isHidden: body.readUInt32LE(0) !== 0 });
  });
  eachRecord(main.related('styles')[0], (type, body) => {
    if (type === RECORD.format) formats.patterns.set(body.readUInt16LE(0), stringAt(body, 2));
    else if (type === RECORD.style) formats.styles.push(body.readUInt16LE(2));
    // The styles before these are the named ones, which no cell refers to.
    else if (type === RECORD.cellStyles) formats.styles.length = 0;
  });
  eachRecord(main.related('sharedStrings')[0], (type, body) => {
    if (type === RECORD.string) strings.push(textBlocks(stringAt(body, 1)));
  });
  return { sheets, read: (part, sheet) => readSheet(part, sheet, formats, strings) };
}

function readSheet(part: Part, sheet: Sheet, formats: NumberFormats, strings: readonly Block[][]): void {
  let [y, x] = [0, -1];
  eachRecord(part, (type, body) => {
    const kind = CELLS.get(type);
    if (kind) {
      const at = isShortCell(type) ? 4 : 8;
      x = isShortCell(type) ? x + 1 : body.readUInt32LE(0);
      sheet.set(
        y,
        x,
        kind === 'shared' ? sharedString(strings, body.readUInt32LE(at)) : cellText(kind, body, at, formats),
        formats.patternOf(body.readUIntLE(at - 4, 3)),
      );
      return;
    }
    const word = (index: number): number => body.readUInt32LE(4 * index);
    if (type === RECORD.row) {
      [y, x] = [word(0), -1];
      if (isSet(body, HIDES.row)) sheet.rowAxis.hide(y);
    } else if (type === RECORD.columns) {
      if (isSet(body, HIDES.columns) || word(2) === 0) sheet.columnAxis.hide(word(0), word(1));
    } else if (type === RECORD.merge) sheet.merge(word(0), word(2), word(1), word(3));
    else if (type === RECORD.link) sheet.link(word(0), word(2), part.linkById(stringAt(body, 16)));
  });
}

/** The value at an offset, which the cell's style comes just before. */
function cellText(kind: CellKind, body: Buffer, at: number, formats: NumberFormats): string {
  switch (kind) {
    case 'packed':
    case 'double':
      return formats.show(
        kind === 'packed' ? packedNumber(body, at) : body.readDoubleLE(at),
        body.readUIntLE(at - 4, 3),
      );
    case 'string':
    case 'rich':
      return stringAt(body, kind === 'rich' ? at + 1 : at);
    case 'boolean':
      return showBoolean(body.readUInt8(at));
    case 'error':
      return showError(body.readUInt8(at));
    default:
      return '';
  }
}
