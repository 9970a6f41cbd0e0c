import type { Direction } from '../../document/page.ts';

/** Right-to-left letter, left-to-right letter, digit, or neutral. */
type Kind = 'R' | 'L' | 'D' | 'N';

export const RTL_LETTER = /(?=\p{L})[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/u;
const LETTER = /\p{L}/u;
const DIGIT = /\p{Nd}/u;

export function kindOf(text: string): Kind {
  if (RTL_LETTER.test(text)) return 'R';
  if (LETTER.test(text)) return 'L';
  return DIGIT.test(text) ? 'D' : 'N';
}

/** Stretches that read from left to right in a right-to-left line: Latin phrases with their numbers, and numbers. */
const LTR_STRETCH = /D*L(?:[^R]*L)?(?:[.,]?D+| D+(?![ .,D]*R))*|D+(?:[.,]D+)*/g;
/** Stretches that read from right to left in a left-to-right line. */
const RTL_STRETCH = /R(?:[^L]*R)?/g;

function patternOf(items: readonly { readonly text: string }[]): string {
  return items
    .map(({ text }) => {
      const kind = kindOf(text);
      if (kind !== 'N') return kind;
      if (text === ' ') return ' ';
      return /^[.,:/٫٬]$/.test(text) ? '.' : 'N';
    })
    .join('');
}

function reverseStretches<T>(items: readonly T[], pattern: string, stretch: RegExp, turn: (part: T[]) => T[]): T[] {
  const result = [...items];
  for (const { index, 0: match } of pattern.matchAll(stretch)) {
    for (const [offset, item] of turn(result.slice(index, index + match.length)).entries())
      result[index + offset] = item;
  }
  return result;
}

/** Puts glyphs or words, given from left to right, in the order in which they are read. */
export function logicalOrder<T extends { readonly text: string }>(items: readonly T[], direction: Direction): T[] {
  const pattern = patternOf(items);
  if (direction === 'ltr') return reverseStretches(items, pattern, RTL_STRETCH, (part) => logicalOrder(part, 'rtl'));
  return reverseStretches(items, pattern, LTR_STRETCH, (part) => part.reverse()).reverse();
}
