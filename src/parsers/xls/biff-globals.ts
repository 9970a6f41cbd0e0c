import type { Block } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { NumberFormats } from '../sheets/number-format.ts';
import { type BiffRecord, StringReader } from './biff-records.ts';

const EXCEL_97 = 0x0600;
/** Two values are Excel's own: Mac Roman, and UTF-16, which says nothing of strings stored as bytes. */
const CODE_PAGES: Readonly<Record<number, number>> = { 32768: 10000, 1200: 1252 };

/** What all sheets share. */
export class Globals {
  readonly formats = new NumberFormats();
  readonly strings: Block[][] = [];
  /** By the offset of the sheet's first record. */
  readonly names = new Map<number, string>();
  readonly #isUnicode: boolean;
  #codePage = 1252;

  constructor(stream: Buffer) {
    this.#isUnicode = stream.readUInt16LE(4) === EXCEL_97;
  }

  stringAt(record: BiffRecord, at: number, lengthSize: 1 | 2): string {
    const reader = new StringReader(record, at);
    const length = reader.number(lengthSize);
    return this.#isUnicode ? reader.unicode(length) : reader.bytes(length, this.#codePage);
  }

  read(record: BiffRecord): void {
    const { body, kind } = record;
    const { formats } = this;
    if (kind === 'codePage') this.#codePage = CODE_PAGES[body.readUInt16LE(0)] ?? body.readUInt16LE(0);
    else if (kind === 'dateSystem') formats.from1904 = body[0] === 1;
    else if (kind === 'style') formats.styles.push(body.readUInt16LE(2));
    else if (kind === 'sheetName') this.names.set(body.readUInt32LE(0), this.stringAt(record, 6, 1));
    else if (kind === 'format') {
      formats.patterns.set(body.readUInt16LE(0), this.stringAt(record, 2, this.#isUnicode ? 2 : 1));
    } else if (kind === 'strings') {
      const reader = new StringReader(record, 8);
      while (this.strings.length < body.readUInt32LE(4) && reader.hasMore())
        this.strings.push(textBlocks(reader.unicode(reader.number(2))));
    }
  }
}
