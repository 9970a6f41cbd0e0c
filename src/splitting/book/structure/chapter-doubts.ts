import { median, shareOf } from '../../../document/collections.ts';
import type { PageSpan } from '../../../document/span.ts';
import type { UnplacedEntry } from '../book-doubts.ts';
import { opensWith } from '../label.ts';
import { isBoundElsewhere } from '../series/recount.ts';
import { markerWordOf, numberOf, opensPage, type Start, textOf } from '../series/start.ts';

/** A chapter this many times the usual length may have swallowed another. */
const OVERLONG = 5;
/** What this share of the chapters have, the rest are doubted for lacking. */
const MOST = 0.7;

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
  const marker = markerWordOf(chapters);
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
