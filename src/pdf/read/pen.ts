import type { Frame } from '../pdfium/frame.ts';
import { compose, rotation, scratchMatrix } from '../pdfium/matrix.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';
import type { Fonts } from './fonts.ts';
import type { Pen } from './glyph.ts';
import { type Marking, UNMARKED } from './marks.ts';

const FILL_AND_STROKE = 2;
const INVISIBLE = 3;
/** Text this close to a quarter turn is read as lying on it: the OCR layer of a scan is seldom quite level. */
const SNAP_DEGREES = 4;
/** The slant from which upright letters pass for italics. */
const MIN_SLANT = 0.15;

/** What is needed to read the text of a loaded page. */
export interface TextContext {
  readonly pdfium: Pdfium;
  /** The FPDF_TEXTPAGE. */
  readonly textPage: number;
  readonly frame: Frame;
  readonly fonts: Fonts;
  readonly markings: ReadonlyMap<number, Marking>;
}

function snappedAngle(x: number, y: number): number {
  const degrees = (Math.atan2(y, x) * 180) / Math.PI;
  const quarter = Math.round(degrees / 90) * 90;
  return ((Math.abs(degrees - quarter) <= SNAP_DEGREES ? quarter : Math.round(degrees)) + 360) % 360;
}

/** The pen of the text object that holds the character at `index`. */
export function readPen({ pdfium, textPage, frame, fonts, markings }: TextContext, object: number, index: number): Pen {
  const { api, scratch } = pdfium;
  const font = fonts.get(api.FPDFTextObj_GetFont(object));
  // The font size alone says little: InDesign sets it to 1 and scales the matrix.
  const fontSize = api.FPDFText_GetFontSize(textPage, index);
  api.FPDFText_GetMatrix(textPage, index, scratch);
  const { a, b, c, d } = compose(scratchMatrix(pdfium), frame.matrix);
  const stretch = Math.sqrt(a * a + b * b) || 1;
  const height = (b * c - a * d) / stretch;
  const angle = snappedAngle(a * fontSize, b * fontSize);
  const mode = api.FPDFTextObj_GetTextRenderMode(object);
  const painted = api.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12);
  const { watermark, actualText } = markings.get(object) ?? UNMARKED;
  return {
    font,
    size: Math.abs(fontSize * height),
    em: Math.abs(fontSize * stretch),
    angle,
    level: angle === 0 ? frame.matrix : compose(frame.matrix, rotation(-angle)),
    colour: painted ? (pdfium.uint(0) << 16) | (pdfium.uint(1) << 8) | pdfium.uint(2) : 0,
    bold: font.bold || mode === FILL_AND_STROKE,
    italic: font.italic || Math.abs((a * c + b * d) / stretch / height) > MIN_SLANT,
    invisible: mode === INVISIBLE || (painted !== 0 && pdfium.uint(3) === 0),
    watermark,
    actualText,
  };
}
