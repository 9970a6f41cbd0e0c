import { groupBy, shareOf } from '../../../document/collections.ts';
import { squash, westernDigits } from '../../../document/fold.ts';
import { fromRoman } from '../../../document/language/roman-numeral.ts';
import type { Heading } from './heading.ts';

const WORD_AND_NUMBER = /^(\p{L}[\p{L}\p{M}]{2,19}) ?(\d{1,3}|(?<= )[IVXL]{1,6})(?![\p{L}\d]|[.,]\d)/u;
const MIN_COUNT = 3;
/** In multiples of the body text's size. */
const LARGE = 1.3;
/** The shares of a word's headings that must count on from the one before, and be large or open a page. */
const MIN_SHARE = { counting: 0.7, prominent: 0.8 };

/** Words that no pack knows and that count off large headings through the book, as "Hoofdstuk" or "Recipe" may. */
export function learnMarkers(headings: readonly Heading[]): string[] {
  const counted = headings.flatMap((heading) => {
    const [, word, number = ''] = (!heading.label && WORD_AND_NUMBER.exec(westernDigits(heading.text))) || [];
    return word ? [{ word, number: fromRoman(number) ?? Number(number), heading }] : [];
  });
  return [...groupBy(counted, ({ word }) => squash(word)).values()].flatMap((same) => {
    const counts = shareOf(same.slice(1), ({ number }, i) => number - 1 === same[i]?.number) > MIN_SHARE.counting;
    const isProminent =
      shareOf(same, ({ heading }) => heading.opensPage || heading.size >= LARGE) > MIN_SHARE.prominent;
    return same.length >= MIN_COUNT && counts && isProminent ? same.slice(0, 1).map(({ word }) => word) : [];
  });
}
