import type { Ink } from '../pdfium/internals.ts';
import type { Matrix } from '../pdfium/matrix.ts';
import type { Font } from './fonts.ts';

/** How text is set. Text that is set alike shares one pen. */
export interface Pen {
  readonly font: Font;
  /** In points, as shown. */
  size: number;
  /** Points along the baseline to the em: the size, unless the text is squeezed or stretched. */
  em: number;
  /** The font's own ems to one of ours: 1, but for a bitmap font with a scale of its own. */
  fontScale: number;
  /** Whole degrees clockwise from the page's horizontal, 0 to 359. */
  readonly angle: number;
  /** Turns the page so that this text is level; null where it is already. */
  readonly levelling: Matrix | null;
  /** The font is drawn upside down, as one whose shapes are upside down must be. */
  readonly flipped: boolean;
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

/** What a font says of one of its glyphs. */
export interface Shape {
  /** The code itself where the font names no character. */
  readonly text: string;
  readonly kind: Kind;
  /** In ems: its advance, or as far as its ink reaches. */
  readonly width: number;
  readonly ink: Ink;
  /** Printable ASCII, which needs no second look. */
  readonly isPlain: boolean;
  /** What it turned out to stand for, once it has been looked at. */
  identity: Identity | null;
}

export type Identity = Pick<Glyph, 'text' | 'kind' | 'unknown' | 'beforeLetter'>;

/** One shape on the page and the characters that it stands for, placed in its pen's level coordinates. */
export interface Glyph {
  text: string;
  kind: Kind;
  /** Its origin and the end of its advance; for a mark, the ends of its ink. */
  left: number;
  right: number;
  readonly baseline: number;
  readonly pen: Pen;
  readonly shape: Shape;
  /** The file gives no character for it that can be printed. */
  unknown: boolean;
  /** What it stands for if a letter follows it within its word, where that differs. */
  beforeLetter: string | null;
}

/** A glyph's ink as the page shows it. */
export function inkOf({ shape: { ink }, pen: { fontScale, flipped } }: Glyph): Ink {
  if (fontScale === 1 && !flipped) return ink;
  const [top, bottom] = flipped ? [-ink.bottom, -ink.top] : [ink.top, ink.bottom];
  return { left: ink.left / fontScale, right: ink.right / fontScale, top: top / fontScale, bottom: bottom / fontScale };
}

/** In ems: a shape lower than this shows nothing. */
export const NO_INK = 0.01;

export const isInkless = ({ top, bottom }: Ink): boolean => top - bottom < NO_INK;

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
