import type { Box } from '../box.ts';
import { type FontName, STYLE, type Table, UNITS } from '../glyphs.ts';
import { ocrRequestFor } from '../ocr-need.ts';
import type { Line, Page, Word } from '../page.ts';
import {
  COLUMNS,
  type ColumnOf,
  HEADER_LENGTH,
  type Head,
  LINE,
  type PageBuffer,
  SEPARATOR,
  SIGNATURE,
  TABLES,
  type TableName,
} from './format.ts';
import { linesIn } from './line-view.ts';

type Growing<Column extends string> = { count: number } & Record<Column, Int32Array>;
type GrowingTables = { readonly [Name in TableName]: Growing<ColumnOf<Name>> };

const USUAL_ROWS = 256;
const SPACE = 0x20;
const POINT = UNITS.point;

export const inUnits = (points: number): number => Math.floor(points * POINT + 0.5);

export const styleOf = ({ bold, italic, monospace }: Pick<Word, 'bold' | 'italic' | 'monospace'>): number =>
  (bold ? STYLE.bold : 0) | (italic ? STYLE.italic : 0) | (monospace ? STYLE.monospace : 0);

function putBox(table: Table<keyof Box>, row: number, box: Box): void {
  table.left[row] = inUnits(box.left);
  table.top[row] = inUnits(box.top);
  table.right[row] = inUnits(box.right);
  table.bottom[row] = inUnits(box.bottom);
}

const emptyTable = (name: TableName): unknown =>
  Object.fromEntries([['count', 0], ...COLUMNS[name].map((column) => [column, new Int32Array(USUAL_ROWS)])]);

/** Fills the columns of one page at a time. Each thread has one, whose memory serves for every page. */
export class PageWriter {
  static readonly #only = new PageWriter();

  readonly tables = Object.fromEntries(TABLES.map((name) => [name, emptyTable(name)])) as GrowingTables;
  /** The text so far is the first `length` of these. */
  units = new Uint16Array(USUAL_ROWS);
  length = 0;
  shapeTexts: readonly string[] = [];
  fonts: readonly FontName[] = [];
  #lineFonts = new Map<string, number>();

  /** The writer, empty. It must be finished before the next page is begun. */
  static begin(): PageWriter {
    const writer = PageWriter.#only;
    for (const name of TABLES) writer.tables[name].count = 0;
    writer.length = 0;
    writer.shapeTexts = [];
    writer.fonts = [];
    writer.#lineFonts = new Map();
    return writer;
  }

  /** A table with room for so many more rows. */
  reserve<Name extends TableName>(name: Name, rows: number): GrowingTables[Name] {
    const table = this.tables[name] as Growing<ColumnOf<Name>>;
    const columns = table as Record<ColumnOf<Name>, Int32Array>;
    const names: readonly ColumnOf<Name>[] = COLUMNS[name];
    if (table.count + rows > columns[names[0] as ColumnOf<Name>].length) {
      for (const column of names) {
        const grown = new Int32Array(2 * (table.count + rows));
        grown.set(columns[column]);
        columns[column] = grown;
      }
    }
    return this.tables[name];
  }

  /** The units, with room for so many more. */
  room(more: number): Uint16Array {
    if (this.length + more > this.units.length) {
      const grown = new Uint16Array(2 * (this.length + more));
      grown.set(this.units);
      this.units = grown;
    }
    return this.units;
  }

  write(text: string): void {
    const units = this.room(text.length);
    const { length } = this;
    for (let index = 0; index < text.length; index++) units[length + index] = text.charCodeAt(index);
    this.length += text.length;
  }

  /** The text so far, from some place on. */
  textFrom(start: number): string {
    return Buffer.from(this.units.buffer, 2 * start, 2 * (this.length - start)).toString('utf16le');
  }

  /** Makes a word of the text since the last one. */
  endWord(left: number, right: number, size: number, style: number): void {
    const { words } = this.tables;
    if (words.count === words.end.length) this.reserve('words', 1);
    this.room(1)[this.length++] = SPACE;
    const row = words.count++;
    words.end[row] = this.length;
    words.left[row] = inUnits(left);
    words.right[row] = inUnits(right);
    words.size[row] = inUnits(size);
    words.style[row] = style;
  }

