import { bestOf, countWhile, groupBy, shareOf } from '../../../document/collections.ts';
import type { Heading } from '../headings/heading.ts';
import { isMarked, type Label } from '../label.ts';
import { type ListingSource, levelOf, type Placement } from '../listings/entry.ts';

/** A place where something may start, with all that points to it. */
export interface Start {
  readonly page: number;
  readonly top: number;
  /** Null where a listing gives the page and no heading was found on it. */
  readonly heading: Heading | null;
  readonly placements: readonly Placement[];
  /** What points to it, where no heading or listing does. */
  readonly because?: string;
}

/** Starts of one kind, in page order: a guess at the book's chapters. */
export interface Series {
  /** What they have in common, in words. */
  readonly origin: string;
  readonly starts: readonly Start[];
  /** Where they were picked from a style for opening a page: the share of the style that they are. */
  readonly picked?: number;
  /** What their pages have in common, where a recurring design is what picked them. */
  readonly design?: string;
}

export const listedIn = (start: Start, source: ListingSource): Placement | undefined =>
  start.placements.find(({ entry }) => entry.source === source);

/** The levels of the bookmarks and contents that list it. A running head only echoes a heading. */
export const listedLevels = ({ placements }: Start): string[] =>
  placements.filter(({ entry }) => entry.source !== 'running heads').map(({ entry }) => levelOf(entry));

export const isListed = (start: Start): boolean => listedLevels(start).length > 0;

/** A bookmark that leads this near the top, in points, means the page as a whole. */
const HEAD_OF_PAGE = 150;

export const opensPage = (start: Start): boolean =>
  start.heading?.opensPage ?? start.top < (start.placements.length > 0 ? HEAD_OF_PAGE : 1);

/** Where this share of a book's chapters open a page, one that does not is suspect. */
const MOST_OPEN = 0.8;

export const mostOpenPages = (starts: readonly Start[]): boolean => shareOf(starts, opensPage) > MOST_OPEN;

/** A number tells more than a marker word, and any label more than none. */
const tellingOf = (label: Label | null): number =>
  label ? Number(isMarked(label)) + 2 * Number(label.number !== null && label.kind !== 'letter') : -1;

/** The most telling of the labels that the heading and the listings give; the heading's, among equals. */
export function labelOf({ heading, placements }: Start): Label | null {
  let best = heading?.label ?? null;
  for (const { entry } of placements) if (tellingOf(entry.label) > tellingOf(best)) best = entry.label;
  return best;
}

/** The kind of label that most of the starts have. */
export function usualKind(starts: readonly Start[]): Label['kind'] | null {
  const kinds = groupBy(starts, (start) => labelOf(start)?.kind ?? null);
  return bestOf(kinds, ([, same]) => same.length)?.[0] ?? null;
}

/** The word, such as "Lesson", that marks the starts; empty where none has one. */
export const markerWordOf = (starts: readonly Start[]): string => starts.map(labelOf).find(isMarked)?.scheme ?? '';

export const numberOf = (start: Start): number | null => labelOf(start)?.number ?? null;

export const textOf = ({ heading, placements }: Start): string =>
  (heading?.garbled ? undefined : heading?.text) ?? placements[0]?.entry.text ?? heading?.text ?? '';

/** Headings closer than this many points head the same text. */
const SAME_PLACE = 60;

export function isSamePlace(a: Start, b: Start): boolean {
  if (a.page !== b.page) return false;
  return (
    !a.heading || !b.heading || (a.heading.opensPage && b.heading.opensPage) || Math.abs(a.top - b.top) < SAME_PLACE
  );
}

/** Where the starts from a page onward begin, in a list that is in page order. */
export const indexFromPage = (starts: readonly Start[], page: number): number =>
  countWhile(starts, (start) => start.page < page);

/** The starts on a range of pages, both ends included, of a list that is in page order. */
export const onPages = (starts: readonly Start[], first: number, last: number): Start[] =>
  starts.slice(indexFromPage(starts, first), indexFromPage(starts, last + 1));
