import type { Frame } from '../pdfium/frame.ts';
import { compose, rotation, scratchMatrix } from '../pdfium/matrix.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';
import type { Fonts } from './fonts.ts';
import type { Pen } from './glyph.ts';
import { hundredths } from './words.ts';

const FILL_AND_STROKE = 2;
const INVISIBLE = 3;
/** Text this close to a quarter turn is read as lying on it: the OCR layer of a scan is seldom quite level. */
const SNAP_DEGREES = 4;
/** The slant from which upright letters pass for italics. */
const MIN_SLANT = 0.15;

/** What is needed to read the text of a loaded page. */
export interface TextPage {
  readonly pdfium: Pdfium;
  /** The FPDF_TEXTPAGE. */
  readonly handle: number;
  readonly frame: Frame;
  readonly fonts: Fonts;
}

function snappedAngle(x: number, y: number): number {
  if (y === 0 && x > 0) return 0;
  const degrees = (Math.atan2(y, x) * 180) / Math.PI;
  const quarter = Math.round(degrees / 90) * 90;
  return ((Math.abs(degrees - quarter) <= SNAP_DEGREES ? quarter : Math.round(degrees)) + 360) % 360;
}

/** A page with more pens than this is an OCR layer that scales each word, and there is little to share. */
const MAX_SHARED_PENS = 64;

/** Returns a reader of the pen of a text object, given the index of one of its characters. */
export function penReader({
  pdfium,
  handle,
  frame,
  fonts,
}: TextPage): (object: number, index: number, watermark: boolean) => Pen {
  const { api, scratch } = pdfium;
  const pens: Pen[] = [];
  return (object, index, watermark) => {
    const font = fonts.get(api.FPDFTextObj_GetFont(object));
    // The font size alone says little: InDesign sets it to 1 and scales the matrix.
    const fontSize = api.FPDFText_GetFontSize(handle, index);
    api.FPDFText_GetMatrix(handle, index, scratch);
    const { a, b, c, d } = compose(scratchMatrix(pdfium), frame.matrix);
    const stretch = Math.sqrt(a * a + b * b) || 1;
    const height = (b * c - a * d) / stretch;
    const size = hundredths(Math.abs(fontSize * height)) || 0.01;
    const em = hundredths(Math.abs(fontSize * stretch)) || 0.01;
    const angle = snappedAngle(a * fontSize, b * fontSize);
    const mode = api.FPDFTextObj_GetTextRenderMode(object);
    const painted = api.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const colour = painted ? (pdfium.uint(0) << 16) | (pdfium.uint(1) << 8) | pdfium.uint(2) : 0;
    const bold = font.bold || mode === FILL_AND_STROKE;
    const italic = font.italic || Math.abs((a * c + b * d) / stretch / height) > MIN_SLANT;
    const invisible = mode === INVISIBLE || (painted !== 0 && pdfium.uint(3) === 0);

    for (const pen of pens) {
      if (pen.font !== font || pen.size !== size || pen.em !== em || pen.angle !== angle || pen.colour !== colour)
        continue;
      if (pen.bold === bold && pen.italic === italic && pen.invisible === invisible && pen.watermark === watermark)
        return pen;
    }
    const level = angle === 0 ? frame.matrix : compose(frame.matrix, rotation(-angle));
    const pen = {
      font,
      size,
      em,
      angle,
      level,
      colour,
      bold,
      italic,
      monospace: font.monospace,
      invisible,
      watermark,
      garbled: false,
    };
    if (pens.length < MAX_SHARED_PENS) pens.push(pen);
    return pen;
  };
}
