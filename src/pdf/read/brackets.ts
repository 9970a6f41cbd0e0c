import type { Word } from '../../document/page.ts';

const PAIRS = ['()', '[]', '{}', '«»', '﴿﴾', '‹›'];
const ANY_BRACKET = /[()[\]{}«»﴿﴾‹›]/;

/** 1 where the spaces around a bracket say that it opens, -1 where they say that it closes, otherwise 0. */
function leaning(text: string, at: number): number {
  const freeBefore = /^\s?$/.test(text[at - 1] ?? '');
  const freeAfter = /^[\s.,:;!?،؛؟]?$/.test(text[at + 1] ?? '');
  if (freeBefore && freeAfter) return at === 0 ? 1 : at >= text.length - 2 ? -1 : 0;
  return Number(freeBefore) - Number(freeAfter);
}

function isNested(brackets: readonly string[], open: string): boolean {
  let depth = 0;
  for (const bracket of brackets) {
    depth += bracket === open ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}

function facePair(text: string, [open = '', close = '']: string): string {
  if (!text.includes(open) && !text.includes(close)) return text;
  const units = text.split('');
  const places = units.flatMap((unit, at) => (unit === open || unit === close ? [at] : []));
  const leanings = places.map((at) => leaning(text, at));
  const brackets = places.map((at) => text[at] ?? '');
  if (leanings[0] !== -1 && isNested(brackets, open)) return text;
  let depth = 0;
  for (const [index, at] of places.entries()) {
    const [own = 0, next = 0] = leanings.slice(index, index + 2);
    const left = places.length - index;
    const doubled = places[index - 1] === at - 1 && (units[at - 1] === open || depth > 0);
    let opens: boolean;
    if (doubled && left > 1) opens = units[at - 1] === open;
    else if (depth > 0) opens = own > 0 && left > depth;
    else opens = own >= 0 || (left % 2 === 0 && next <= 0);
    units[at] = opens ? open : close;
    depth = Math.max(0, depth + (opens ? 1 : -1));
  }
  return units.join('');
}

/**
 * Makes the brackets of a right-to-left line open and close. Some producers name a bracket by its shape and some by
 * its role, so only their places can be trusted.
 */
export const withFacedBrackets = (text: string): string =>
  ANY_BRACKET.test(text) ? PAIRS.reduce(facePair, text) : text;

/** The same for a line's words. */
export function faceBrackets(words: readonly Word[]): readonly Word[] {
  const texts = withFacedBrackets(words.map((word) => word.text).join(' ')).split(' ');
  return words.map((word, index) => ({ ...word, text: texts[index] ?? '' }));
}
