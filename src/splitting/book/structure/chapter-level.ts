import { shareOf } from '../../../document/collections.ts';
import { squash } from '../../../document/fold.ts';
import { RANKS } from '../../../document/language/language-pack.ts';
import { agreement } from '../series/complete-series.ts';
import { numberOf, opensPage, type Start, textOf } from '../series/start.ts';
import type { WeighedSeries } from '../series/weigh-series.ts';

/** A unit's opening runs to this many pages before its first chapter. */
export const MAX_OPENING_PAGES = 4;

/** A series of lessons may weigh this much less than the units that hold them, and still be the chapters. */
const DESCENT_MARGIN = { marked: 5, unmarked: 3.5 };

/** Lower for the outer kinds; all that is not marked ranks with sections. */
export const rankOf = (kind: WeighedSeries['kind']): number =>
  RANKS.indexOf(RANKS.find((rank) => rank === kind) ?? 'section');

const opens = (unit: Start, first: Start): boolean =>
  first.page >= unit.page && first.page - unit.page <= MAX_OPENING_PAGES;

/** Marked lessons or chapters whose count starts where the units do. */
function countsInside(units: WeighedSeries, { kind, starts }: WeighedSeries): boolean {
  const firsts = starts.filter((start) => numberOf(start) === 1);
  const isLower = (kind === 'lesson' || kind === 'chapter') && rankOf(units.kind) < rankOf(kind);
  return (
    isLower &&
    starts.length >= Math.max(3, 2 * firsts.length) &&
    shareOf(firsts, (first) => units.starts.some((unit) => opens(unit, first))) > 0.5
  );
}

/** The shares of unmarked lessons that are listed and have their own titles, and of units that lead straight to one. */
const MIN_SHARE = { listed: 0.85, ownTitles: 0.9, leading: 0.8 };

/** Unmarked lessons: listed under titles of their own, each on a new page, the first right after its unit's opening. */
function listedInside(units: WeighedSeries, { kind, starts }: WeighedSeries): boolean {
  const isUnmarked = kind === null || kind === 'bare';
  if (!isUnmarked || rankOf(units.kind) > rankOf('unit') || starts.length < 2 * units.starts.length) return false;
  const titles = new Set(starts.map((start) => squash(textOf(start))));
  const areLessons =
    shareOf(starts, (start) => opensPage(start) && start.placements.length > 0) > MIN_SHARE.listed &&
    titles.size > MIN_SHARE.ownTitles * starts.length;
  const leads = (unit: Start): boolean => starts.some((first) => first.heading !== unit.heading && opens(unit, first));
  return areLessons && shareOf(units.starts, leads) > MIN_SHARE.leading;
}

/** The best series or, where it is of units that hold lessons, those lessons. */
export function chapterLevel(best: WeighedSeries, ranked: readonly WeighedSeries[]): WeighedSeries {
  const within = (margin: number): WeighedSeries[] =>
    ranked.filter(({ score, starts }) => score > best.score - margin && agreement(best.starts, starts) < 1);
  const marked = within(DESCENT_MARGIN.marked).find((series) => countsInside(best, series));
  return marked ?? within(DESCENT_MARGIN.unmarked).find((series) => listedInside(best, series)) ?? best;
}
