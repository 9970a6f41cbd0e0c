import { groupBy, runsOf } from '../../../document/collections.ts';
import { inPageOrder } from '../headings/heading.ts';
import { opensPage, type Series, type Start } from './start.ts';

/** Sizes closer than this share are one style. */
const SIZE_STEP = 0.05;

const sizeOf = (start: Start): number => start.heading?.size ?? 0;

/** Starts grouped by the size of their headings, each group in page order. */
export function byStyle<T extends Start>(starts: readonly T[]): T[][] {
  const bySize = starts.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  return runsOf(bySize, (a, b) => sizeOf(b) > sizeOf(a) * (1 + SIZE_STEP)).map((style) => style.sort(inPageOrder));
}

/** A chapter's design may put its title at the same height, give or take this many points. */
const HEIGHT_STEP = 6;

/** Sizes that OCR estimates scatter by this factor, and run into one another from style to style. */
const SIZE_SCATTER = 1.4;
/** Each band of sizes starts this many times higher than the last. */
const BAND_STEP = 1.1;

/** Overlapping bands of size through a group that is too wide to be one style. */
function sizeBands(group: readonly Start[]): Start[][] {
  const sizes = group.map(sizeOf).sort((a, b) => a - b);
  const [least = 1, most = 1] = [sizes[0], sizes.at(-1)];
  if (most <= least * SIZE_SCATTER) return [];
  const floors = Array.from(
    { length: Math.ceil(Math.log(most / Math.max(1, least)) / Math.log(BAND_STEP)) },
    (_, i) => Math.max(1, least) * BAND_STEP ** i,
  );
  return floors.map((floor) =>
    group.filter((start) => sizeOf(start) >= floor && sizeOf(start) <= floor * SIZE_SCATTER),
  );
}

/** A series for each style of heading, for those of a style that open a page, and for those at one height on it. */
export function styledSeries(starts: readonly Start[]): Series[] {
  const displayed = starts.filter(({ heading }) => heading?.standsOut && heading.label?.kind !== 'dotted');
  const styles = byStyle(displayed).flatMap((size) => {
    const looks = [...groupBy(size, ({ heading }) => `${heading?.bold} ${heading?.colour}`).values()];
    return looks.length > 1 ? [size, ...looks] : looks;
  });
  const scanned = displayed.filter(({ heading }) => heading?.measured);
  return [...styles, ...sizeBands(scanned)].flatMap((style) => {
    const opening = style.filter((start, i) => opensPage(start) && style[i - 1]?.page !== start.page);
    const heights = runsOf(
      opening.toSorted((a, b) => a.top - b.top),
      (a, b) => b.top - a.top > HEIGHT_STEP,
    );
    return [
      { origin: 'headings in one style', starts: style },
      ...(opening.length < style.length
        ? [{ origin: 'headings in one style that open a page', starts: opening, picked: opening.length / style.length }]
        : []),
      ...(heights.length > 1 ? heights : []).map((level) => ({
        origin: 'pages that open with one design',
        starts: level.sort(inPageOrder),
        picked: level.length / style.length,
      })),
    ];
  });
}
