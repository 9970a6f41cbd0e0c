import { centreX, widthOf } from '../../document/box.ts';
import { bestOf, groupBy, shareOf } from '../../document/collections.ts';
import type { Bookmark, Line } from '../../document/page.ts';
import type { OcrRequest } from '../../document/page-source.ts';
import { type Book, type BookPage, isLegible } from './book.ts';
import { type BookSplit, isChapterType } from './book-split.ts';
import { markerPastSpeck } from './label.ts';
import { findContents, mayHoldContents, TITLE_ROWS } from './listings/find-contents.ts';

/** Bookmarks that leave more of the book than this without one may have missed chapters. */
const MAX_UNMARKED_SHARE = 0.2;
const MAX_HEADINGS_A_PAGE = 3;
const MIN_HEADING_SIZE = 1.05;
/** Contents have so many page numbers, and one at least for each so many lines. */
const MIN_PAGE_NUMBERS = 6;
const LINES_PER_PAGE_NUMBER = 5;

/** In ems. */
const MAX_PAGE_NUMBER_WIDTH = 2.2;

/** Marks whose middles fall within this many points stand in one column. */
const COLUMN_WIDTH = 15;

/** A book with a larger share of unread pages is a scan in part, and its text layer alone settles nothing. */
const MAX_UNREAD_SHARE = 0.1;
/** A part's title page and its blank back may stand before a chapter. */
const PAGES_BEFORE_START = 2;

const isUnread = ({ page }: BookPage): boolean => page.origin === 'none';

export const isTypeset = ({ pages }: Book): boolean => shareOf(pages, isUnread) <= MAX_UNREAD_SHARE;

/**
 * Where the text layer alone gave chapters that are listed, found by name and in no doubt, a cover or a plate cannot
 * change them. Only the pages at their starts are still open. Null where the split is less sure than that.
 */
export function pagesLeftOpen({ status, chapters }: Pick<BookSplit, 'status' | 'chapters'>): Set<number> | null {
  const body = chapters.filter(({ type }) => isChapterType(type) || type === 'UNIT');
  const isSure = body.every(
    ({ type, confidence, needsReview }) => !needsReview && (type === 'UNIT' || confidence === 1),
  );
  if (status !== 'SUCCESS' || !isSure) return null;
  const starts = body.flatMap(({ span }) => (span.kind === 'pages' ? span.pageStart : []));
  return new Set(starts.flatMap((start) => Array.from({ length: PAGES_BEFORE_START + 1 }, (_, i) => start - i)));
}

const targetsOf = (bookmarks: readonly Bookmark[]): number[] =>
  bookmarks.flatMap(({ destination, children }) => [destination?.page ?? [], targetsOf(children)].flat());

/** The pages that the bookmarks lead to, if they run all through the book. */
function bookmarkedPages(bookmarks: readonly Bookmark[], pageCount: number): Set<number> | null {
  const targets = [...new Set(targetsOf(bookmarks))].sort((a, b) => a - b);
  const gaps = [...targets, pageCount].map((page, i) => page - (targets[i - 1] ?? 0));
  return gaps.every((gap) => gap <= MAX_UNMARKED_SHARE * pageCount) ? new Set(targets) : null;
}

/** A skim of each unread page that may hold a heading, and a look at each heading that is set in a garbled font or drawn. */
export function headingRequests({ pages, furniture }: Book, bookmarks: readonly Bookmark[]): OcrRequest[] {
  const marked = bookmarkedPages(bookmarks, pages.length);
  const isHeading = (line: Line): boolean =>
    line.garbled && (line.bold || line.size > MIN_HEADING_SIZE * furniture.bodySize);
  return pages.flatMap((bookPage): OcrRequest[] => {
    const { number } = bookPage.page;
    if (marked && !marked.has(number)) return [];
    if (isUnread(bookPage)) return [{ page: number, skim: true }];
    const regions = bookPage.lines
      .slice(0, MAX_HEADINGS_A_PAGE)
      .filter(isHeading)
      .map(({ box }) => box)
      .concat(bookPage.page.lettering ?? []);
    return regions.length > 0 ? [{ page: number, regions }] : [];
  });
}

/** Where a skim gave no word, the fullest page read whole tells plain text without headings from an illegible file. */
export function probeRequests({ pages }: Book): OcrRequest[] {
  if (pages.some(isLegible)) return [];
  const fullest = bestOf(pages.filter(isUnread), ({ lines }) => lines.length);
  return fullest ? [{ page: fullest.page.number }] : [];
}

/** The pages where a skim stopped at a colon, as in "Unit 3: I learn to:", and left the title below it unread. */
export function titleRequests({ pages, lexicon }: Book): OcrRequest[] {
  const leadsOn = ({ text }: Line, i: number, lines: readonly Line[]): boolean => {
    if (!text.endsWith(':') || lines[i + 1]?.text !== '') return false;
    const marked = markerPastSpeck(text, lexicon);
    return marked?.label?.number != null && marked.title !== '';
  };
  return pages.filter((page) => isUnread(page) && page.lines.some(leadsOn)).map(({ page }) => ({ page: page.number }));
}

/** Even unread, contents show as a column of short marks at the ends of their rows. */
function hasNumberColumn({ lines }: BookPage): boolean {
  const marks = lines.filter((line) => widthOf(line.box) < MAX_PAGE_NUMBER_WIDTH * line.size);
  const columns = groupBy(marks, ({ box }) => Math.round(centreX(box) / COLUMN_WIDTH));
  return [...columns.values()].some(
    (column) => column.length >= Math.max(MIN_PAGE_NUMBERS, lines.length / LINES_PER_PAGE_NUMBER),
  );
}

/** The unread pages that look like contents or follow them, to be read whole. */
export function contentsRequests(book: Book): OcrRequest[] {
  const { pages, lexicon } = book;
  const unread = pages.filter((bookPage) => isUnread(bookPage) && bookPage.lines.length > 0);
  if (unread.length === 0) return [];
  const read = findContents(book)
    .flat()
    .filter(({ page, rows }) => pages[page - 1]?.page.origin !== 'none' && rows.length > 0);
  const isTitled = ({ lines }: BookPage): boolean =>
    lines.slice(0, TITLE_ROWS).some(({ text }) => lexicon.matterOf(text) === 'contents');
  return unread
    .filter((bookPage) => {
      const { number } = bookPage.page;
      const follows = read.some(({ page }) => page === number - 1);
      return follows || (mayHoldContents(number, pages.length) && (isTitled(bookPage) || hasNumberColumn(bookPage)));
    })
    .map(({ page }) => ({ page: page.number }));
}
