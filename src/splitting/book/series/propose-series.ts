import { groupBy } from '../../../document/collections.ts';
import type { Heading } from '../headings/heading.ts';
import { isMarked } from '../label.ts';
import type { Placement } from '../listings/entry.ts';
import { numberedSeries } from './numbered-series.ts';
import { rubricSeries } from './rubric-series.ts';
import type { Series, Start } from './start.ts';
import { styledSeries } from './styled-series.ts';

/** A series for each level of a listing and, where a level mixes them, for each way of numbering in it. */
function listedSeries(listing: readonly Placement[], startOf: (placement: Placement) => Start): Series[] {
  const levels = [...groupBy(listing, ({ entry }) => entry.level).values()];
  const schemes = (entries: readonly Placement[]): Placement[][] => {
    const groups = [...groupBy(entries, ({ entry }) => entry.label?.scheme).values()];
    return groups.length > 1 ? groups.filter((group) => group[0]?.entry.label) : [];
  };
  const numbered = schemes(listing).filter((group) => new Set(group.map(({ entry }) => entry.level)).size > 1);
  const unmarked = listing.filter(({ entry }) => !isMarked(entry.label) && entry.label?.kind !== 'dotted');
  const flat = new Set(unmarked.map(({ entry }) => entry.level)).size > 1 ? [unmarked] : [];
  return [...levels, ...levels.flatMap(schemes), ...numbered, ...flat].map((group) => ({
    origin: `one level of the ${group[0]?.entry.source}`,
    starts: group.map(startOf),
  }));
}

/** Every heading as a start, and every series that the headings and listings suggest. */
export function proposeSeries(
  headings: readonly Heading[],
  listings: readonly (readonly Placement[])[],
): { starts: Start[]; series: Series[] } {
  const placed = groupBy(listings.flat(), ({ heading }) => heading);
  const startAt = (heading: Heading): Start => ({
    page: heading.page,
    top: heading.top,
    heading,
    placements: placed.get(heading) ?? [],
  });
  const byHeading = new Map(headings.map((heading) => [heading, startAt(heading)]));
  const startOf = (placement: Placement): Start => {
    const { page, top, heading } = placement;
    return heading ? (byHeading.get(heading) ?? startAt(heading)) : { page, top, heading, placements: [placement] };
  };
  const starts = [...byHeading.values()];
  const series = [
    ...numberedSeries(starts),
    ...listings.flatMap((listing) => listedSeries(listing, startOf)),
    ...styledSeries(starts),
    ...rubricSeries(starts),
  ];
  return { starts, series: series.filter((found) => found.starts.length > 0) };
}
