import type { Direction } from '../../document/page.ts';
import type { Kind } from './glyph.ts';

interface Item {
  readonly text: string;
  readonly kind: Kind;
}

/**
 * Stretches that read from left to right in a right-to-left line: Latin phrases, and numbers. A number to the right
 * of a Latin word belongs to it, unless it opens the line.
 */
const LTR_STRETCH = /D*L(?:[^R]*L)?(?:\.?D+| D+(?![ .D]*$))*\+*|D+(?:\.D+)*%?/g;
/** Stretches that read from right to left in a left-to-right line. */
const RTL_STRETCH = /R(?:[^L]*R)?/g;

function symbolOf({ kind, text }: Item): string {
  if (kind !== 'N') return kind;
  return /^[.,:/٫٬]$/.test(text) ? '.' : /^[+%]$/.test(text) ? text : 'N';
}

function turnStretches<T extends Item>(items: readonly T[], stretch: RegExp, turn: (part: T[]) => T[]): T[] {
  const result = [...items];
  for (const { index, 0: match } of items.map(symbolOf).join('').matchAll(stretch)) {
    for (const [offset, item] of turn(result.slice(index, index + match.length)).entries())
      result[index + offset] = item;
  }
  return result;
}

/** Puts glyphs or words, given from left to right, in the order in which they are read. */
export function logicalOrder<T extends Item>(items: readonly T[], direction: Direction): T[] {
  if (direction === 'ltr') return turnStretches(items, RTL_STRETCH, (part) => logicalOrder(part, 'rtl'));
  return turnStretches(items, LTR_STRETCH, (part) => part.reverse()).reverse();
}

/** How many letters of each direction there are. */
export function countLetters(items: readonly Item[], counts = { rtl: 0, ltr: 0 }): Record<Direction, number> {
  for (const { kind } of items) {
    if (kind === 'R') counts.rtl++;
    else if (kind === 'L') counts.ltr++;
  }
  return counts;
}

/** On a right-to-left page only a line of left-to-right letters alone runs the other way. */
export function directionOf({ rtl, ltr }: Record<Direction, number>, page: Direction): Direction {
  return rtl > ltr || (page === 'rtl' && (rtl > 0 || ltr === 0)) ? 'rtl' : 'ltr';
}
