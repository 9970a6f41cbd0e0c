import { bestOf, groupBy, median, runsOf } from '../../../document/collections.ts';
import { isMarked } from '../label.ts';
import { bestCount, type Found, numberAt } from './best-count.ts';
import type { Series, Start } from './start.ts';
import { byStyle } from './styled-series.ts';

/** In points: markers nearer than this stand on consecutive lines. */
const LIST_LEADING = 50;
const PAGE_HEIGHT = 800;

/** A count that runs this many times faster than the book's is a list of its chapters, as in a glossary or a plan. */
const LIST_PACE = 4;
/** In pages. */
const MAX_LIST_STEP = 2;

function withoutLists(starts: readonly Found[]): Found[] {
  const runs = runsOf(starts, (before, next) => (numberAt(next) ?? 1) <= (numberAt(before) ?? 0));
  const placeOf = ({ page, top }: Found): number => page + top / PAGE_HEIGHT;
  const paceOf = (run: Found[]): number =>
    median(run.slice(1).map((start, i) => placeOf(start) - placeOf(run[i] ?? start)));
  const extentOf = (run: Found[]): number => (run.at(-1)?.page ?? 0) - (run[0]?.page ?? 0);
  const pace = paceOf(bestOf(runs, extentOf) ?? []);
  return runs.filter((run) => run.length < 3 || paceOf(run) >= Math.min(MAX_LIST_STEP, pace / LIST_PACE)).flat();
}

/** Markers of one word on consecutive lines are a list of chapters and not their headings. */
function isInList(start: Found, i: number, all: readonly Found[]): boolean {
  const isNext = (other: Found | undefined): boolean =>
    other?.page === start.page && Math.abs(other.top - start.top) < LIST_LEADING && numberAt(other) !== numberAt(start);
  return isNext(all[i - 1]) || isNext(all[i + 1]);
}

/** A series for each marker word, and for each style in which bare numbers are set. */
export function numberedSeries(starts: readonly Start[]): Series[] {
  const labelled = starts.filter((start): start is Found => {
    const label = start.heading?.label;
    return (
      !!label &&
      label.kind !== 'dotted' &&
      label.kind !== 'appendix' &&
      (label.number !== null || start.heading.title !== '')
    );
  });
  return [...groupBy(labelled, ({ heading }) => heading.label?.scheme)].flatMap(([scheme, found]) => {
    const marked = isMarked(found[0]?.heading.label ?? null);
    const groups = marked ? [found] : byStyle(found);
    const origin = marked ? `headings that open with "${scheme}"` : `headings numbered like "${scheme}" in one style`;
    return groups.map((group) => ({
      origin,
      starts: withoutLists(bestCount(group.filter((start, i) => !isInList(start, i, group)))),
    }));
  });
}
