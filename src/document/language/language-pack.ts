import type { Direction } from '../page.ts';

/**
 * What a marker word usually names, outermost first. It is a tendency: a book of units and no lessons has its units
 * as chapters.
 */
export const RANKS = ['part', 'unit', 'chapter', 'lesson', 'section'] as const;
export type Rank = (typeof RANKS)[number];

/** A `learnt` word is in no pack: a book was seen to count its headings with it. */
export type MarkerKind = Rank | 'surah' | 'appendix' | 'learnt';

/** The parts of a book around its chapters. `either` stands before or after them, as an introduction or thanks may. */
export type Matter = 'contents' | 'front' | 'either' | 'back' | 'appendix';

/** Phrases separated by commas, as they are spelt. Case, accents and tashkeel never count. */
type Phrases = string;

/** All that belongs to one language. */
export interface LanguagePack {
  /** BCP 47. */
  readonly tag: string;
  readonly direction: Direction;
  /** Its most frequent words, separated by spaces, by which a text is known to be in it. */
  readonly commonWords: string;
  readonly markers: Readonly<Partial<Record<MarkerKind, Phrases>>>;
  /** Cardinals and ordinals by value. Compounds need no entry: a tens word and a units word add up. */
  readonly numbers: Readonly<Record<number, Phrases>>;
  /** What may stand between the two words of a compound number. */
  readonly numberJoiner: string;
  readonly matter: Readonly<Record<Exclude<Matter, 'appendix'>, Phrases>>;
  /** Publishers' marks, removed where they stand alone. */
  readonly noisePhrases: readonly string[];
}

export const phrasesOf = (phrases: Phrases): string[] => phrases.split(',').map((phrase) => phrase.trim());
