import type { Glyph } from './glyph.ts';

/** In ems: the narrowest gap between words. */
const WORD_GAP = 0.13;
/** In ems: the range of the gap between the letters of a letter-spaced word. */
const MIN_TRACKING = 0.07;
const MAX_TRACKING = 0.7;

/** In ems. A few letters this far apart are more likely variables, or the options of a question, so it takes more. */
const WORD_SPACE = 0.22;
const MIN_GAPS = { narrow: 3, wide: 5 };

/** In ems: the gap that letter-spacing puts between the letters from `start` on that share its pen. */
function trackingFrom(glyphs: readonly Glyph[], start: number): number {
  const { pen } = glyphs[start] as Glyph;
  const gaps: number[] = [];
  let tight = 0;
  for (let index = start + 1; glyphs[index]?.pen === pen; index++) {
    const [before, after] = [glyphs[index - 1] as Glyph, glyphs[index] as Glyph];
    if (before.kind !== 'L' || after.kind !== 'L') continue;
    const gap = (after.left - before.right) / pen.em;
    if (gap >= MIN_TRACKING) gaps.push(gap);
    else if (++tight > 1 + gaps.length / 4) return 0;
  }
  const median = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0;
  return gaps.length >= (median < WORD_SPACE ? MIN_GAPS.narrow : MIN_GAPS.wide) && median < MAX_TRACKING ? median : 0;
}

/** In ems: the least room that a space between words leaves. */
const MIN_SPACE = 0.08;

/** A space that stands under a letter was only drawn to carry a mark. */
function parts(space: Glyph, before: Glyph, after: Glyph): boolean {
  return (
    after.left - space.left > MIN_SPACE * after.pen.em && space.left - before.left > 0.5 * (before.right - before.left)
  );
}

/** The glyphs of a line, from left to right, with one space between words and no other. */
export function spaced(glyphs: readonly Glyph[]): Glyph[] {
  const result: Glyph[] = [];
  let last: Glyph | undefined;
  let space: Glyph | undefined;
  let blank: Glyph | undefined;
  let right = -Infinity;
  let tracking = 0;
  for (let index = 0; index < glyphs.length; index++) {
    const glyph = glyphs[index] as Glyph;
    if (glyph.kind === ' ') {
      if (!space || (last && !parts(space, last, glyphs[index + 1] ?? glyph))) space = glyph;
      continue;
    }
    if (last) {
      const gap = (glyph.left - right) / Math.max(glyph.pen.em, last.pen.em) - tracking;
      if (gap > WORD_GAP || (space && parts(space, last, glyph))) {
        blank ??= { ...glyph, text: ' ', kind: ' ' };
        result.push(blank);
      } else if (glyph.beforeLetter && last.kind === 'R') glyph.text = glyph.beforeLetter + glyph.text.slice(1);
    }
    if (glyph.pen !== last?.pen) tracking = trackingFrom(glyphs, index);
    result.push(glyph);
    last = glyph;
    space = undefined;
    right = Math.max(right, glyph.right);
  }
  return result;
}
