import type { Lexicon } from '../../document/language/lexicon.ts';
import type { Line, Page } from '../../document/page.ts';
import { furnitureOf } from '../../pdf/furniture/furniture-of.ts';
import type { FurnitureProfile } from '../../pdf/furniture/furniture-profile.ts';

export interface BookPage {
  readonly page: Page;
  /** Its upright lines but for furniture, from the top down. */
  readonly lines: readonly Line[];
}

/** What the stages of splitting know of a book. */
export interface Book {
  readonly pages: readonly BookPage[];
  readonly furniture: FurnitureProfile;
  readonly lexicon: Lexicon;
  /** The pages that follow one which ends early. */
  readonly afterBreaks: ReadonlySet<number>;
  /** The pages that were needed and that OCR could not read. */
  readonly unreadPages: readonly number[];
  /** BCP 47; `und` where it cannot be told. */
  readonly language: string;
}

export function bookPage(page: Page, furniture: FurnitureProfile, noisePhrases: readonly string[]): BookPage {
  const skipped = furnitureOf(page, furniture, noisePhrases);
  const lines = page.lines.filter((line) => line.role === 'text' && !skipped.has(line));
  return { page, lines: lines.sort((a, b) => a.box.top - b.box.top) };
}

/** Specks and strange scripts come out of OCR as stray letters, but not as two words in a row. */
const TWO_WORDS = /\p{L}{3} \p{L}{3}/u;

/** Whether a page has text that was read, whole or by a skim. */
export function isLegible({ page }: BookPage): boolean {
  return page.lines.some(({ text, garbled }) => !garbled && (page.origin !== 'none' || TWO_WORDS.test(text)));
}
