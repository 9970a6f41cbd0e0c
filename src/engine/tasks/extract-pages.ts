import { centreY } from '../../document/box.ts';
import type { Page } from '../../document/page.ts';
import type { PageBuffer } from '../../document/page-buffer/format.ts';
import type { PageSpan } from '../../document/span.ts';
import { extract } from '../../extraction/extract.ts';
import type { PageText } from '../../extraction/page-text.ts';
import { linesByRow } from '../../extraction/sheet.ts';
import { directionOf } from '../../pdf/layout/geometry.ts';
import type { Extraction, ExtractionRequest } from '../engine.ts';
import { viewPages } from '../packing/page-buffers.ts';
import { unreadAmong } from './unread-page.ts';

interface PagesInput {
  readonly spans?: readonly PageSpan[];
  /** The pages that the spans touch. */
  readonly pages: readonly PageBuffer[];
}

const covers = ({ pageStart, pageEnd, yStart, yEnd }: PageSpan, page: number, y: number): boolean =>
  (page > pageStart || (page === pageStart && y >= (yStart ?? y))) &&
  (page < pageEnd || (page === pageEnd && (yEnd === null || y < yEnd)));

/** Documents that share a page lie one above the other, so the cut is straight across. */
function pagesWithin({ pages, spans }: PagesInput): Page[] {
  return viewPages(pages).map((page) => ({
    ...page,
    lines: page.lines.filter(({ box }) => spans?.some((span) => covers(span, page.number, centreY(box))) ?? true),
  }));
}

export function extractPages(input: PagesInput & ExtractionRequest): Omit<Extraction, 'usage'> {
  const pages = pagesWithin(input);
  return { tables: extract(pages, input.tables, input.answers), unreadPages: unreadAmong(pages) };
}

export function textsOfPages(input: PagesInput): PageText[] {
  return pagesWithin(input).map((page) => {
    const isRtl = directionOf(page.lines) === 'rtl';
    const rows = linesByRow(page).map((lines) =>
      (isRtl ? lines.reverse() : lines).map(({ text, box }) => ({ text, box })),
    );
    return { page: page.number, rows };
  });
}
