import { groupBy } from '../../document/collections.ts';
import { withLearntMarkers } from '../../document/language/lexicon.ts';
import type { Bookmark } from '../../document/page.ts';
import type { Book } from './book.ts';
import { findHeadings } from './headings/find-headings.ts';
import type { Heading } from './headings/heading.ts';
import { learnMarkers } from './headings/learn-markers.ts';
import { bookmarkListings } from './listings/bookmark-listings.ts';
import { contentsListing } from './listings/contents-listing.ts';
import { type Listing, levelOf, type Placement } from './listings/entry.ts';
import { findContents } from './listings/find-contents.ts';
import { createPlacer } from './listings/place-entries.ts';
import { runningHeadListing } from './listings/running-head-listing.ts';
import { proposeSeries } from './series/propose-series.ts';
import type { Start } from './series/start.ts';
import { sunkSeries } from './series/sunk-series.ts';
import { type WeighedSeries, weighSeries } from './series/weigh-series.ts';

/** All the evidence on a book's chapters. */
export interface Survey {
  /** Every heading, with the entries that were placed on it. */
  readonly headings: readonly Start[];
  readonly contents: readonly { readonly listing: Listing; readonly placed: readonly Placement[] }[];
  /** The guesses at the chapters, best first. */
  readonly ranked: readonly WeighedSeries[];
}

/** The book's headings, read again where they turn out to have a marker word of their own. */
function withHeadings(book: Book): [Book, Heading[]] {
  const headings = findHeadings(book);
  const words = learnMarkers(headings);
  if (words.length === 0) return [book, headings];
  const wiser = { ...book, lexicon: withLearntMarkers(book.lexicon, words) };
  return [wiser, findHeadings(wiser)];
}

export function survey(read: Book, bookmarks: readonly Bookmark[], expectedCount: number | undefined): Survey {
  const [book, all] = withHeadings(read);
  const tables = findContents(book);
  // The lines of the contents are no headings, though their own title is one.
  const listed = new Map(tables.flat().map(({ page, rows }) => [page, rows]));
  const isEntry = ({ page, top }: { page: number; top: number }): boolean => {
    const rows = listed.get(page) ?? [];
    return rows.some(({ box }) => box.top <= top + 2) && rows.some(({ box }) => box.bottom > top);
  };
  const found = all.filter((heading) => !isEntry(heading));
  const place = createPlacer(book, found);
  const contents = tables
    .map((pages) => contentsListing(pages, book.lexicon))
    .map((listing) => ({ listing, placed: place(listing) }));
  const others = [...bookmarkListings(bookmarks, book), runningHeadListing(book)].map(place);
  const listings = [...others, ...contents.map(({ placed }) => placed)];
  const { starts, series } = proposeSeries(found, listings);
  const levelSizes = new Map(
    listings.flatMap((placed) =>
      [...groupBy(placed, ({ entry }) => levelOf(entry))].map(([level, all]) => [level, all.length] as const),
    ),
  );
  const byPage = groupBy(starts, ({ page }) => page);
  const startsOn = (page: number): Start[] => byPage.get(page) ?? [];
  const ranked = [...series, sunkSeries(book, startsOn)].flatMap(
    (guess) => weighSeries(guess, { book, startsOn, levelSizes, expectedCount }) ?? [],
  );
  return { headings: starts, contents, ranked: ranked.sort((a, b) => b.score - a.score) };
}
