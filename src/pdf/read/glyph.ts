import type { Matrix } from '../pdfium/matrix.ts';
import type { Font } from './fonts.ts';
import type { Marking } from './marks.ts';

/** How one text object is set. */
export interface Pen extends Marking {
  readonly font: Font;
  /** In points, as shown. */
  readonly size: number;
  /** Points along the baseline to the em: the size, unless the text is squeezed or stretched. */
  readonly em: number;
  /** Whole degrees clockwise from the page's horizontal, 0 to 359. */
  readonly angle: number;
  /** From PDF's coordinates to those of the page turned so that this text is level. */
  readonly level: Matrix;
  readonly colour: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly invisible: boolean;
}

/** One shape on the page and the characters that it stands for, placed in its pen's level coordinates. */
export interface Glyph {
  text: string;
  left: number;
  right: number;
  readonly baseline: number;
  readonly pen: Pen;
  /** An accent or tashkeel, to be set on a letter; then `left` and `right` are those of its ink. */
  mark: boolean;
  /** The file does not say which character this is. */
  unmapped: boolean;
}
