import { groupBy, shareOf } from '../../../document/collections.ts';
import { squash, westernDigits } from '../../../document/fold.ts';
import { fromRoman } from '../../../document/language/roman-numeral.ts';
import type { Heading } from './heading.ts';

const WORD_AND_NUMBER = /^(\p{L}[\p{L}\p{M}]{2,19}) ?(\d{1,3}|(?<= )[IVXL]{1,6})(?![\p{L}\d]|[.,]\d)/u;
const MIN_COUNT = 3;
const LARGE = 1.3;

/** Words that no pack knows and that count off large headings through the book, as "Hoofdstuk" or "Recipe" may. */
export function learnMarkers(headings: readonly Heading[]): string[] {
  const counted = headings.flatMap((heading) => {
    const [, word, number = ''] = (!heading.label && WORD_AND_NUMBER.exec(westernDigits(heading.text))) || [];
    return word ? [{ word, number: fromRoman(number) ?? Number(number), heading }] : [];
  });
  return [...groupBy(counted, ({ word }) => squash(word)).values()].flatMap((same) => {
    const counts = shareOf(same.slice(1), ({ number }, i) => number - 1 === same[i]?.number) > 0.7;
    const isProminent = shareOf(same, ({ heading }) => heading.opensPage || heading.size >= LARGE) > 0.8;
    return same.length >= MIN_COUNT && counts && isProminent ? same.slice(0, 1).map(({ word }) => word) : [];
  });
}
