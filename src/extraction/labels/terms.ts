import { fold, foldedWords } from '../../document/fold.ts';
import { phrasesInAll } from '../../document/language/fields/vocabularies.ts';

/** A word as labels are compared, with its place in the text. */
export interface Term {
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

const bare = (word: string): string => fold(word).replace(/^ال(?=..)/, '');

const FILLERS = new Set(phrasesInAll(({ fillers }) => fillers).map(bare));
const NUMBER_WORDS = new Set(phrasesInAll(({ numberWords }) => numberWords).flatMap(foldedWords));
/** German writes "Rechnungsnummer" and "Rechnungsnr" as one word. */
const NUMBER_ENDING = /(?<=...)(?:nummer|nr)$/;

/** A rate or a code in brackets (first group) may stand inside a label. A title may be l e t t e r - s p a c e d. */
const TERM =
  /(\p{Nd}{1,3}(?:[.,]\p{Nd}{1,3})?\s?[%٪]|\(\d{3}\))|(?:\p{L} ){3,}\p{L}(?!\p{L})|[\p{L}\p{M}]+|\p{Nd}+|[#№]/gu;

export function termsOf(text: string): Term[] {
  return [...text.matchAll(TERM)].flatMap(({ 0: word, 1: aside, index: start }) => {
    const folded = bare(word.replaceAll(' ', ''));
    if (aside || FILLERS.has(folded)) return [];
    return [
      { key: NUMBER_WORDS.has(folded) ? '#' : folded.replace(NUMBER_ENDING, '#'), start, end: start + word.length },
    ];
  });
}

export const keysOf = (text: string): string[] => termsOf(text).map(({ key }) => key);
