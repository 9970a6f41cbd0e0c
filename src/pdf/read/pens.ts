import { hundredths } from '../../document/box.ts';
import { type Matrix, rotation } from '../pdfium/matrix.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';
import type { Fonts } from './fonts.ts';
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

/** A page with more pens than this is an OCR layer that scales each word, and there is little to share. */
const MAX_SHARED_PENS = 64;

/** The pens of one page. */
export class Pens {
  readonly #pdfium: Pdfium;
  readonly #fonts: Fonts;
  readonly #shared: Pen[] = [];

  constructor(pdfium: Pdfium, fonts: Fonts) {
    this.#pdfium = pdfium;
    this.#fonts = fonts;
  }

  /** The pen of a text object, given the map from its own coordinates to the page's. */
  of(object: number, { a, b, c, d }: Matrix, fontSize: number, watermark: boolean): Pen {
    const pdfium = this.#pdfium;
    const { api, scratch } = pdfium;
    const font = this.#fonts.get(api.FPDFTextObj_GetFont(object));
    // The font size alone says little: InDesign sets it to 1 and scales the matrix.
    const stretch = Math.sqrt(a * a + b * b) || 1;
    const height = (b * c - a * d) / stretch;
    const size = hundredths(Math.abs(fontSize * height)) || LEAST_SIZE;
    const em = hundredths(Math.abs(fontSize * stretch)) || LEAST_SIZE;
    const angle = snappedAngle(a * fontSize, b * fontSize);
    const flipped = height < 0;
    const mode = api.FPDFTextObj_GetTextRenderMode(object);
    const painted = api.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const colour = painted ? (pdfium.uint(0) << 16) | (pdfium.uint(1) << 8) | pdfium.uint(2) : 0;
    const bold = font.bold || mode === FILL_AND_STROKE;
    const italic = font.italic || Math.abs((a * c + b * d) / stretch / height) > MIN_SLANT;
    const invisible = mode === INVISIBLE || (painted !== 0 && pdfium.uint(3) === 0);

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
