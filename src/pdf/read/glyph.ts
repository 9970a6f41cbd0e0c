import type { Matrix } from '../pdfium/matrix.ts';
import type { Font } from './fonts.ts';

/** How text is set. Text that is set alike shares one pen. */
export interface Pen {
  readonly font: Font;
  /** In points, as shown. */
  size: number;
  /** Points along the baseline to the em: the size, unless the text is squeezed or stretched. */
  em: number;
  /** Whole degrees clockwise from the page's horizontal, 0 to 359. */
  readonly angle: number;
  /** From PDF's coordinates to those of the page turned so that this text is level. */
  readonly level: Matrix;
  readonly colour: number;
  readonly bold: boolean;
  readonly italic: boolean;
  monospace: boolean;
  readonly invisible: boolean;
  readonly watermark: boolean;
  /** The font's characters are not those that it shows. */
  garbled: boolean;
}

/** A right-to-left letter, a left-to-right letter, a digit, a combining mark, a space, or anything else. */
export type Kind = 'R' | 'L' | 'D' | 'M' | ' ' | 'N';

/** One shape on the page and the characters that it stands for, placed in its pen's level coordinates. */
export interface Glyph {
  text: string;
  kind: Kind;
  /** Its origin and the end of its advance; for a mark, the ends of its ink. */
  left: number;
  right: number;
  readonly baseline: number;
  readonly pen: Pen;
  /** Its place in PDFium's text page. */
  readonly index: number;
  /** The file gives no character for it that can be printed. */
  unknown: boolean;
  /** What it stands for if a letter follows it within its word, where that differs. */
  beforeLetter: string | null;
}

/** The extent of a glyph's shape, in ems to the right of and above its origin. */
export interface Ink {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export type InkOf = (glyph: Glyph) => Ink;

const RTL_LETTER = /(?=\p{L})[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/u;

export function kindOf(text: string): Kind {
  if (text === ' ') return ' ';
  if (RTL_LETTER.test(text)) return 'R';
  if (/\p{L}/u.test(text)) return 'L';
  if (/\p{Nd}/u.test(text)) return 'D';
  return /^\p{M}+$/u.test(text) ? 'M' : 'N';
}

export function relabel(glyph: Glyph, text: string): void {
  glyph.text = text;
  glyph.kind = kindOf(text);
}

export const middleOf = (glyph: Glyph): number => (glyph.left + glyph.right) / 2;
