import type { Box } from '../box.ts';
import type { GlyphPage, PageGlyphs, Table } from '../glyphs.ts';
import type { Page } from '../page.ts';
import type { OcrRequest } from '../page-source.ts';
import {
  COLUMNS,
  HEADER_LENGTH,
  type Head,
  LINE,
  type PageBuffer,
  SEPARATOR,
  STRINGS,
  TABLES,
  type TableName,
  type Tables,
} from './format.ts';
import { boxAt, linesIn } from './line-view.ts';

/** Finds the parts of a buffer. */
class Parts {
  readonly #bytes: Buffer;

  constructor(buffer: PageBuffer) {
    // Columns must start on a whole word, and a small file may have been read into any place.
    const aligned = buffer.byteOffset % 4 === 0 ? buffer : new Uint8Array(buffer);
    this.#bytes = Buffer.from(aligned.buffer, aligned.byteOffset, aligned.length);
  }

  table<Name extends TableName>(name: Name): Tables[Name] {
    const index = TABLES.indexOf(name);
    const count = this.#sizeOf(index);
    const start = this.#bytes.byteOffset + this.#startOf(index);
    const table: Record<string, number | Int32Array> = { count };
    COLUMNS[name].forEach((column, at) => {
      table[column] = new Int32Array(this.#bytes.buffer, start + 4 * count * at, count);
    });
    return table as unknown as Tables[Name];
  }

  string(name: (typeof STRINGS)[number]): string {
    const index = TABLES.length + STRINGS.indexOf(name);
    const start = this.#startOf(index);
    return this.#bytes.toString('utf16le', start, start + 2 * this.#sizeOf(index));
  }

  #sizeOf(part: number): number {
    return this.#bytes.readInt32LE(4 * (1 + part));
  }

  #startOf(part: number): number {
    let start = 4 * HEADER_LENGTH;
    for (let index = 0; index < part; index++) {
      const name = TABLES[index];
      start += this.#sizeOf(index) * (name ? 4 * COLUMNS[name].length : 2);
    }
    return start;
  }
}

const boxesIn = (table: Table<keyof Box>): Box[] => Array.from({ length: table.count }, (_, row) => boxAt(table, row));

function glyphsIn(parts: Parts, fonts: Head['fonts']): PageGlyphs {
  const shapes = parts.table('shapes');
  const texts = parts.string('shapeTexts').split(SEPARATOR, shapes.count);
  return { glyphs: parts.table('glyphs'), runs: parts.table('runs'), pens: parts.table('pens'), shapes, texts, fonts };
}

/** The page that a buffer holds. Its words and glyphs are views of that buffer. */
export function pageIn(buffer: PageBuffer): Page {
  const parts = new Parts(buffer);
  const { lineFonts, fonts, ...facts }: Head = JSON.parse(parts.string('head'));
  const text = parts.string('text');
  return {
    ...facts,
    lines: linesIn({ lines: parts.table('lines'), words: parts.table('words'), text, fonts: lineFonts }),
    rules: boxesIn(parts.table('rules')),
    images: boxesIn(parts.table('images')),
    glyphs: fonts.length > 0 ? () => glyphsIn(parts, fonts) : undefined,
  };
}

/** A page's glyphs, without the cost of its lines. */
export function glyphPageIn(buffer: PageBuffer): GlyphPage {
  const parts = new Parts(buffer);
  const { number, lineFonts, fonts }: Head = JSON.parse(parts.string('head'));
  const { flags, font } = parts.table('lines');
  const garbled = new Set(font.filter((_, row) => (flags[row] as number) & LINE.garbled));
  return { number, tables: glyphsIn(parts, fonts), garbledFonts: lineFonts.filter((_, index) => garbled.has(index)) };
}

/** Told without a look at the page's lines. */
export const ocrRequestIn = (buffer: PageBuffer): OcrRequest | null =>
  JSON.parse(new Parts(buffer).string('ocrRequest'));
