import { bestOf, shareOf } from '../../../document/collections.ts';
import { inPageOrder } from '../headings/heading.ts';
import { agreement } from '../series/complete-series.ts';
import { indexFromPage, isSamePlace, labelOf, numberOf, opensPage, type Start, textOf } from '../series/start.ts';
import type { WeighedSeries } from '../series/weigh-series.ts';
import { MAX_OPENING_PAGES, rankOf } from './chapter-level.ts';

/** The first chapter at or after a unit's heading. */
export function firstFrom(unit: Start, chapters: readonly Start[]): Start | undefined {
  const onward = chapters.slice(indexFromPage(chapters, unit.page), indexFromPage(chapters, unit.page + 1) + 1);
  return onward.find((chapter) => isSamePlace(chapter, unit) || inPageOrder(chapter, unit) > 0);
}

const countingShare = (starts: readonly Start[]): number =>
  shareOf(starts, (unit, i) => numberOf(unit) === (i === 0 ? 1 : (numberOf(starts[i - 1] ?? unit) ?? 0) + 1));

/** The signs, each from 0 to 1, that a series groups the chapters. */
function groupingSigns(
  units: readonly Start[],
  chapters: readonly Start[],
): Record<'own' | 'leading' | 'restarts' | 'apart' | 'listed' | 'covering', number> {
  const firsts = units.map((unit) => firstFrom(unit, chapters));
  const restarts = chapters.filter((chapter, i) => i > 0 && numberOf(chapter) === 1);
  const chapterHeadings = new Set(chapters.map(({ heading }) => heading));
  const firstPages = new Set(firsts.map((first) => first?.page));
  return {
    own: shareOf(units, ({ heading }) => !heading || !chapterHeadings.has(heading)),
    leading: shareOf(
      units,
      (unit, i) => firsts[i] && firsts[i] !== firsts[i - 1] && firsts[i].page - unit.page <= MAX_OPENING_PAGES,
    ),
    // A book that counts its chapters once through says nothing either way.
    restarts: restarts.length === 0 ? 0.5 : shareOf(restarts, ({ page }) => firstPages.has(page)),
    apart: shareOf(units, ({ heading }) => heading?.fillsPage ?? true),
    listed: shareOf(units, ({ placements }) => placements.length > 0),
    covering: shareOf(chapters, ({ page }) => units[0] && page >= units[0].page),
  };
}

/** Units with a marker that outranks the chapters' need only look like headings. */
function markedUnitWorth({ starts }: WeighedSeries, chapters: readonly Start[]): number {
  const { own, leading, restarts, apart, covering } = groupingSigns(starts, chapters);
  const areHeadings =
    shareOf(
      starts,
      (unit) =>
        (opensPage(unit) || unit.heading?.standsOut) && numberOf(unit) !== null && !/^\p{Ll}/u.test(textOf(unit)),
    ) > 0.6;
  const startsInTime = (starts[0]?.page ?? 0) < (chapters.at(-1)?.page ?? 0);
  if (own <= 0.5 || !areHeadings || !startsInTime) return 0;
  return (
    2 + leading / 2 + 2 * restarts + covering + apart + 2 * countingShare(starts) + Math.min(1, starts.length / 10)
  );
}

/** Other units must each come right before a chapter, and stand alone, restart the count or be listed with numbers. */
function unmarkedUnitWorth({ starts, kind }: WeighedSeries, chapters: readonly Start[]): number {
  if (starts.length < 2 || starts.length > chapters.length / 2) return 0;
  const { own, leading, restarts, apart, listed, covering } = groupingSigns(starts, chapters);
  const groups =
    (apart > 0.7 && covering > 0.6) || restarts > 0.7 || (listed === 1 && kind === 'bare' && covering > 0.8);
  return own === 1 && leading === 1 && groups ? 2 * restarts + apart + listed + covering + starts.length / 100 : 0;
}

function unitWorth(series: WeighedSeries, chapters: readonly Start[], kind: WeighedSeries['kind']): number {
  if (rankOf(series.kind) < rankOf(kind)) {
    // Units of one lesson may leave it unmarked, and so outnumber the marked ones.
    return series.kind === 'unit' || series.starts.length <= chapters.length + 1
      ? markedUnitWorth(series, chapters)
      : 0;
  }
  const mayGroup =
    series.kind !== 'dotted' &&
    series.kind !== 'appendix' &&
    (series.kind !== kind || kind === null || kind === 'bare');
  return mayGroup ? unmarkedUnitWorth(series, chapters) : 0;
}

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
