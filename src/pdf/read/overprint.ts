import type { Glyph } from './glyph.ts';
import type { Run } from './read-runs.ts';

/** In ems: how far a shadow or a second impression lies from its letter. */
const MAX_OVERPRINT_SHIFT = 0.14;
/** Two narrow letters, as in "ll", stand that close too, but a whole width apart. */
const MAX_SHIFT_OF_WIDTH = 0.6;
/** Shares of the first glyph's width and size: how far a text may lie from the one that it covers. */
const MAX_COVER_SHIFT = 0.4;

function repeats(glyph: Glyph, earlier: Glyph | undefined): boolean {
  if (earlier?.text !== glyph.text) return false;
  const shift = Math.min(MAX_OVERPRINT_SHIFT * glyph.pen.em, MAX_SHIFT_OF_WIDTH * (earlier.right - earlier.left));
  return (
    glyph.left - earlier.left <= shift &&
    Math.abs(glyph.baseline - earlier.baseline) <= MAX_OVERPRINT_SHIFT * glyph.pen.size
  );
}

/** Text that is printed twice, for a shadow or for boldness, once. */
export function withoutOverprint(glyphs: readonly Glyph[]): Glyph[] {
  let last: Glyph | undefined;
  let beforeLast: Glyph | undefined;
  return glyphs.filter((glyph) => {
    if (repeats(glyph, last) || repeats(glyph, beforeLast)) return false;
    beforeLast = last;
    last = glyph;
    return true;
  });
}

function covers(run: Run, under: Run): boolean {
  const [first, other] = [run.glyphs[0] as Glyph, under.glyphs[0] as Glyph];
  if (first.text !== other.text || first.kind === 'M' || run.glyphs.length !== under.glyphs.length) return false;
  const isNear =
    Math.abs(first.left - other.left) < MAX_COVER_SHIFT * (first.right - first.left) &&
    Math.abs(first.baseline - other.baseline) < MAX_COVER_SHIFT * run.pen.size;
  return (
    isNear &&
    run.pen.angle === under.pen.angle &&
    run.glyphs.every((glyph, index) => glyph.text === under.glyphs[index]?.text)
  );
}

/** Without the text that is drawn again straight away, as a page number is over a master page's own. */
export const withoutCovered = (runs: readonly Run[]): Run[] =>
  runs.filter((run, index) => index === runs.length - 1 || !covers(runs[index + 1] as Run, run));
