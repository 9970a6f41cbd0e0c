import type { Bookmark, Destination } from '../../document/page.ts';
import type { PageSpan } from '../../document/span.ts';

interface Heading {
  readonly title: string;
  readonly page: number | null;
  readonly depth: number;
}

interface ChapterOutline {
  readonly title: string;
  readonly span: PageSpan;
  readonly subheadings: readonly Heading[];
}

/** A bookmark points a little above its heading. */
const LEAD_IN_POINTS = 36;

/** One bookmark for the chapter, over the book's own bookmarks inside it or, where it has none, its subheadings. */
export function chapterBookmarks(chapter: ChapterOutline, book: readonly Bookmark[]): Bookmark[] {
  const { title, span, subheadings } = chapter;
  const inside = within(book, span);
  const [first] = inside;
  const isChapterItself = inside.length === 1 && first?.destination?.page === span.pageStart;
  const own = isChapterItself ? first.children : inside;
  const children = own.length > 0 ? own : within(nest(subheadings), span);
  return [{ title, destination: { page: span.pageStart, y: span.yStart }, children }];
}

function within(bookmarks: readonly Bookmark[], span: PageSpan): Bookmark[] {
  return bookmarks.flatMap((bookmark) => {
    const children = within(bookmark.children, span);
    return bookmark.title && bookmark.destination && holds(span, bookmark.destination)
      ? [{ ...bookmark, children }]
      : children;
  });
}

function holds({ pageStart, pageEnd, yStart, yEnd }: PageSpan, { page, y }: Destination): boolean {
  if (page < pageStart || page > pageEnd) return false;
  if (y === null) return true;
  const isAbove = page === pageStart && yStart !== null && y < yStart - LEAD_IN_POINTS;
  const isBelow = page === pageEnd && yEnd !== null && y >= yEnd - LEAD_IN_POINTS;
  return !isAbove && !isBelow;
}

function nest(headings: readonly Heading[]): Bookmark[] {
  const roots: Bookmark[] = [];
  const open: { depth: number; children: Bookmark[] }[] = [];
  for (const { title, page, depth } of headings) {
    while ((open.at(-1)?.depth ?? 0) >= depth && open.length > 0) open.pop();
    const children: Bookmark[] = [];
    (open.at(-1)?.children ?? roots).push({ title, destination: page === null ? null : { page, y: null }, children });
    open.push({ depth, children });
  }
  return roots;
}
