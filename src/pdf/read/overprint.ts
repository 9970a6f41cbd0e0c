import { type Glyphs, MARK } from './glyph.ts';
import type { Run } from './read-runs.ts';

/** In ems: how far a shadow or a second impression lies from its letter. */
const MAX_OVERPRINT_SHIFT = 0.14;
/** Two narrow letters, as in "ll", stand that close too, but a whole width apart. */
const MAX_SHIFT_OF_WIDTH = 0.6;
/** Shares of the first glyph's width and size: how far a text may lie from the one that it covers. */
const MAX_COVER_SHIFT = 0.4;

function repeats(glyphs: Glyphs, glyph: number, earlier: number): boolean {
  const { left, baseline } = glyphs;
  const step = left[glyph]! - left[earlier]!;
  if (step > MAX_SHIFT_OF_WIDTH * glyphs.widthOf(earlier) || glyphs.text[earlier] !== glyphs.text[glyph]) return false;
  const { em, size } = glyphs.pen[glyph]!;
  return (
    step <= MAX_OVERPRINT_SHIFT * em && Math.abs(baseline[glyph]! - baseline[earlier]!) <= MAX_OVERPRINT_SHIFT * size
  );
}

/** Whether any glyph of a line stands on the one before it, as a second impression or an accent does. */
export function isCrowded({ left, right }: Glyphs, line: readonly number[]): boolean {
  for (let index = 1; index < line.length; index++) {
    const before = line[index - 1]!;
    const glyph = line[index]!;
    if (left[glyph]! - left[before]! <= MAX_SHIFT_OF_WIDTH * (right[before]! - left[before]!)) return true;
    if (left[glyph]! + right[glyph]! < 2 * right[before]!) return true;
  }
  return false;
}

/** Leaves text that is printed twice, for a shadow or for boldness, once in its line. */
export function removeOverprint(glyphs: Glyphs, line: number[]): void {
  let kept = 1;
  for (let index = 1; index < line.length; index++) {
    const glyph = line[index]!;
    if (repeats(glyphs, glyph, line[kept - 1]!) || (kept > 1 && repeats(glyphs, glyph, line[kept - 2]!))) continue;
    line[kept++] = glyph;
  }
  if (kept < line.length) line.length = kept;
}

function covers(glyphs: Glyphs, run: Run, under: Run): boolean {
  const { text, left, baseline } = glyphs;
  const first = run.start;
  const other = under.start;
  const isNear =
    Math.abs(left[first]! - left[other]!) < MAX_COVER_SHIFT * glyphs.widthOf(first) &&
    Math.abs(baseline[first]! - baseline[other]!) < MAX_COVER_SHIFT * run.pen.size;
  if (!isNear || glyphs.kind[first] === MARK || run.pen.angle !== under.pen.angle) return false;
  if (run.end - first !== under.end - other) return false;
  for (let glyph = first; glyph < run.end; glyph++) if (text[glyph] !== text[glyph - first + other]) return false;
  return true;
}

/** Without the text that is drawn again straight away, as a page number is over a master page's own. */
export const withoutCovered = (glyphs: Glyphs, runs: readonly Run[]): Run[] =>
  runs.filter((run, index) => index === runs.length - 1 || !covers(glyphs, runs[index + 1]!, run));
