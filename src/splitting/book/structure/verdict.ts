import { median, shareOf } from '../../../document/collections.ts';

import { toRoman } from '../../../document/language/roman-numeral.ts';
import type { PageSpan } from '../../../document/span.ts';
import { printedPageOf } from '../../../pdf/furniture/folios.ts';
import type { FurnitureProfile } from '../../../pdf/furniture/furniture-profile.ts';
import type { UnplacedEntry } from '../book-doubts.ts';
import type { Chapter } from '../book-split.ts';
import { isMarked, opensWith } from '../label.ts';
import type { Placement } from '../listings/entry.ts';
import { isBoundElsewhere } from '../series/recount.ts';
import { labelOf, listedIn, numberOf, opensPage, type Start, textOf } from '../series/start.ts';

export type Verdict = Pick<Chapter, 'method' | 'confidence' | 'pageVerified' | 'statedPage' | 'reasons'>;

const CONFIDENCE = { named: 1, reworded: 0.7, pagesAlone: 0.6, unverified: 0.5 };

/** A chapter this many times the usual length may have swallowed another. */
const OVERLONG = 5;

/** What this share of the chapters have, the rest are doubted for lacking. */
const MOST = 0.7;

const statedPageOf = (placement: Placement | undefined): string | null => {
  const stated = placement?.entry.stated;
  return stated ? (stated.roman ? toRoman(stated.value) : String(stated.value)) : null;
};

function contentsReason(placement: Placement, furniture: FurnitureProfile): string {
  const stated = statedPageOf(placement);
  const printed = printedPageOf(furniture, placement.page) ?? String(placement.page);
  const says = stated === null ? 'the contents list it' : `the contents say page ${stated}`;
  if (!placement.heading) return `${says}, but no heading was found there`;
  if (!placement.named) return `${says}, where a heading with other words stands`;
  return stated === printed ? `${says}, and the heading is there` : `${says}; the heading is on ${printed}`;
}

function bookmarkReason({ entry, heading, named, page }: Placement): string {
  if (!heading) return `a bookmark leads to page ${page}, but no heading was found there`;
  if (entry.target?.page === page) return `a bookmark leads to ${named ? 'its heading' : 'a heading with other words'}`;
  return entry.target
    ? `a bookmark leads to page ${entry.target.page}; the heading is on ${page}`
    : 'a bookmark names it';
}

function headingReason({ heading, page }: Start): string[] {
  if (!heading) return [];
  const looks = isMarked(heading.label)
    ? ''
    : heading.standsOut
      ? ', set off from the text'
      : ', in the style of the text';
  return [
    `"${heading.text}" ${heading.opensPage ? 'opens' : 'stands in the middle of'} page ${page} of the file${looks}`,
  ];
}

/** How a start was placed, and how sure that is. */
export function verdictOn(start: Start, furniture: FurnitureProfile): Verdict {
  const [bookmark, contents] = [listedIn(start, 'bookmarks'), listedIn(start, 'contents')];
  // Another series may have found the heading on a page that a listing only pointed to.
  const placed = (placement: Placement): Placement => ({ ...placement, heading: start.heading });
  const listing = bookmark ?? contents;
  const named = bookmark?.named || contents?.named;
  return {
    method: bookmark ? 'OUTLINE' : contents ? 'TOC' : 'HEADER_SCAN',
    confidence: CONFIDENCE[!start.heading ? 'unverified' : !listing ? 'pagesAlone' : named ? 'named' : 'reworded'],
    pageVerified: start.heading !== null,
    statedPage: statedPageOf(contents),
    reasons: [
      ...(bookmark ? [bookmarkReason(placed(bookmark))] : []),
      ...(contents ? [contentsReason(placed(contents), furniture)] : []),
      ...headingReason(start),
      ...(start.because ? [start.because] : []),
      ...(listedIn(start, 'running heads') ? ['the running head changes to its title'] : []),
    ],
  };
}

/** For each chapter, why a person should look at it. */
export function doubtsAbout(
  chapters: readonly Start[],
  numbers: readonly (number | null)[],
  spans: readonly PageSpan[],
  unreadPages: readonly number[],
  unplaced: readonly UnplacedEntry[],
): string[][] {
  const lengths = spans.map(({ pageStart, pageEnd }) => pageEnd - pageStart + 1);
  const usual = median(lengths);
  const isVouched = (start: Start): boolean => start.placements.some(({ named }) => named);
  const marker = chapters.map(labelOf).find(isMarked)?.scheme ?? '';
  const mostVouched = shareOf(chapters, isVouched) > MOST;
  const mostCounted = shareOf(chapters, (start) => numberOf(start) !== null) > MOST;
  const mostOpen = shareOf(chapters, opensPage) > MOST;
  // In mid-page, the marker word without a number is more likely the first word of a sentence.
  const isLabelled = (start: Start): boolean =>
    start.heading?.label?.number != null || (opensWith(textOf(start), marker) && (opensPage(start) || !mostOpen));
  return chapters.map((start, i) => {
    const [number = null, next = null] = [numbers[i], numbers[i + 1]];
    const length = lengths[i] ?? 0;
    const wanted = (next ?? 0) - 1;
    const closed = number === wanted;
    const skips = number !== null && wanted > 0 && !closed && !isBoundElsewhere(wanted, numbers);
    const hasRoomBefore = number === 2 ? start.page > 2 : start.page > ((number ?? 0) - 1) * usual;
    const startsLate = i === 0 && number !== null && number > 1 && hasRoomBefore && !isBoundElsewhere(1, numbers);
    const unread =
      closed || mostVouched ? undefined : unreadPages.find((page) => page > start.page && page < start.page + length);
    const lost = closed || skips ? undefined : unplaced.find(({ after }) => after === start);
    return [
      !start.heading && 'its start could not be verified',
      startsLate && `it is number ${number}, so number ${number - 1} may be among the pages before it`,
      unread !== undefined && `page ${unread} could not be read, and another chapter may start there`,
      skips && `the next chapter is number ${wanted + 1}, so number ${wanted} may be inside this one`,
      lost && `the contents list "${lost.text}" next, which was not found and may be inside this one`,
      length >= OVERLONG * usual && !closed && `it has ${length} pages, where most chapters have about ${usual}`,
      start.heading &&
        !isVouched(start) &&
        !isLabelled(start) &&
        (mostVouched || mostCounted) &&
        'unlike the others, nothing but its place and look says that it is a chapter',
    ].filter((doubt) => typeof doubt === 'string');
  });
}
