import { forEachCode } from '../pdfium/internals.ts';
import { compose, mapX, mapY, scratchMatrix } from '../pdfium/matrix.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';
import type { DrawnText } from './drawing.ts';
import type { Fonts } from './fonts.ts';
import type { Glyph, Pen } from './glyph.ts';
import type { Marking } from './marks.ts';
import { Pens } from './pens.ts';

/** The glyphs of one text object. */
export interface Run {
  readonly pen: Pen;
  readonly marking: Marking;
  readonly glyphs: Glyph[];
}

export const glyphsIn = (runs: readonly Run[]): number => runs.reduce((sum, run) => sum + run.glyphs.length, 0);

/** In ems: how far outside its window a glyph's origin can lie while the glyph still shows. */
const OVERHANG = 0.5;
/** In ems: where a glyph's origin lies from its place in a column of vertical writing, by PDF's defaults. */
const COLUMN_ORIGIN = { x: -0.5, y: -0.88 };

function readRun(pdfium: Pdfium, { object, toPage, setting }: DrawnText, pens: Pens): Run {
  const { api, scratch } = pdfium;
  api.FPDFTextObj_GetFontSize(object, scratch);
  const fontSize = pdfium.float(0);
  api.FPDFPageObj_GetMatrix(object, scratch);
  const shown = compose(scratchMatrix(pdfium), toPage);
  const pen = pens.of(object, shown, fontSize, setting.watermark);
  const level = pen.levelling ? compose(shown, pen.levelling) : shown;
  const { font } = pen;
  const { window } = setting;
  const reach = OVERHANG * pen.size;
  const em = level.a * fontSize;
  const glyphs: Glyph[] = [];

  forEachCode(pdfium, object, (code, offset) => {
    const x = font.writesDown ? COLUMN_ORIGIN.x * fontSize : offset;
    const y = font.writesDown ? COLUMN_ORIGIN.y * fontSize + offset : 0;
    const across = mapX(shown, x, y);
    const down = mapY(shown, x, y);
    if (across <= window.left - reach || across >= window.right + reach) return;
    if (down <= window.top - reach || down >= window.bottom + reach) return;
    const shape = font.shapeOf(code);
    const left = mapX(level, x, y);
    glyphs.push({
      text: shape.text,
      kind: shape.kind,
      left,
      right: left + shape.width * em,
      baseline: mapY(level, x, y),
      pen,
      shape,
      unknown: false,
      beforeLetter: null,
    });
  });
  return { pen, marking: setting.marking, glyphs };
}

/** The text objects in the order drawn, each with those of its glyphs that show. */
export function readRuns(pdfium: Pdfium, fonts: Fonts, texts: readonly DrawnText[]): Run[] {
  const pens = new Pens(pdfium, fonts);
  return texts.map((text) => readRun(pdfium, text, pens)).filter(({ glyphs }) => glyphs.length > 0);
}
