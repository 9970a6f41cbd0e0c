import { type Language, WORDS } from '../../test/builders/book.ts';

const LATIN = [...'bdfglmnprstv'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
const ARABIC = [...'جحدرسشصطعقلم'].flatMap((consonant) => [...'ابير'].map((next) => consonant + next));
const SYLLABLES: Record<Language, readonly string[]> = { en: LATIN, fr: LATIN, ar: ARABIC };

/** The names that only one book has start with this, and no other word holds it. */
export const NAME_MARKS: Record<Language, string> = { en: 'zo', fr: 'zo', ar: 'ظغ' };

const VOCABULARY = 20_000;
const NAMES = 200;
const SHARES = { realWords: 0.6, names: 0.02 };

/** The made-up word of this rank. The first are the shortest and the most used. */
export function wordOf(rank: number, language: Language = 'en'): string {
  const syllables = SYLLABLES[language];
  let word = '';
  for (let rest = rank + syllables.length; rest > 0; rest = Math.floor(rest / syllables.length))
    word += syllables[rest % syllables.length];
  return word;
}

export const nameOf = (seed: number, index: number, language: Language = 'en'): string =>
  NAME_MARKS[language] + wordOf(NAMES * seed + index, language);

/** Seeded text whose words are spread as a book's are, by Zipf's law, so that an index of it has a true size. */
export class Writer {
  readonly #seed: number;
  readonly #language: Language;
  readonly #realWords: readonly string[];
  #state: number;

  constructor(seed: number, language: Language = 'en') {
    this.#seed = seed;
    this.#language = language;
    this.#realWords = WORDS[language].split(' ');
    this.#state = 7919 * (seed + 1);
  }

  /** A whole number from 0 up to `limit`. */
  below(limit: number): number {
    return Math.floor(this.#random() * limit);
  }

  words(count: number): string {
    return Array.from({ length: count }, () => this.#word()).join(' ');
  }

  /** A line of at most this many letters. */
  line(length: number): string {
    let line = this.#word();
    for (let word = this.#word(); line.length + word.length < length; word = this.#word()) line += ` ${word}`;
    return line;
  }

  title(): string {
    return this.words(4).replace(/^./, (letter) => letter.toUpperCase());
  }

  #random(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  #word(): string {
    const kind = this.#random();
    if (kind < SHARES.realWords) return this.#realWords[this.below(this.#realWords.length)];
    if (kind < SHARES.realWords + SHARES.names) return nameOf(this.#seed, this.below(NAMES), this.#language);
    return wordOf(Math.floor(VOCABULARY ** this.#random()), this.#language);
  }
}
