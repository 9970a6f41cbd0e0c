import { bestOf } from '../../../document/collections.ts';
import { inPageOrder } from '../headings/heading.ts';
import { agreement } from '../series/complete-series.ts';
import { labelOf, numberOf, type Start } from '../series/start.ts';
import type { WeighedSeries } from '../series/weigh-series.ts';
import { MAX_OPENING_PAGES } from './chapter-level.ts';
import { firstFrom, unitWorth } from './unit-worth.ts';

/** Units inside parts may be worth this much less than the parts, since they seldom have a page to themselves. */
const INNER_MARGIN = 2;

/** The series that groups the chapters best or, where that is of parts that hold units, those units. */
function innermost(worths: ReadonlyMap<WeighedSeries, number>): WeighedSeries | undefined {
  const worthOf = (series: WeighedSeries): number => worths.get(series) ?? 0;
  const grouping = [...worths.keys()].filter((series) => worthOf(series) > 0);
  const best = bestOf(grouping, worthOf);
  if (best?.kind !== 'part') return best;
  const isInner = (series: WeighedSeries): boolean =>
    series.kind === 'unit' &&
    series.starts.length > best.starts.length &&
    worthOf(series) > worthOf(best) - INNER_MARGIN;
  return bestOf(grouping.filter(isInner), worthOf) ?? best;
}

export interface Grouping {
  readonly units: readonly Start[];
  readonly chapters: readonly Start[];
}

/** A unit's heading also starts its first lesson where the lessons marked in it begin at the second, or it has none. */
function withUnmarkedLessons(units: readonly Start[], chapters: readonly Start[], pageCount: number): Start[] {
  const added = units.filter((unit, i) => {
    const end = units[i + 1]?.page ?? pageCount + 1;
    const first = firstFrom(unit, chapters);
    if (!first || first.page >= end) return !unit.heading?.fillsPage && labelOf(unit)?.kind !== 'part';
    const before = chapters[chapters.indexOf(first) - 1];
    return (
      first.page > unit.page &&
      numberOf(first) === 2 &&
      (!before || numberOf(before) !== 1 || chapters.some((chapter, k) => k > 0 && numberOf(chapter) === 1))
    );
  });
  const label = { scheme: 'unit', kind: 'lesson', number: 1 } as const;
  const lessons = added.map((unit) => ({ ...unit, heading: unit.heading && { ...unit.heading, label } }));
  return [...chapters, ...lessons].sort(inPageOrder);
}

/** Unnumbered part titles may be set as the chapters are, but each stands alone on a page just before one. */
function withTitlePagesAsUnits(starts: readonly Start[]): Grouping {
  const units = starts.filter(
    (start, i) =>
      start.heading?.fillsPage &&
      numberOf(start) === null &&
      (starts[i + 1]?.page ?? Number.POSITIVE_INFINITY) - start.page < MAX_OPENING_PAGES,
  );
  return units.length <= starts.length / 3
    ? { units, chapters: starts.filter((start) => !units.includes(start)) }
    : { units: [], chapters: starts };
}

/** Finds the units that hold the chapters, if the book has any. */
export function groupInUnits(
  chapters: readonly Start[],
  kind: WeighedSeries['kind'],
  ranked: readonly WeighedSeries[],
  pageCount: number,
): Grouping {
  const titled = withTitlePagesAsUnits(chapters);
  if (titled.units.length > 1) return titled;
  const worths = new Map(ranked.map((series) => [series, unitWorth(series, chapters, kind)]));
  const best = innermost(worths);
  if (!best) return titled;
  if (agreement(best.starts, chapters) === 1) return { units: [], chapters };
  const all =
    kind === 'lesson' || best.kind === 'unit' ? withUnmarkedLessons(best.starts, chapters, pageCount) : chapters;
  return { units: best.starts.filter((unit) => firstFrom(unit, all)), chapters: all };
}
