import type { Box } from '../../document/box.ts';
import type { Ink } from '../../document/glyphs.ts';
import { type Matrix, mapBox, rotation } from '../matrix.ts';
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

/** What a glyph is to the order and spacing of a line. `RTL` and `LTR` are letters, and a `MARK` is a combining one. */
export const RTL = 0;
export const LTR = 1;
export const DIGIT = 2;
export const MARK = 3;
export const SPACE = 4;
export const OTHER = 5;

/** What a font says of one of its glyphs. */
export interface Shape {
  readonly code: number;
  /** The characters that the file gives it, or that were learnt for it; empty where there are none. */
  readonly characters: string;
  /** Those characters, or else the code itself. */
  readonly text: string;
  readonly kind: number;
  /** In ems: its advance, or as far as its ink reaches. */
  readonly width: number;
  readonly ink: Ink;
  /** Printable ASCII, which needs no second look. */
  readonly isPlain: boolean;
  readonly isLearnt: boolean;
  /** What it turned out to stand for, once it has been looked at. */
  identity: Identity | null;
  /** Its row in the table of shapes of the page being written, if that row is its own. */
  row: number;
}

export interface Identity {
  readonly text: string;
  readonly kind: number;
  readonly flags: number;
}

/** The file gives no character for the glyph that can be printed. */
export const UNKNOWN = 1;
/** Its letters were learnt, and are only the best guess. */
export const DOUBTFUL = 2;
/** A line is drawn through it. */
export const STRUCK = 4;
/** It is part of the letter of another glyph. */
export const PIECE = 8;

/** The glyph that stands for the space between two words, whether or not one was drawn. */
export const BLANK = 0;

/** A thread reads one page at a time, so the same memory serves for each. */
let buffer = new ArrayBuffer(0);

/**
 * The glyphs of the page being read. A glyph is an index into these columns, and is placed in its pen's level
 * coordinates.
 */
export class Glyphs {
  count = BLANK + 1;
  /** The characters that it stands for. */
  readonly text: string[];
  readonly pen: Pen[];
  readonly shape: Shape[];
  readonly kind: Uint8Array;
  readonly flags: Uint8Array;
  /** Its origin and the end of its advance; for a mark, the ends of its ink. */
  readonly left: Float64Array;
  readonly right: Float64Array;
  readonly baseline: Float64Array;
  /** The key of its line, counted from 1; 0 for none. */
  readonly line: Int32Array;

  constructor(capacity: number) {
    const size = capacity + this.count;
    this.text = new Array(size);
    this.pen = new Array(size);
    this.shape = new Array(size);
    if (buffer.byteLength < 30 * size) buffer = new ArrayBuffer(60 * size);
    new Uint8Array(buffer, 24 * size, 6 * size).fill(0);
    this.left = new Float64Array(buffer, 0, size);
    this.right = new Float64Array(buffer, 8 * size, size);
    this.baseline = new Float64Array(buffer, 16 * size, size);
    this.line = new Int32Array(buffer, 24 * size, size);
    this.kind = new Uint8Array(buffer, 28 * size, size);
    this.flags = new Uint8Array(buffer, 29 * size, size);
    this.text[BLANK] = ' ';
    this.kind.fill(SPACE);
  }

  relabel(glyph: number, text: string): void {
    this.text[glyph] = text;
    this.kind[glyph] = kindOf(text);
  }

  has(glyph: number, flag: number): boolean {
    return (this.flags[glyph]! & flag) !== 0;
  }

  set(glyph: number, flag: number, isOn: boolean): void {
    this.flags[glyph] = isOn ? this.flags[glyph]! | flag : this.flags[glyph]! & ~flag;
  }

  middleOf(glyph: number): number {
    return (this.left[glyph]! + this.right[glyph]!) / 2;
  }

  widthOf(glyph: number): number {
    return this.right[glyph]! - this.left[glyph]!;
  }

  /** Where its ink lies on the page, or where a letter's would if it has none. For before glyphs are identified. */
  boxOf(glyph: number): Box {
    const { size, em, angle } = this.pen[glyph]!;
    const own = this.inkOf(glyph);
    const ink = isInkless(own) ? { left: 0, right: this.widthOf(glyph) / em, top: LETTER_HEIGHT, bottom: 0 } : own;
    const x = this.left[glyph]!;
    const y = this.baseline[glyph]!;
    const box = {
      left: x + ink.left * em,
      top: y - ink.top * size,
      right: x + ink.right * em,
      bottom: y - ink.bottom * size,
    };
    return angle === 0 ? box : mapBox(rotation(angle), box);
  }

  /** As the page shows it. */
  inkOf(glyph: number): Ink {
    const { ink } = this.shape[glyph]!;
    const { fontScale, flipped } = this.pen[glyph]!;
    if (fontScale === 1 && !flipped) return ink;
    const [top, bottom] = flipped ? [-ink.bottom, -ink.top] : [ink.top, ink.bottom];
    return {
      left: ink.left / fontScale,
      right: ink.right / fontScale,
      top: top / fontScale,
      bottom: bottom / fontScale,
    };
  }
}

/** In ems: a shape lower than this shows nothing. */
export const NO_INK = 0.01;
const LETTER_HEIGHT = 0.7;

export const isInkless = ({ top, bottom }: Ink): boolean => top - bottom < NO_INK;

const RTL_LETTER = /(?=\p{L})[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/u;

export function kindOf(text: string): number {
  if (text === ' ') return SPACE;
  if (RTL_LETTER.test(text)) return RTL;
  if (/\p{L}/u.test(text)) return LTR;
  if (/\p{Nd}/u.test(text)) return DIGIT;
  return /^\p{M}+$/u.test(text) ? MARK : OTHER;
}
