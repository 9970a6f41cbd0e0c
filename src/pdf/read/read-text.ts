import { type Box, hundredths } from '../../document/box.ts';
import { groupBy } from '../../document/collections.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';
import type { Drawing } from './drawing.ts';
import type { Fonts } from './fonts.ts';
import { markGarbledFonts } from './garbled.ts';
import type { Glyph, Pen } from './glyph.ts';
import { identifyGlyphs } from './identify-glyphs.ts';
import { glyphsIn, type Run, readRuns } from './read-runs.ts';

/** In ems: the mean advance of a letter, and the most that any font's glyphs have. */
const USUAL_ADVANCE = 0.5;
const MAX_ADVANCE = 3;

/** A bitmap font can have a scale of its own, which PDFium does not tell: its size is then taken from its glyphs. */
function mendSizes(runs: readonly Run[]): void {
  const totals = new Map<Pen, { width: number; count: number }>();
  for (const { pen, glyphs } of runs) {
    if (pen.size > MAX_ADVANCE) continue;
    const total = totals.get(pen) ?? { width: 0, count: 0 };
    for (const glyph of glyphs) total.width += glyph.right - glyph.left;
    total.count += glyphs.length;
    totals.set(pen, total);
  }
  for (const [pen, { width, count }] of totals) {
    if (width / count < MAX_ADVANCE * pen.em) continue;
    pen.fontScale = width / count / USUAL_ADVANCE / pen.em;
    pen.em = hundredths(width / count / USUAL_ADVANCE);
    pen.size = pen.em;
  }
}

/** So many different letters, whose widths are within this ratio. */
const FIXED_PITCH = { letters: 5, spread: 1.08 };

/** A bitmap font has no name to go by, but a typewriter's letters are all as wide. */
function markMonospace(runs: readonly Run[]): void {
  const nameless = runs.filter(({ pen }) => pen.font.name === '');
  for (const [pen, own] of groupBy(nameless, (run) => run.pen)) {
    const letters = own.flatMap((run) => run.glyphs).filter((glyph) => /^[a-z]$/.test(glyph.text));
    const widths = [...new Map(letters.map((glyph) => [glyph.text, glyph.right - glyph.left])).values()];
    pen.monospace =
      widths.length >= FIXED_PITCH.letters && Math.max(...widths) < FIXED_PITCH.spread * Math.min(...widths);
  }
}

/** Invisible text is the OCR of a picture that it lies on, or the text of letters drawn as outlines; else a leftover. */
function withoutHiddenText(runs: Run[], images: readonly Box[]): Run[] {
  const hidden = runs.filter((run) => run.pen.invisible);
  if (hidden.length === 0 || 2 * glyphsIn(hidden) > glyphsIn(runs)) return runs;
  const onPicture = ({ left, baseline }: Glyph): boolean =>
    images.some((box) => box.left <= left && left <= box.right && box.top <= baseline && baseline <= box.bottom);
  return runs.filter(({ pen, glyphs }) => !pen.invisible || glyphs.some(onPicture));
}

/** The text that a page shows, with each glyph identified. */
export function readText(pdfium: Pdfium, fonts: Fonts, drawing: Drawing): Run[] {
  const runs = withoutHiddenText(readRuns(pdfium, fonts, drawing.texts), drawing.images);
  mendSizes(runs);
  markMonospace(runs);
  identifyGlyphs(runs);
  markGarbledFonts(runs);
  return runs;
}

const MIN_TURNED_SHARE = 0.7;
const MIN_TURNED_GLYPHS = 20;

/** The quarter turns clockwise that would set most of a page's text upright. */
export function turnOf(runs: readonly Run[]): number {
  if (runs.every(({ pen }) => pen.angle === 0)) return 0;
  const counts = [0, 270, 180, 90].map((angle) =>
    glyphsIn(runs.filter(({ pen }) => pen.angle === angle && !pen.watermark)),
  );
  const least = Math.max(MIN_TURNED_GLYPHS, MIN_TURNED_SHARE * counts.reduce((sum, count) => sum + count));
  return Math.max(
    0,
    counts.findIndex((count) => count >= least),
  );
}
