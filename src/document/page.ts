import type { Box } from './box.ts';
import type { PageGlyphs } from './glyphs.ts';

export type Direction = 'ltr' | 'rtl';

export interface Word {
  readonly text: string;
  /** A word is as tall as its line. */
  readonly left: number;
  readonly right: number;
  /** Font size in points, as shown. */
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly monospace: boolean;
  /** A line is drawn through it. */
  readonly struck?: true;
  /** Layout makes one word of a formula. It has no LaTeX where it is kept as a picture. */
  readonly formula?: { readonly latex: string | null; readonly box: Box };
}

/**
 * Words on one baseline with no wide gap between them: each column, table cell or far-off page number is a line of
 * its own. Its style is that of most of its letters.
 */
export interface Line {
  /** The words in logical order, joined by single spaces. */
  readonly text: string;
  readonly words: readonly Word[];
  readonly box: Box;
  readonly direction: Direction;
  /** Font size in points, as shown; estimated from the ink after OCR. */
  readonly size: number;
  readonly bold: boolean;
  /** The font's name without its subset prefix; empty after OCR. */
  readonly font: string;
  /** Fill colour as 0xRRGGBB. */
  readonly colour: number;
  /** `turned` text runs at an angle to the page's own, as a spine tab does. */
  readonly role: 'text' | 'turned' | 'watermark';
  /** The text layer does not say what the page shows here. */
  readonly garbled: boolean;
  /** Some of its letters may be wrong or missing, because its font could not be deciphered with certainty. */
  readonly doubtful?: boolean;
  /** What its glyphs name it by. A line from OCR has none. */
  readonly key?: number;
}

/** Whether a line's size is only an estimate, as it is after OCR and in a bitmap font. Neither has a font's name. */
export const isMeasured = ({ font }: Line): boolean => font === '';

export interface Destination {
  /** Physical and one-based. */
  readonly page: number;
  /** Points from the top of the page; null for the page as a whole. */
  readonly y: number | null;
}

export interface Link {
  readonly box: Box;
  readonly target: Destination | { readonly url: string };
}

/** What a page's own text is worth. A `blank` page shows nothing; a `missing` layer leaves what it shows unread. */
export type TextLayer = 'good' | 'garbled' | 'missing' | 'blank';

/** Small drawn shapes that are no rules, which may be parts of formulas. */
export interface Strokes {
  /** The hooks of root signs. */
  readonly roots: readonly Box[];
  /** The bars of those, and very short ones. */
  readonly bars: readonly Box[];
  readonly others: readonly Box[];
}

/** All that later stages know of a page. It is read once. */
export interface Page {
  /** Physical and one-based. */
  readonly number: number;
  /** The label that the file gives the page, such as "iv". */
  readonly label: string | null;
  readonly width: number;
  readonly height: number;
  /** Quarter turns clockwise that were added because the page's text lies on its side. Render with the same. */
  readonly turn?: number;
  readonly textLayer: TextLayer;
  /** Where the lines came from. `none` means that the page shows something that has not been read. */
  readonly origin: 'text-layer' | 'ocr' | 'none';
  /** In the order drawn. Reading order is the layout's concern. */
  readonly lines: readonly Line[];
  readonly links: readonly Link[];
  /** Horizontal and vertical ruling lines, each as a thin box. */
  readonly rules: readonly Box[];
  readonly images: readonly Box[];
  /** Small drawn discs and squares, which may be a list's bullets. */
  readonly dots?: readonly Box[];
  readonly strokes?: Strokes;
  /** Groups of drawn shapes, which may be figures. */
  readonly artwork?: readonly Box[];
  /** Pictures and outlines that may be a heading, which only OCR can read. */
  readonly lettering?: readonly Box[];
  /** The stretches of its lines that are verses of the Quran in a font of words, and read as `[…]`. */
  readonly verses?: readonly Box[];
  /** Absent where the text layer has none, and on a page that release 0.1.0 stored. */
  readonly glyphs?: () => PageGlyphs;
}

export interface Bookmark {
  readonly title: string;
  /** Null where the bookmark leads nowhere. */
  readonly destination: Destination | null;
  readonly children: readonly Bookmark[];
}

/** The lines of many pages in one list. On a whole book, `flatMap` takes ten times as long. */
export function linesOf(pages: readonly Pick<Page, 'lines'>[]): Line[] {
  const all: Line[] = [];
  for (const { lines } of pages) for (const line of lines) all.push(line);
  return all;
}
