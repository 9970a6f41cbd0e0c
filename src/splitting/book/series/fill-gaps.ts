import { bestOf, groupBy, median } from '../../../document/collections.ts';
import { inPageOrder } from '../headings/heading.ts';
import { isMarked, opensWith } from '../label.ts';
import { isBoundElsewhere } from './recount.ts';
import { isListed, mostOpenPages, numberOf, onPages, opensPage, type Start } from './start.ts';

/** How like the rest a heading must be to fill a gap: a preface or a unit's opening stands before a first number too. */
const MIN_LIKENESS = { inside: -0.6, beforeFirst: 0.4 };
/** The headings that fill a gap must be this much likelier than the next best. */
const CLEAR_LEAD = 0.4;
/** A missing number or the marker word gives 1. `size` is for each unit by which the logarithms of the sizes differ. */
const LIKENESS = { listed: 0.5, size: 4, pointsOffUsualTop: 100, noUsualTop: 0.5 };
/** Words that head more places than this are a rubric. */
const MAX_REPEATS = 2;

/** How many numbers are missing between two neighbours; null where they are not counted. */
export function missingBetween(before: Start | undefined, after: Start | undefined): number | null {
  const [a, b] = [before ? numberOf(before) : 0, after ? numberOf(after) : null];
  if (a === null || b === null) return null;
  return b > a ? b - a - 1 : b - 1;
}

/** Fills each gap in the numbering with the headings in it that look like the rest, where there are just enough. */
export function fillGaps(starts: readonly Start[], headings: readonly Start[]): Start[] {
  const size = median(starts.flatMap(({ heading }) => heading?.size ?? []));
  const top = median(starts.map((start) => start.top));
  const mostOpen = mostOpenPages(starts);
  const numbers = starts.map(numberOf);
  const byText = groupBy(headings, ({ heading }) => heading?.text);
  const isRubric = ({ heading }: Start): boolean => (byText.get(heading?.text)?.length ?? 0) > MAX_REPEATS;

  return starts.flatMap((after, i) => {
    const [before, next] = [starts[i - 1], numbers[i] ?? 0];
    const missing = missingBetween(before, after) ?? 0;
    if (missing === 0 || isBoundElsewhere(next - 1, numbers)) return [after];

    const hasMissingNumber = (start: Start): boolean => {
      const number = numberOf(start) ?? next;
      return number < next && number >= next - missing;
    };
    const label = after.heading?.label ?? null;
    const hasMarker = ({ heading }: Start): boolean =>
      isMarked(label) && opensWith(heading?.text ?? '', label?.scheme ?? '');
    const likeness = (start: Start): number =>
      Number(hasMissingNumber(start)) +
      Number(hasMarker(start)) +
      LIKENESS.listed * Number(isListed(start)) -
      Number(isRubric(start)) -
      LIKENESS.size * Math.abs(Math.log((start.heading?.size ?? 0) / size)) -
      (mostOpen ? Math.abs(start.top - top) / LIKENESS.pointsOffUsualTop : LIKENESS.noUsualTop);

    const least = before && next - missing > 1 ? MIN_LIKENESS.inside : MIN_LIKENESS.beforeFirst;
    const inGap = onPages(headings, (before?.page ?? 0) + 1, after.page - 1).filter(
      (start) => opensPage(start) || !mostOpen,
    );
    const alike = [...groupBy(inGap, ({ page }) => page).values()]
      .flatMap((onPage) => bestOf(onPage, likeness) ?? [])
      .filter((start) => likeness(start) > least)
      .sort((a, b) => likeness(b) - likeness(a));
    const [last, spare] = [alike[missing - 1], alike[missing]];
    const isClear = !spare || (last && likeness(spare) < likeness(last) - CLEAR_LEAD);
    return isClear ? [...alike.slice(0, missing).sort(inPageOrder), after] : [after];
  });
}
