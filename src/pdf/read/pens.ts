import { hundredths } from '../../document/box.ts';
import type { DrawnText, TextStyle } from '../drawing.ts';
import type { LearntLetters } from '../fonts/learnt.ts';
import { rotation } from '../matrix.ts';
import { fontOf } from './fonts.ts';
import type { Pen } from './glyph.ts';

const FILL_AND_STROKE = 2;
const INVISIBLE = 3;
/** Text this close to a quarter turn is read as lying on it: the OCR layer of a scan is seldom quite level. */
const SNAP_DEGREES = 4;
/** The slant from which upright letters pass for italics. */
const MIN_SLANT = 0.15;
/** In points. Lengths are divided by a size, so none is 0. */
const LEAST_SIZE = 0.01;

function snappedAngle(x: number, y: number): number {
  if (y === 0 && x > 0) return 0;
  const degrees = (Math.atan2(y, x) * 180) / Math.PI;
  const quarter = Math.round(degrees / 90) * 90;
  return ((Math.abs(degrees - quarter) <= SNAP_DEGREES ? quarter : Math.round(degrees)) + 360) % 360;
}

/** Smaller diagonal text is the label of a figure, and text at a slight tilt is a playful heading. */
const WATERMARK = { size: 24, degrees: 20 };

const isLargeAndDiagonal = (angle: number, size: number): boolean =>
  size >= WATERMARK.size && angle % 90 >= WATERMARK.degrees && angle % 90 <= 90 - WATERMARK.degrees;

export const drawsWatermark = ({ watermark, angle, size }: Pen): boolean =>
  watermark || isLargeAndDiagonal(angle, size);

export function isWatermark({ style: { fontSize, matrix }, setting }: DrawnText): boolean {
  const angle = snappedAngle(matrix.a * fontSize, matrix.b * fontSize);
  return setting.watermark || isLargeAndDiagonal(angle, Math.abs(fontSize) * Math.hypot(matrix.c, matrix.d));
}

/** A page with more pens than this is an OCR layer that scales each word, and there is little to share. */
const MAX_SHARED_PENS = 64;

/** The pens of one page. */
export class Pens {
  readonly #letters: LearntLetters | undefined;
  readonly #shared: Pen[] = [];

  constructor(letters?: LearntLetters) {
    this.#letters = letters;
  }

  of(style: TextStyle, watermark: boolean): Pen {
    const { fontSize, mode, colour } = style;
    const { a, b, c, d } = style.matrix;
    const font = fontOf(style.font, this.#letters);
    // The font size alone says little: InDesign sets it to 1 and scales the matrix.
    const stretch = Math.sqrt(a * a + b * b) || 1;
    const height = (b * c - a * d) / stretch;
    const size = hundredths(Math.abs(fontSize * height)) || LEAST_SIZE;
    const em = hundredths(Math.abs(fontSize * stretch)) || LEAST_SIZE;
    const angle = snappedAngle(a * fontSize, b * fontSize);
    const flipped = height < 0;
    const bold = font.bold || mode === FILL_AND_STROKE;
    const italic = font.italic || Math.abs((a * c + b * d) / stretch / height) > MIN_SLANT;
    const invisible = mode === INVISIBLE || style.opacity < 1 / 255;

    for (const pen of this.#shared) {
      if (pen.font !== font || pen.size !== size || pen.em !== em || pen.angle !== angle) continue;
      if (pen.colour !== colour || pen.bold !== bold || pen.italic !== italic || pen.flipped !== flipped) continue;
      if (pen.invisible === invisible && pen.watermark === watermark) return pen;
    }
    const pen: Pen = {
      font,
      size,
      em,
      fontScale: 1,
      angle,
      levelling: angle === 0 ? null : rotation(-angle),
      flipped,
      colour,
      bold,
      italic,
      monospace: font.monospace,
      invisible,
      watermark,
      garbled: false,
    };
    if (this.#shared.length < MAX_SHARED_PENS) this.#shared.push(pen);
    return pen;
  }
}
