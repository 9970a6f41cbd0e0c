import { bestOf, shareOf } from '../../../document/collections.ts';
import { RANKS } from '../../../document/language/language-pack.ts';
import { inPageOrder } from '../headings/heading.ts';
import { agreement } from '../series/complete-series.ts';
import { recount } from '../series/recount.ts';
import { isSamePlace, labelOf, numberOf, opensPage, type Start, textOf } from '../series/start.ts';
import type { WeighedSeries } from '../series/weigh-series.ts';

/** A unit's opening runs to this many pages before its first chapter. */
const MAX_OPENING_PAGES = 4;

const firstFrom = (unit: Start, chapters: readonly Start[]): Start | undefined =>
  chapters.find((chapter) => isSamePlace(chapter, unit) || inPageOrder(chapter, unit) > 0);

const rankOf = (kind: string | null | undefined): number =>
  RANKS.indexOf(RANKS.find((rank) => rank === kind) ?? 'section');

/** How well a series groups the chapters: each of its starts comes just before one, and numbering restarts there. */
function unitWorth(series: WeighedSeries, chapters: readonly Start[], kind: WeighedSeries['kind']): number {
  const { starts } = series;
  const isCounted =
    shareOf(starts, (unit) => (numberOf(unit) ?? 99) <= starts.length + 12 && !/^\p{Ll}/u.test(textOf(unit))) > 0.6;
  const isAbove = isCounted && rankOf(series.kind) < rankOf(kind);
  if (
    (starts.length >= chapters.length + 2 && series.kind !== 'unit') ||
    series.kind === 'dotted' ||
    (series.kind === kind && kind !== null && kind !== 'bare') ||
    series.kind === 'appendix'
  )
    return 0;
  if (!isAbove && (starts.length < 2 || starts.length > chapters.length / 2)) return 0;
  // A unit's heading is its own, not a chapter's.
  const own = shareOf(starts, ({ heading }) => !heading || !chapters.some((chapter) => chapter.heading === heading));
  const leads = shareOf(
    starts,
    (unit) => (firstFrom(unit, chapters)?.page ?? Number.POSITIVE_INFINITY) - unit.page <= MAX_OPENING_PAGES,
  );
  const restarts = chapters.filter((chapter, i) => i > 0 && numberOf(chapter) === 1);
  const explained =
    restarts.length === 0
      ? 0.5
      : shareOf(restarts, (restart) => starts.some((unit) => firstFrom(unit, chapters)?.page === restart.page));
  const apart = shareOf(starts, ({ heading }) => heading?.fillsPage ?? true);
  const listed = shareOf(starts, ({ placements }) => placements.length > 0);
  const covered = shareOf(chapters, (chapter) => starts[0] && chapter.page >= starts[0].page);
  const counting = shareOf(
    starts,
    (unit, i) => numberOf(unit) === (numberOf(starts[i - 1] ?? unit) ?? 0) + 1 || (i === 0 && numberOf(unit) === 1),
  );
  if (isAbove)
    return own > 0.5 && shareOf(starts, (unit) => opensPage(unit) || unit.heading?.standsOut) > 0.6
      ? 2 + leads / 2 + 2 * explained + covered + apart + 2 * counting + Math.min(1, starts.length / 10)
      : 0;
  const isPlain =
    own === 1 &&
    leads === 1 &&
    ((apart > 0.7 && covered > 0.6) ||
      (explained > 0.7 && restarts.length > 0) ||
      (listed === 1 && series.kind === 'bare' && covered > 0.8));
  return isPlain ? 2 * explained + apart + listed + covered + starts.length / 100 : 0;
}

/** A series of lessons may weigh this much less than the units that hold them, and still be the chapters. */
const DESCENT_MARGIN = 3.5;

/** The best series or, where it is of units and marked lessons count from the start of each, those lessons. */
export function chapterLevel(best: WeighedSeries, ranked: readonly WeighedSeries[]): WeighedSeries {
  const isInside = ({ kind, starts, score }: WeighedSeries): boolean => {
    const firsts = starts.filter((start) => numberOf(start) === 1);
    const opensUnit = (first: Start): boolean =>
      best.starts.some((unit) => first.page >= unit.page && first.page - unit.page <= MAX_OPENING_PAGES);
    const isLower = (kind === 'lesson' || kind === 'chapter') && rankOf(best.kind) < rankOf(kind);
    return (
      isLower &&
      score > best.score - DESCENT_MARGIN &&
      starts.length > 2 * firsts.length - 1 &&
      starts.length > 2 &&
      shareOf(firsts, opensUnit) > 0.5 &&
      agreement(best.starts, starts) < 1
    );
  };
  return ranked.find(isInside) ?? best;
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
      (starts[i + 1]?.page ?? Number.POSITIVE_INFINITY) - start.page <= 2,
  );
  return units.length <= starts.length / 3
    ? { units, chapters: starts.filter((start) => !units.includes(start)) }
    : { units: [], chapters: starts };
}

/** Where the numbering starts again a unit starts, marked or not: at the heading over its first page, if it has one. */
export function withImpliedUnits({ units, chapters }: Grouping, headings: readonly Start[]): Grouping {
  const numbers = recount(chapters);
  const firsts = chapters.filter((_, i) => numbers[i] === 1 && (i === 0 || (numbers[i - 1] ?? 0) > 1));
  if (firsts.length < 2) return { units, chapters };
  const implied = firsts
    .filter((first) => !units.some((unit) => firstFrom(unit, chapters) === first))
    .map((first): Start => {
      const after = chapters[chapters.indexOf(first) - 1]?.page ?? 0;
      const isOver = (start: Start): boolean =>
        start.page > after &&
        opensPage(start) &&
        inPageOrder(start, first) < 0 &&
        (start.page === first.page ||
          (start.heading?.fillsPage === true && start.page > 1 && first.page - start.page <= 2));
      return (
        headings.find(isOver) ?? {
          page: first.page,
          top: opensPage(first) ? 0 : first.top,
          heading: null,
          placements: [],
        }
      );
    });
  return { units: [...units, ...implied].sort(inPageOrder), chapters };
}

/** Finds the units that hold the chapters, if the book has any. */
export function groupInUnits(
  chapters: readonly Start[],
  kind: WeighedSeries['kind'],
  ranked: readonly WeighedSeries[],
  pageCount: number,
): Grouping {
  const worths = new Map(ranked.map((series) => [series, unitWorth(series, chapters, kind)]));
  const best = bestOf(ranked, (series) => worths.get(series) ?? 0);
  if (!best || !worths.get(best)) return withTitlePagesAsUnits(chapters);
  if (agreement(best.starts, chapters) === 1) return { units: [], chapters };
  const all =
    kind === 'lesson' || best.kind === 'unit' ? withUnmarkedLessons(best.starts, chapters, pageCount) : chapters;
  return { units: best.starts.filter((unit) => firstFrom(unit, all)), chapters: all };
}
