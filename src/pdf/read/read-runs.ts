import type { Drawing, DrawnText } from '../drawing.ts';
import type { LearntLetters } from '../fonts/learnt.ts';
import { compose } from '../matrix.ts';
import { readShape } from './fonts.ts';
import type { Glyphs, Pen } from './glyph.ts';
import { Pens } from './pens.ts';

/** Glyphs of one drawn text: those from `start` up to `end`. */
export interface Run {
  readonly pen: Pen;
  readonly drawn: DrawnText;
  readonly start: number;
  readonly end: number;
}

export const glyphsIn = (runs: readonly Run[]): number => runs.reduce((sum, run) => sum + run.end - run.start, 0);

/** The first so many glyphs of some runs. */
export function glyphsOf(runs: readonly Run[], most = Infinity): number[] {
  const glyphs: number[] = [];
  for (const { start, end } of runs) {
    for (let glyph = start; glyph < end; glyph++) if (glyphs.push(glyph) === most) return glyphs;
  }
  return glyphs;
}

/** The runs, cut where glyphs are taken out. */
export function withoutGlyphs(runs: Run[], dropped: ReadonlySet<number>): Run[] {
  if (dropped.size === 0) return runs;
  const kept: Run[] = [];
  for (const { pen, drawn, start, end } of runs) {
    for (let from = start, glyph = start; glyph <= end; glyph++) {
      if (glyph < end && !dropped.has(glyph)) continue;
      if (glyph > from) kept.push({ pen, drawn, start: from, end: glyph });
      from = glyph + 1;
    }
  }
  return kept;
}

/** In ems: how far outside its window a glyph's origin can lie while the glyph still shows. */
const OVERHANG = 0.5;
/** In ems: where a glyph's origin lies from its place in a column of vertical writing, by PDF's defaults. */
const COLUMN_ORIGIN = { x: -0.5, y: -0.88 };

function place(glyphs: Glyphs, { codes, offsets }: Drawing, drawn: DrawnText, pen: Pen): void {
  const { matrix, fontSize } = drawn.style;
  const { a, b, c, d } = matrix;
  const { x: e, y: f } = drawn;
  const level = pen.levelling && compose({ a, b, c, d, e, f }, pen.levelling);
  const { font } = pen;
  const { shapes } = font;
  const { writesDown } = font.drawn;
  const { window } = drawn.setting;
  const reach = OVERHANG * pen.size;
  const em = (level ? level.a : a) * fontSize;
  const { text, kind, left: lefts, right, baseline, pen: pens, shape: glyphShapes } = glyphs;
  const minX = window.left - reach;
  const maxX = window.right + reach;
  const minY = window.top - reach;
  const maxY = window.bottom + reach;
  let glyph = glyphs.count;
  for (let index = drawn.start, { end } = drawn; index < end; index++) {
    const x = writesDown ? COLUMN_ORIGIN.x * fontSize : offsets[index]!;
    const y = writesDown ? COLUMN_ORIGIN.y * fontSize + offsets[index]! : 0;
    const across = a * x + c * y + e;
    const down = b * x + d * y + f;
    if (across <= minX || across >= maxX || down <= minY || down >= maxY) continue;
    const shape = shapes[codes[index]!] ?? readShape(font, codes[index]!);
    const left = level ? level.a * x + level.c * y + level.e : across;
    text[glyph] = shape.text;
    kind[glyph] = shape.kind;
    lefts[glyph] = left;
    right[glyph] = left + shape.width * em;
    baseline[glyph] = level ? level.b * x + level.d * y + level.f : down;
    pens[glyph] = pen;
    glyphShapes[glyph++] = shape;
  }
  glyphs.count = glyph;
}

/** Fills the columns with the glyphs that lie in their windows, and gives their runs in the order drawn. */
export function readRuns(glyphs: Glyphs, drawing: Drawing, letters: LearntLetters | undefined): Run[] {
  const pens = new Pens(letters);
  const runs: Run[] = [];
  let last: DrawnText | undefined;
  let pen: Pen | undefined;
  for (const drawn of drawing.texts) {
    if (!pen || drawn.style !== last?.style || drawn.setting.watermark !== pen.watermark)
      pen = pens.of(drawn.style, drawn.setting.watermark);
    last = drawn;
    const start = glyphs.count;
    place(glyphs, drawing, drawn, pen);
    if (glyphs.count > start) runs.push({ pen, drawn, start, end: glyphs.count });
  }
  return runs;
}
