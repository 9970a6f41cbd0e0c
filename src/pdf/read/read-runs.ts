import { mapRectangle, mapX, mapY, scratchBox } from '../pdfium/matrix.ts';
import type { Setting } from './drawing.ts';
import { type Glyph, type Ink, type Kind, kindOf, type Pen } from './glyph.ts';
import { penReader, type TextPage } from './pens.ts';

/** The glyphs of one text object. */
export interface Run extends Omit<Setting, 'watermark'> {
  readonly pen: Pen;
  glyphs: Glyph[];
}

export const glyphsIn = (runs: readonly Run[]): number => runs.reduce((sum, run) => sum + run.glyphs.length, 0);

const SPACE = 0x20;
const LINE_END_HYPHEN = 2;
/** In ems: how far outside its window a glyph's origin can lie while the glyph still shows. */
const OVERHANG = 0.5;

const KINDS: (Kind | undefined)[] = new Array(0x700).fill(undefined);

function kindOfCode(code: number, text: string): Kind {
  if (code >= KINDS.length) return kindOf(text);
  KINDS[code] ??= kindOf(text);
  return KINDS[code];
}

function shows({ window, pen }: Run, x: number, y: number): boolean {
  const reach = OVERHANG * pen.size;
  return x > window.left - reach && x < window.right + reach && y > window.top - reach && y < window.bottom + reach;
}

/** The text objects in the order drawn, with the characters that PDFium gives to each of their glyphs that shows. */
export function readRuns(textPage: TextPage, settings: ReadonlyMap<number, Setting>): Run[] {
  const { pdfium, handle, frame } = textPage;
  const { scratch } = pdfium;
  const { FPDFText_CountChars, FPDFText_GetUnicode, FPDFText_IsGenerated, FPDFText_GetTextObject } = pdfium.api;
  const { FPDFText_GetCharOrigin, FPDFText_GetLooseCharBox, FPDFText_IsHyphen } = pdfium.api;
  const readPen = penReader(textPage);
  const runs = new Map<number, Run>();
  let run: Run | undefined;
  let runObject = 0;
  let last: Glyph | undefined;

  for (let index = 0, count = FPDFText_CountChars(handle); index < count; index++) {
    const code = FPDFText_GetUnicode(handle, index);
    if (code <= SPACE && FPDFText_IsGenerated(handle, index)) continue;
    const object = FPDFText_GetTextObject(handle, index);
    if (!run || object !== runObject) {
      const setting = settings.get(object);
      if (!setting) continue;
      const { marking, watermark, window } = setting;
      run = runs.get(object) ?? { marking, window, pen: readPen(object, index, watermark), glyphs: [] };
      runs.set(object, run);
      runObject = object;
      last = run.glyphs.at(-1);
    }
    FPDFText_GetCharOrigin(handle, index, scratch, scratch + 8);
    const x = pdfium.double(0);
    const y = pdfium.double(1);
    if (!shows(run, mapX(frame.matrix, x, y), mapY(frame.matrix, x, y))) continue;

    const { pen } = run;
    const left = mapX(pen.level, x, y);
    const baseline = mapY(pen.level, x, y);
    FPDFText_GetLooseCharBox(handle, index, scratch);
    const { right } = scratchBox(pdfium, pen.level);
    const isHyphen = code === LINE_END_HYPHEN && FPDFText_IsHyphen(handle, index);
    const text = isHyphen ? '-' : String.fromCodePoint(code >>> 0 > 0x10ffff ? 0 : code);
    // The characters of one glyph share its origin and its box.
    if (last?.left === left && last.right === right && last.baseline === baseline) {
      last.text += text;
    } else {
      last = {
        text,
        kind: kindOfCode(code, text),
        left,
        right,
        baseline,
        pen,
        index,
        unknown: false,
        beforeLetter: null,
      };
      run.glyphs.push(last);
    }
  }
  const drawn: Run[] = [];
  for (const object of settings.keys()) {
    const found = runs.get(object);
    if (found?.glyphs.length) drawn.push(found);
  }
  return drawn;
}

export function readInk({ pdfium, handle }: TextPage, { index, pen, left, baseline }: Glyph): Ink {
  const { scratch } = pdfium;
  pdfium.api.FPDFText_GetCharBox(handle, index, scratch, scratch + 8, scratch + 16, scratch + 24);
  const box = mapRectangle(pen.level, pdfium.double(0), pdfium.double(2), pdfium.double(1), pdfium.double(3));
  return {
    left: (box.left - left) / pen.em,
    right: (box.right - left) / pen.em,
    top: (baseline - box.top) / pen.size,
    bottom: (baseline - box.bottom) / pen.size,
  };
}
