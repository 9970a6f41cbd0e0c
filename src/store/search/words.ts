export interface Word {
  readonly text: string;
  /** In UTF-16 code units. */
  readonly start: number;
}

/** Longer runs of letters are data, not words. */
const LONGEST_WORD = 64;

/** A Markdown link's target, which a reader does not see; a character of a script without spaces; a word; a number. */
const TOKEN =
  /\]\([^\s)]{0,2000}\)|([\p{sc=Han}\p{sc=Hiragana}]|\p{L}(?:(?![\p{sc=Han}\p{sc=Hiragana}])[\p{L}\p{M}\u00ad\u200c\u200d])*|\p{N}+)/gu;

/** The words of a chunk or of a query. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const match of text.matchAll(TOKEN)) {
    if (match[1] && match[1].length <= LONGEST_WORD) words.push({ text: match[1], start: match.index });
  }
  return words;
}
