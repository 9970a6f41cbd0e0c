import { squashUnit } from '../fold.ts';

/** A text's squashed letters, tied to the text, so that a match can ignore stray spaces and still be cut out of it. */
export interface Spelling {
  readonly text: string;
  readonly letters: string;
  /** Where each letter stands in the text. */
  readonly offsets: readonly number[];
}

/** Spells the start of a text, up to `limit` letters. */
export function spell(text: string, limit: number): Spelling {
  let letters = '';
  const offsets: number[] = [];
  for (let at = 0; at < text.length && letters.length < limit; at++) {
    letters += squashUnit(text.charCodeAt(at));
    while (offsets.length < letters.length) offsets.push(at);
  }
  return { text, letters, offsets };
}

/** The text that follows the first `count` letters. */
export const textAfter = ({ text, offsets }: Spelling, count: number): string =>
  text.slice((offsets[count - 1] ?? -1) + 1).replace(/^[\p{M}\u0640]+/u, '');

/** Whether a word ends after the first `count` letters. */
export const endsWord = (spelling: Spelling, count: number): boolean => !/^\p{L}/u.test(textAfter(spelling, count));
