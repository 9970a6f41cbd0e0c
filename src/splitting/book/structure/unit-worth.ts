import { shareOf } from '../../../document/collections.ts';
import { inPageOrder } from '../headings/heading.ts';
import { indexFromPage, isSamePlace, numberOf, opensPage, type Start, textOf } from '../series/start.ts';
import type { WeighedSeries } from '../series/weigh-series.ts';
import { MAX_OPENING_PAGES, rankOf } from './chapter-level.ts';

/** The shares of the units, or of the chapters, for which a sign must hold. */
const ENOUGH = { own: 0.5, headings: 0.6, apart: 0.7, restarts: 0.7, coveredIfApart: 0.6, coveredIfListed: 0.8 };

/** What a series gains from each sign. Its length only breaks ties, in favour of the fuller series. */
const MARKED = { marker: 2, leading: 0.5, restarts: 2, counting: 2, eachUnit: 0.1 };
const UNMARKED = { restarts: 2, eachUnit: 0.01 };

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

const isNumberedHeading = (unit: Start): boolean =>
  (opensPage(unit) || unit.heading?.standsOut === true) && numberOf(unit) !== null && !/^\p{Ll}/u.test(textOf(unit));

/** Units with a marker that outranks the chapters' need only look like headings. */
function markedUnitWorth({ starts }: WeighedSeries, chapters: readonly Start[]): number {
  const { own, leading, restarts, apart, covering } = groupingSigns(starts, chapters);
  const startsInTime = (starts[0]?.page ?? 0) < (chapters.at(-1)?.page ?? 0);
  if (own <= ENOUGH.own || shareOf(starts, isNumberedHeading) <= ENOUGH.headings || !startsInTime) return 0;
  const order = MARKED.leading * leading + MARKED.restarts * restarts + MARKED.counting * countingShare(starts);
  return MARKED.marker + order + covering + apart + Math.min(1, MARKED.eachUnit * starts.length);
}

/** Other units must each come right before a chapter, and stand alone, restart the count or be listed with numbers. */
function unmarkedUnitWorth({ starts, kind }: WeighedSeries, chapters: readonly Start[]): number {
  if (starts.length < 2 || starts.length > chapters.length / 2) return 0;
  const { own, leading, restarts, apart, listed, covering } = groupingSigns(starts, chapters);
  const groups =
    (apart > ENOUGH.apart && covering > ENOUGH.coveredIfApart) ||
    restarts > ENOUGH.restarts ||
    (listed === 1 && kind === 'bare' && covering > ENOUGH.coveredIfListed);
  if (own < 1 || leading < 1 || !groups) return 0;
  return UNMARKED.restarts * restarts + apart + listed + covering + UNMARKED.eachUnit * starts.length;
}

/** How well a series groups chapters of this kind into units; 0 where it does not. */
export function unitWorth(series: WeighedSeries, chapters: readonly Start[], kind: WeighedSeries['kind']): number {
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
