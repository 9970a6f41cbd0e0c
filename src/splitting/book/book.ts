import { heightOf } from '../../document/box.ts';
import type { Lexicon } from '../../document/language/lexicon.ts';
import type { Line, Page } from '../../document/page.ts';
import { furnitureOf } from '../../pdf/furniture/furniture-of.ts';
import type { FurnitureProfile } from '../../pdf/furniture/furniture-profile.ts';

export interface BookPage {
  readonly page: Page;
  /** Its upright lines but for furniture, from the top down. */
  readonly lines: readonly Line[];
}

/** A page that ends this many lines above the usual last line was broken off on purpose. */
const SHORT_BY_LINES = 4;

/** The pages before which the text breaks off: the last page of a chapter is seldom full. */
export function pagesAfterBreaks(pages: readonly BookPage[], bodySize: number): Set<number> {
  const ends = pages.map(({ lines, page }) =>
    Math.max(
      0,
      ...[
        ...lines.map(({ box }) => box),
        ...(lines.length > 0 ? page.images.filter((box) => heightOf(box) < 0.8 * page.height) : []),
      ]
        .slice(-200)
        .map(({ bottom }) => bottom),
    ),
  );
  const usual = ends.toSorted((a, b) => a - b)[Math.floor(0.7 * ends.length)] ?? 0;
  return new Set([1, ...ends.flatMap((end, i) => (end < usual - SHORT_BY_LINES * 1.3 * bodySize ? [i + 2] : []))]);
}

/** What the stages of splitting know of a book. */
export interface Book {
  readonly pages: readonly BookPage[];
  readonly furniture: FurnitureProfile;
  readonly lexicon: Lexicon;
  /** The pages that follow one which ends early. */
  readonly afterBreaks: ReadonlySet<number>;
  /** BCP 47; `und` where it cannot be told. */
  readonly language: string;
}

export function bookPage(page: Page, furniture: FurnitureProfile, noisePhrases: readonly string[]): BookPage {
  const skipped = furnitureOf(page, furniture, noisePhrases);
  const lines = page.lines.filter((line) => line.role === 'text' && !skipped.has(line));
  return { page, lines: lines.sort((a, b) => a.box.top - b.box.top) };
}
