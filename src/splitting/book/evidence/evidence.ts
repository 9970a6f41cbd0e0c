import { shareOf } from '../../../document/collections.ts';
import type { Book } from '../book.ts';
import { isMarked } from '../label.ts';
import { labelOf, numberOf, type Start } from '../series/start.ts';

/** One consideration, positive where it speaks for a series being the book's chapters. */
export interface Evidence {
  readonly weight: number;
  readonly says: string;
}

/** What a series is weighed against. */
export interface Setting {
  readonly book: Book;
  /** The headings of a page. */
  readonly startsOn: (page: number) => readonly Start[];
  /** How many entries each level of the listings has. */
  readonly levelSizes: ReadonlyMap<string, number>;
  readonly expectedCount: number | undefined;
}

/** Chapters of this many pages raise no doubt. */
export const USUAL_LENGTH = { least: 4, most: 30 };

/** The share of starts with a marker word and a number, which speak louder than any look. */
export const markedShare = (starts: readonly Start[]): number =>
  shareOf(starts, (start) => isMarked(labelOf(start)) && numberOf(start) !== null);
