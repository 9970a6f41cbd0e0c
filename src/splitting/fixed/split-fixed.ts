import { languageOfPages } from '../../document/language/language-of-pages.ts';
import { type PageSource, readAll } from '../../document/page-source.ts';
import { doubtfulPagesOf } from '../../pdf/fonts/doubtful-pages.ts';
import { findFurniture } from '../../pdf/furniture/find-furniture.ts';
import type { FurnitureProfile } from '../../pdf/furniture/furniture-profile.ts';
import type { BookSplit, Chapter } from '../book/book-split.ts';
import { pageRange } from '../book/structure/page-range.ts';
import type { FixedOptions } from './fixed-options.ts';
import { rangeTitle } from './range-title.ts';

/** Ranges of one length. They are the caller's own choice, so none is in doubt. */
export async function splitFixed(
  source: PageSource,
  { pagesPerPart }: FixedOptions,
): Promise<{ split: BookSplit; furniture: FurnitureProfile }> {
  const { pageCount } = source;
  const pages = await readAll(source);
  const furniture = findFurniture(pages);
  const chapters = Array.from({ length: Math.ceil(pageCount / pagesPerPart) }, (_, i): Chapter => {
    const pageStart = i * pagesPerPart + 1;
    const pageEnd = Math.min(pageStart + pagesPerPart - 1, pageCount);
    return pageRange(furniture, pageStart, pageEnd, {
      title: rangeTitle(pageStart, pageEnd),
      number: String(i + 1),
      method: 'MANUAL',
      confidence: 1,
      needsReview: false,
      reasons: [pagesPerPart > 1 ? `the splitter cuts every ${pagesPerPart} pages` : 'the splitter cuts at every page'],
    });
  });
  const split: BookSplit = {
    status: 'SUCCESS',
    method: 'MANUAL',
    language: languageOfPages(pages),
    confidence: 1,
    pageCount,
    chapters,
    failedEntries: [],
    unreadPages: [],
    doubtfulPages: doubtfulPagesOf(pages),
    candidates: [],
  };
  return { split, furniture };
}
