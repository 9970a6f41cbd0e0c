import { hundredths } from '../../document/box.ts';
import { groupBy } from '../../document/collections.ts';
import type { Glyphs } from './glyph.ts';
import { glyphsIn, glyphsOf, type Run } from './read-runs.ts';

/** In ems: the mean advance of a letter, and the most that any font's glyphs have. */
const USUAL_ADVANCE = 0.5;
const MAX_ADVANCE = 3;

/** A font can have a scale of its own, which PDFium does not tell: its size is then taken from its glyphs. */
export function mendSizes(glyphs: Glyphs, runs: readonly Run[]): void {
  for (const { pen } of runs) {
    const scale = pen.font.learnt?.scale ?? 1;
    if (scale === 1 || pen.fontScale !== 1) continue;
    pen.fontScale = scale;
    pen.em = hundredths(scale * pen.em);
    pen.size = hundredths(scale * pen.size);
  }
  const tiny = runs.filter(({ pen }) => pen.size <= MAX_ADVANCE);
  for (const [pen, own] of groupBy(tiny, (run) => run.pen)) {
    const advance = glyphsOf(own).reduce((sum, glyph) => sum + glyphs.widthOf(glyph), 0) / glyphsIn(own);
    if (advance < MAX_ADVANCE * pen.em) continue;
    pen.fontScale = advance / USUAL_ADVANCE / pen.em;
    pen.em = hundredths(advance / USUAL_ADVANCE);
    pen.size = pen.em;
  }
}

/** So many different letters, whose widths are within this ratio. */
const FIXED_PITCH = { letters: 5, spread: 1.08 };

const isSmallLetter = (text: string): boolean => text >= 'a' && text <= 'z';

/** A bitmap font has no name to go by, but a typewriter's letters are all as wide. */
export function markMonospace(glyphs: Glyphs, runs: readonly Run[]): void {
  const nameless = runs.filter(({ pen }) => pen.font.name === '');
  for (const [pen, own] of groupBy(nameless, (run) => run.pen)) {
    const letters = glyphsOf(own).filter((glyph) => glyphs.shape[glyph]!.isPlain && isSmallLetter(glyphs.text[glyph]!));
    const widths = [...new Map(letters.map((glyph) => [glyphs.text[glyph], glyphs.widthOf(glyph)])).values()];
    pen.monospace =
      widths.length >= FIXED_PITCH.letters && Math.max(...widths) < FIXED_PITCH.spread * Math.min(...widths);
  }
}
