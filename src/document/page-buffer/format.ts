import type { FontName, Table } from '../glyphs.ts';
import type { Page } from '../page.ts';

/**
 * A page as threads share it and storage keeps it: a header, the columns of its tables, and its strings in UTF-16.
 * It is read where it lies.
 */
export type PageBuffer = Uint8Array;

/** "FPB1" */
export const SIGNATURE = 0x31425046;

/** An `end` is where the next row's part begins: in the words for a line, and in the text for a word. */
export const COLUMNS = {
  lines: ['end', 'left', 'top', 'right', 'bottom', 'size', 'font', 'colour', 'flags', 'key'],
  words: ['end', 'left', 'right', 'size', 'style'],
  rules: ['left', 'top', 'right', 'bottom'],
  images: ['left', 'top', 'right', 'bottom'],
  glyphs: ['shape', 'x'],
  runs: ['end', 'pen', 'baseline', 'line'],
  pens: ['size', 'em', 'scale', 'angle', 'colour', 'style'],
  shapes: ['font', 'code', 'width', 'left', 'right', 'top', 'bottom'],
} as const;

export type TableName = keyof typeof COLUMNS;
export type ColumnOf<Name extends TableName> = (typeof COLUMNS)[Name][number];
export type Tables = { readonly [Name in TableName]: Table<ColumnOf<Name>> };

export const TABLES = Object.keys(COLUMNS) as TableName[];

/** The words, each with a space after it; the shapes' texts, parted by `SEPARATOR`; and two in JSON. */
export const STRINGS = ['text', 'shapeTexts', 'head', 'ocrRequest'] as const;
/** A non-character, which no shape's text keeps. */
export const SEPARATOR = '\uFFFF';

/** In 32-bit words: the signature, each table's count of rows, and each string's length. */
export const HEADER_LENGTH = 1 + TABLES.length + STRINGS.length;

/** The bits of a line's `flags`. */
export const LINE = { bold: 1, rtl: 2, garbled: 4, turned: 8, watermark: 16, doubtful: 32 } as const;

/** What is too small and various for a table. */
export interface Head extends Omit<Page, 'lines' | 'rules' | 'images' | 'glyphs'> {
  readonly lineFonts: readonly string[];
  readonly fonts: readonly FontName[];
}