  /** Makes a line of the words since the last one. */
  endLine({
    box,
    direction,
    size,
    bold,
    font,
    colour,
    role,
    garbled,
    doubtful,
    key,
  }: Omit<Line, 'text' | 'words'>): void {
    const { lines, words } = this.tables;
    if (lines.count === lines.end.length) this.reserve('lines', 1);
    if (!this.#lineFonts.has(font)) this.#lineFonts.set(font, this.#lineFonts.size);
    const row = lines.count++;
    putBox(lines, row, box);
    lines.end[row] = words.count;
    lines.size[row] = inUnits(size);
    lines.font[row] = this.#lineFonts.get(font) as number;
    lines.colour[row] = colour;
    lines.key[row] = key ?? -1;
    const flags = (bold ? LINE.bold : 0) | (direction === 'rtl' ? LINE.rtl : 0) | (garbled ? LINE.garbled : 0);
    lines.flags[row] = flags | (doubtful ? LINE.doubtful : 0) | (role === 'text' ? 0 : LINE[role]);
  }

  /** The lines so far. They are good until the next page is begun. */
  lines(): Line[] {
    const { lines, words } = this.tables;
    return linesIn({ lines, words, text: this.textFrom(0), fonts: [...this.#lineFonts.keys()] });
  }

  /** Adds the rest of a page, whose lines and glyphs have been written. */
  finish(page: Page): PageBuffer {
    const { lines: _lines, glyphs: _glyphs, rules, images, ...facts } = page;
    for (const [name, boxes] of [
      ['rules', rules],
      ['images', images],
    ] as const) {
      const table = this.reserve(name, boxes.length);
      for (const box of boxes) putBox(table, table.count++, box);
    }
    const head: Head = { ...facts, lineFonts: [...this.#lineFonts.keys()], fonts: this.fonts };
    const strings = [this.shapeTexts.join(SEPARATOR), JSON.stringify(head), JSON.stringify(ocrRequestFor(page))];
    const counts = TABLES.map((name) => this.tables[name].count);
    const numbers = TABLES.reduce((sum, name) => sum + this.tables[name].count * COLUMNS[name].length, HEADER_LENGTH);
    const rest = strings.join('');

    const words = new Int32Array(numbers + Math.ceil((this.length + rest.length) / 2));
    words.set([SIGNATURE, ...counts, this.length, ...strings.map(({ length }) => length)]);
    let at = HEADER_LENGTH;
    for (const name of TABLES) {
      const table = this.tables[name] as Growing<ColumnOf<TableName>>;
      const { count } = table;
      for (const column of COLUMNS[name]) {
        const values = table[column];
        for (let row = 0; row < count; row++) words[at++] = values[row] as number;
      }
    }
    new Uint16Array(words.buffer, 4 * at).set(this.units.subarray(0, this.length));
    Buffer.from(words.buffer).write(rest, 4 * at + 2 * this.length, 'utf16le');
    return new Uint8Array(words.buffer);
  }
}

/** The buffer of a page that was made as objects, as one from OCR is. */
export function bufferOf(page: Page): PageBuffer {
  const writer = PageWriter.begin();
  for (const line of page.lines) {
    for (const word of line.words) {
      writer.write(word.text);
      writer.endWord(word.left, word.right, word.size, styleOf(word) | (word.struck ? STYLE.struck : 0));
    }
    writer.endLine(line);
  }
  const glyphs = page.glyphs?.();
  if (glyphs) {
    for (const name of ['glyphs', 'runs', 'pens', 'shapes'] as const) {
      const from = glyphs[name] as Table<ColumnOf<typeof name>>;
      const to = writer.reserve(name, from.count) as Growing<ColumnOf<typeof name>>;
      for (const column of COLUMNS[name]) to[column].set(from[column]);
      to.count = from.count;
    }
    writer.shapeTexts = glyphs.texts;
    writer.fonts = glyphs.fonts;
  }
  return writer.finish(page);
}
