import { bestOf, groupBy, median, shareOf } from '../../../document/collections.ts';

import type { Lexicon } from '../../../document/language/lexicon.ts';
import { inPageOrder } from '../headings/heading.ts';
import { isMarked, opensWith } from '../label.ts';
import { levelOf } from '../listings/entry.ts';
import { withoutMatter } from '../structure/matter.ts';
import { isBoundElsewhere } from './recount.ts';
import { isSamePlace, labelOf, listedIn, numberOf, onPages, opensPage, type Start } from './start.ts';
import type { WeighedSeries } from './weigh-series.ts';

/** Two series are the same guess where each holds this share of the other. */
export const MIN_AGREEMENT = 0.6;

/** How like the rest a heading must be to fill a gap: a preface or a unit's opening stands before a first number too. */
const MIN_LIKENESS = { inside: -0.6, beforeFirst: 0.4 };

/** The headings that fill a gap must be this much likelier than the next best. */
const CLEAR_LEAD = 0.4;

/** Pairs each of `others` with a start at the same place, none twice. */
function pairUp(starts: readonly Start[], others: readonly Start[]): Map<Start, Start> {
  const free = groupBy(starts, ({ page }) => page);
  const pairs = new Map<Start, Start>();
  for (const other of others) {
    const onPage = free.get(other.page) ?? [];
    const twin = onPage.find((start) => start === other) ?? onPage.find((start) => isSamePlace(start, other));
    if (!twin) continue;
    onPage.splice(onPage.indexOf(twin), 1);
    pairs.set(other, twin);
  }
  return pairs;
}

/** The share of the longer series that the other has too. */
export const agreement = (a: readonly Start[], b: readonly Start[]): number =>
  pairUp(a, b).size / Math.max(a.length, b.length);

function merged(start: Start, twin: Start): Start {
  const news = twin.placements.filter(({ entry }) => !listedIn(start, entry.source));
  const place = start.heading ? start : twin;
  return { ...place, placements: [...start.placements, ...news] };
}

/** How many numbers are missing between two neighbours; null where they are not counted. */
function missingBetween(before: Start | undefined, after: Start | undefined): number | null {
  const [a, b] = [before ? numberOf(before) : 0, after ? numberOf(after) : null];
  if (a === null || b === null) return null;
  return b > a ? b - a - 1 : b - 1;
}

const isListed = (start: Start): boolean => start.placements.some(({ entry }) => entry.source !== 'running heads');

/** Whether a start of an agreeing series belongs between two neighbours of the chosen one. */
function fits(start: Start, before: Start | undefined, after: Start | undefined, counted: boolean): boolean {
  const number = numberOf(start);
  const neighbour = before ?? after;
  if (!neighbour) return false;
  const [label, usual] = [labelOf(start), labelOf(neighbour)];
  if (label?.kind === 'dotted' || (isMarked(label) && label?.kind !== usual?.kind && counted)) return false;
  if (!counted) {
    const isAlike = Math.abs(Math.log((start.heading?.size ?? 0) / (neighbour.heading?.size ?? 0))) < 0.12;
    const levels = neighbour.placements
      .filter(({ entry }) => entry.source !== 'running heads')
      .map(({ entry }) => levelOf(entry));
    const isPeer =
      opensPage(start) && start.placements.some(({ entry, named }) => named && levels.includes(levelOf(entry)));
    return (
      (isAlike || isPeer) && (isListed(start) || !isListed(neighbour)) && (opensPage(start) || !opensPage(neighbour))
    );
  }
  const [previous, next] = [before ? (numberOf(before) ?? 0) : 0, after ? numberOf(after) : null];
  if (number !== null && label?.kind !== 'letter') {
    const restarts = next === null || next <= previous;
    const inGap = restarts ? number === previous + 1 || number + 1 === next : previous < number && number < next;
    return inGap && (label?.scheme === usual?.scheme || isListed(start) || after !== undefined);
  }
  return after !== undefined && (missingBetween(before, after) ?? 0) > 0 && isListed(start);
}

function admit(starts: readonly Start[], others: readonly Start[], counted: boolean): Start[] {
  const pairs = pairUp(starts, others);
  const twins = new Map([...pairs].map(([other, start]) => [start, other]));
  const all = starts.map((start) => merged(start, twins.get(start) ?? start));
  const strangers = groupBy(
    others.filter((other) => !pairs.has(other)),
    (other) => all.findLastIndex((start) => inPageOrder(start, other) <= 0),
  );
  for (const [at, between] of [...strangers].reverse()) {
    const [before, after] = [all[at], all[at + 1]];
    const added: Start[] = [];
    for (const start of between) if (fits(start, added.at(-1) ?? before, after, counted)) added.push(start);
    // With more headings than missing numbers, nothing says which they are; at the start, the last are likeliest.
    const room =
      counted && added.some((start) => numberOf(start) === null) ? (missingBetween(before, after) ?? 0) : added.length;
    if (added.length <= room || !before)
      all.splice(at + 1, 0, ...added.slice(added.length - Math.min(room, added.length)));
  }
  return all;
}

/** Fills each gap in the numbering with the headings in it that look like the rest, where there are just enough. */
function fillGaps(starts: readonly Start[], headings: readonly Start[]): Start[] {
  const size = median(starts.flatMap(({ heading }) => heading?.size ?? []));
  const top = median(starts.map((start) => start.top));
  const mostOpen = shareOf(starts, opensPage) > 0.8;
  const numbers = starts.map(numberOf);
  const byText = groupBy(headings, ({ heading }) => heading?.text);
  const isRubric = ({ heading }: Start): boolean => (byText.get(heading?.text)?.length ?? 0) > 2;
  return starts.flatMap((after, i) => {
    const [before, next] = [starts[i - 1], numbers[i] ?? 0];
    const missing = missingBetween(before, after) ?? 0;
    if (missing === 0 || isBoundElsewhere(next - 1, numbers)) return [after];
    const isWanted = (start: Start): boolean =>
      next - (numberOf(start) ?? next) > 0 && next - (numberOf(start) ?? 0) <= missing;
    const hasMarker = ({ heading }: Start): boolean =>
      isMarked(after.heading?.label ?? null) && opensWith(heading?.text ?? '', after.heading?.label?.scheme ?? '');
    const likeness = (start: Start): number =>
      Number(isWanted(start)) +
      Number(hasMarker(start)) +
      Number(isListed(start)) / 2 -
      Number(isRubric(start)) -
      4 * Math.abs(Math.log((start.heading?.size ?? 0) / size)) -
      (mostOpen ? Math.abs(start.top - top) / 100 : 0.5);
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

/** Whether the numbers say what belongs to a series. */
const isCounted = (starts: readonly Start[]): boolean =>
  shareOf(starts.slice(1), (start, i) => missingBetween(starts[i], start) !== null) > 0.6;

/** The chosen series, with what the series that agree with it add: their evidence, and the starts that it lacks. */
export function completeSeries(
  chosen: WeighedSeries,
  ranked: readonly WeighedSeries[],
  headings: readonly Start[],
  lexicon: Lexicon,
): Start[] {
  const counted = isCounted(chosen.starts);
  let starts = [...chosen.starts];
  for (const other of ranked) {
    const agrees = other !== chosen && agreement(starts, other.starts) >= MIN_AGREEMENT;
    if (agrees) starts = admit(starts, other.starts, counted);
  }
  return counted ? fillGaps(starts, headings) : [...withoutMatter(starts, lexicon)];
}
