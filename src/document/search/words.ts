import { GREEK, isWordless } from '../formulas/signs.ts';

export interface Word {
  readonly text: string;
  /** In UTF-16 code units. */
  readonly start: number;
  readonly end: number;
}

/** Longer runs of letters are data, not words. */
const LONGEST_WORD = 64;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}]`;

/** A Markdown link's target, which a reader does not see; a LaTeX command; a word; a character of a script without spaces; a number. */
const TOKEN = new RegExp(
  String.raw`\]\([^\s\)]{0,2000}\)|\\(?:begin|end)\{[a-zA-Z]{1,12}\}|\\[a-zA-Z]+(?![\p{L}\p{M}])|[\p{L}--${UNSPACED}][[\p{L}\p{M}\u00ad\u200c\u200d]--${UNSPACED}]*|${UNSPACED}|\p{N}+`,
  'gv',
);

const LETTER_OF = new Map([...GREEK].map(([letter, command]) => [command, letter]));

/** What a reader sees of a token: of a command, a Greek letter, or nothing where it only shapes a formula. */
function wordOf(token: string): string {
  if (token[0] === ']' || token.length > LONGEST_WORD) return '';
  if (token[0] !== '\\') return token;
  return LETTER_OF.get(token) ?? (isWordless(token) ? '' : token.slice(1));
}

/** The words of a chunk or of a query. */
export const wordsOf = (text: string): string[] => text.match(TOKEN)?.map(wordOf).filter(Boolean) ?? [];

/** The same words, with their places. */
export const placedWordsOf = (text: string): Word[] =>
  [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const word = wordOf(token);
    return word ? { text: word, start: index, end: index + token.length } : [];
  });
