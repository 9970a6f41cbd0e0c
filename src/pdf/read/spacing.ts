import { BLANK, DIGIT, type Glyphs, LTR, type Pen, SPACE, STRUCK } from './glyph.ts';

/** In ems: the narrowest gap between words. */
export const WORD_GAP = 0.13;
/** In ems: the range of the gap between the letters of a letter-spaced word. */
const MIN_TRACKING = 0.07;
const MAX_TRACKING = 0.7;

/** In ems. A few letters this far apart are more likely variables, or the options of a question, so it takes more. */
const WORD_SPACE = 0.22;
const MIN_GAPS = { narrow: 3, wide: 5 };

/** In ems: the gap that letter-spacing puts between the letters from `start` on that share its pen. */
function trackingFrom({ pen: pens, kind, left, right }: Glyphs, line: readonly number[], start: number): number {
  const pen = pens[line[start]!]!;
  const gaps: number[] = [];
  let tight = 0;
  for (let index = start + 1; index < line.length && pens[line[index]!] === pen; index++) {
    const before = line[index - 1]!;
    const after = line[index]!;
    if (kind[before] !== LTR || kind[after] !== LTR) continue;
    const gap = (left[after]! - right[before]!) / pen.em;
    if (gap >= MIN_TRACKING) gaps.push(gap);
    else if (++tight > 1 + gaps.length / 4) return 0;
  }
  if (gaps.length < MIN_GAPS.narrow) return 0;
  const median = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0;
  return gaps.length >= (median < WORD_SPACE ? MIN_GAPS.narrow : MIN_GAPS.wide) && median < MAX_TRACKING ? median : 0;
}

/** In ems: the least room that a space between words leaves. */
const MIN_SPACE = 0.08;

/** A space that stands under a letter was only drawn to carry a mark. */
function parts(glyphs: Glyphs, space: number, before: number, after: number): boolean {
  const { left, pen } = glyphs;
  return (
    left[after]! - left[space]! > MIN_SPACE * pen[after]!.em &&
    left[space]! - left[before]! > 0.5 * glyphs.widthOf(before)
  );
}

/** The glyphs of a line, from left to right, with one `BLANK` between words and no other space. */
export function spaced(glyphs: Glyphs, line: readonly number[]): number[] {
  const { kind, left, flags } = glyphs;
  const result = new Array<number>(2 * line.length);
  let count = 0;
  let last = BLANK;
  let lastPen: Pen | undefined;
  let space = BLANK;
  let right = -Infinity;
  let tracking = 0;
  for (let index = 0; index < line.length; index++) {
    const glyph = line[index]!;
    if (kind[glyph] === SPACE) {
      if (!space || (last && !parts(glyphs, space, last, line[index + 1] ?? glyph))) space = glyph;
      continue;
    }
    const pen = glyphs.pen[glyph]!;
    if (lastPen) {
      const gap = (left[glyph]! - right) / Math.max(pen.em, lastPen.em) - tracking;
      // A correction may touch what it replaces, and a word has one style.
      const isCorrected =
        ((flags[glyph]! ^ flags[last]!) & STRUCK) !== 0 && Math.max(kind[glyph]!, kind[last]!) <= DIGIT;
      if (gap > WORD_GAP || isCorrected || (space && parts(glyphs, space, last, glyph))) result[count++] = BLANK;
    }
    if (pen !== lastPen) tracking = trackingFrom(glyphs, line, index);
    result[count++] = glyph;
    last = glyph;
    lastPen = pen;
    space = BLANK;
    if (glyphs.right[glyph]! > right) right = glyphs.right[glyph]!;
  }
  result.length = count;
  return result;
}
