import type { Direction } from '../../document/page.ts';
import { DIGIT, type Glyphs, LTR, OTHER, RTL } from './glyph.ts';

/** Glyphs, or the letters that OCR has read. */
type Letters = Pick<Glyphs, 'kind' | 'text'>;

/**
 * Stretches that read from left to right in a right-to-left line: Latin phrases, and numbers. A number to the right
 * of a Latin word belongs to it, unless it opens the line.
 */
const LTR_STRETCH = /D*L(?:[^R]*L)?(?:\.?D+| D+(?![ .D]*$))*\+*|D+(?:\.D+)*%?/g;
/** Stretches that read from right to left in a left-to-right line. */
const RTL_STRETCH = /R(?:[^L]*R)?/g;

/** The patterns' letter for each kind of glyph, in the order of the kinds. */
const KINDS = 'RLDM N';
const SIGNS = new Map([...[...'.,:/٫٬'].map((sign) => [sign, '.'] as const), ['+', '+'], ['%', '%']]);

function symbolsOf({ kind, text }: Letters, line: readonly number[]): string {
  const symbols = line.map((glyph) =>
    kind[glyph] === OTHER ? (SIGNS.get(text[glyph]!) ?? 'N').charCodeAt(0) : KINDS.charCodeAt(kind[glyph]!),
  );
  return Buffer.from(symbols).toString('latin1');
}

/** Puts glyphs, given from left to right, in the order in which they are read. */
export function logicalOrder(glyphs: Letters, line: readonly number[], direction: Direction): number[] {
  const { kind } = glyphs;
  const isRtl = direction === 'rtl';
  const result = line.slice();
  if (line.some((glyph) => (isRtl ? kind[glyph] === LTR || kind[glyph] === DIGIT : kind[glyph] === RTL))) {
    const symbols = symbolsOf(glyphs, line);
    const pattern = isRtl ? LTR_STRETCH : RTL_STRETCH;
    // `matchAll` would copy the pattern for each line.
    for (let match = pattern.exec(symbols); match; match = pattern.exec(symbols)) {
      const { index } = match;
      const stretch = line.slice(index, pattern.lastIndex);
      const turned = isRtl ? stretch.reverse() : logicalOrder(glyphs, stretch, 'rtl');
      for (let offset = 0; offset < turned.length; offset++) result[index + offset] = turned[offset]!;
    }
  }
  return isRtl ? result.reverse() : result;
}

/** How many letters of each direction there are. */
export function countLetters({ kind }: Letters, line: readonly number[]): Record<Direction, number> {
  let rtl = 0;
  let ltr = 0;
  for (let index = 0; index < line.length; index++) {
    if (kind[line[index]!] === RTL) rtl++;
    else if (kind[line[index]!] === LTR) ltr++;
  }
  return { rtl, ltr };
}

/** On a right-to-left page only a line of left-to-right letters alone runs the other way. */
export function directionOf({ rtl, ltr }: Record<Direction, number>, page: Direction): Direction {
  return rtl > ltr || (page === 'rtl' && (rtl > 0 || ltr === 0)) ? 'rtl' : 'ltr';
}
