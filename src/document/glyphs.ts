/** The extent of a glyph's shape, in ems to the right of and above its origin. */
export interface Ink {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Rows of whole numbers, kept by column. */
export type Table<Column extends string> = { readonly count: number } & Readonly<Record<Column, Int32Array>>;

/** A table holds lengths in hundredths of a point, and a shape's measures in thousandths of an em. */
export const UNITS = { point: 100, em: 1000 } as const;

/** The bits of a `style` column. */
export const STYLE = { bold: 1, italic: 2, monospace: 4, struck: 8, flipped: 16, invisible: 32 } as const;

export interface FontName {
  /** The same on every page of the file. */
  readonly id: string;
  readonly name: string;
}

/**
 * Every glyph that a page's text layer shows, in the order drawn, whether or not it could be read. Text at an angle is
 * placed as if the page were turned about its corner until that text is level.
 */
export interface PageGlyphs {
  /** The row of its shape, and its origin. */
  readonly glyphs: Table<'shape' | 'x'>;
  /** The glyphs from the last run's `end` up to this one's share a pen, a baseline, and a line's `key` or -1. */
  readonly runs: Table<'end' | 'pen' | 'baseline' | 'line'>;
  /** `em` is the size along the baseline. `scale` is the font's own units to one of ours, in thousandths. */
  readonly pens: Table<'size' | 'em' | 'scale' | 'angle' | 'colour' | 'style'>;
  /** A font's code, with its width and the sides of its ink. */
  readonly shapes: Table<'font' | 'code' | 'width' | 'left' | 'right' | 'top' | 'bottom'>;
  /** For each shape, the characters that its font gives it or that its look told; empty where there are none. */
  readonly texts: readonly string[];
  readonly fonts: readonly FontName[];
}

/** What a check of a book's fonts needs of a page. */
export interface GlyphPage {
  readonly number: number;
  readonly tables: PageGlyphs;
  /** The names of the fonts of its garbled lines. */
  readonly garbledFonts: readonly string[];
}
