import { endsWord, Lexicon, START, UNKNOWN } from '../ocr/network/lexicon.ts';
import { type Model, readTraineddata } from '../ocr/network/traineddata.ts';
import type { Sort } from './cipher.ts';

const lexicons = new Map<Model, { lexicon: Lexicon; outputs: Map<string, number> }>();

/** Whether a model's lexicon has a word. */
function isWord(letters: string, model: Model): boolean {
  if (!lexicons.has(model)) {
    const { words, alphabet } = readTraineddata(model);
    lexicons.set(model, { lexicon: new Lexicon(words), outputs: new Map(alphabet.map((text, at) => [text, at])) });
  }
  const { lexicon, outputs } = lexicons.get(model)!;
  let place = START;
  for (let at = 0; at < letters.length && place !== UNKNOWN; at++)
    place = lexicon.next(place, outputs.get(letters[at]!) ?? -1);
  return place !== UNKNOWN && endsWord(place);
}

export type Speller = (text: string) => number;

/**
 * Counts the different words that a sort would spell, were it some letters. OCR errs alike on every word of an odd
 * ligature, and this tells.
 */
export function spellerOf(sort: Sort, textOf: (sort: Sort) => string): Speller {
  const isArabic = sort.kind === 'arabic';
  // Each word, as the parts that lie between the sort's places in it.
  const frames = sort.words.map((word) => {
    const texts = word.map(({ sort: own, placed }) => (own === sort ? '\0' : own ? textOf(own) : placed.glyph.claim));
    if (isArabic) texts.reverse();
    return /[\p{L}\0]*\0[\p{L}\0]*/u.exec(texts.join('').replace(/[\p{M}\u0640]/gu, ''))![0];
  });
  const parts = [...new Set(frames)].filter((frame) => frame.length > 1).map((frame) => frame.split('\0'));
  return (text) =>
    parts.filter((own) => {
      const word = own.join(text.replace(/\P{L}/gu, ''));
      return isArabic ? isWord(word, 'ara') : isWord(word, 'eng') || isWord(word, 'fra');
    }).length;
}
