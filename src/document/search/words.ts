export interface Word {
  readonly text: string;
  /** In UTF-16 code units. */
  readonly start: number;
}

/** Longer runs of letters are data, not words. */
const LONGEST_WORD = 64;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}]`;

/** A Markdown link's target, which a reader does not see; a word; a character of a script without spaces; a number. */
const TOKEN = new RegExp(
  String.raw`\]\([^\s\)]{0,2000}\)|[\p{L}--${UNSPACED}][[\p{L}\p{M}\u00ad\u200c\u200d]--${UNSPACED}]*|${UNSPACED}|\p{N}+`,
  'gv',
);

const isWord = (token: string): boolean => token[0] !== ']' && token.length <= LONGEST_WORD;

/** The words of a chunk or of a query. */
export const wordsOf = (text: string): string[] => text.match(TOKEN)?.filter(isWord) ?? [];

/** The same words, with their places. */
export const placedWordsOf = (text: string): Word[] =>
  [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) => (isWord(token) ? { text: token, start: index } : []));
