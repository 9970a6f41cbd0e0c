import { groupBy, shareOf } from '../../../document/collections.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import { inPageOrder } from '../headings/heading.ts';
import { isMarked } from '../label.ts';
import { levelOf } from '../listings/entry.ts';
import { withoutMatter } from '../structure/matter.ts';
import { fillGaps, missingBetween } from './fill-gaps.ts';
import { isListed, isSamePlace, labelOf, listedIn, listedLevels, numberOf, opensPage, type Start } from './start.ts';
import type { WeighedSeries } from './weigh-series.ts';
import { withoutSpecks } from './without-specks.ts';

/** Two series are the same guess where each holds this share of the other. */
export const MIN_AGREEMENT = 0.6;

/** Sizes whose logarithms differ by less than this are one style. */
const SIZE_TOLERANCE = 0.12;
const MIN_COUNTED_SHARE = 0.6;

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

/** Where nothing is counted: whether a start is set or listed as its neighbour is, and no less plainly. */
function isPeerOf(start: Start, neighbour: Start): boolean {
  const isAlike = Math.abs(Math.log((start.heading?.size ?? 0) / (neighbour.heading?.size ?? 0))) < SIZE_TOLERANCE;
  const levels = listedLevels(neighbour);
  const isListedAlike =
    opensPage(start) && start.placements.some(({ entry, named }) => named && levels.includes(levelOf(entry)));
  return (
    (isAlike || isListedAlike) &&
    (isListed(start) || !isListed(neighbour)) &&
    (opensPage(start) || !opensPage(neighbour))
  );
}

/** Whether a start of an agreeing series belongs between two neighbours of the chosen one. */
function fits(start: Start, before: Start | undefined, after: Start | undefined, counted: boolean): boolean {
  const neighbour = before ?? after;
  const label = labelOf(start);
  if (!neighbour || label?.kind === 'dotted') return false;
  if (!counted) return isPeerOf(start, neighbour);

  const usual = labelOf(neighbour);
  if (isMarked(label) && label?.kind !== usual?.kind) return false;
  const number = numberOf(start);
  const [previous, next] = [before ? (numberOf(before) ?? 0) : 0, after ? numberOf(after) : null];
  if (number !== null && label?.kind !== 'letter') {
    const restarts = next === null || next <= previous;
    const inGap = restarts ? number === previous + 1 || number + 1 === next : previous < number && number < next;
    return inGap && (label?.scheme === usual?.scheme || isListed(start) || after !== undefined);
  }
  return after !== undefined && (missingBetween(before, after) ?? 0) > 0 && isListed(start);
}

/** The starts with the evidence of their twins among `others`, and with those others that fit between them. */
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

/** Whether the numbers say what belongs to a series. */
const isCounted = (starts: readonly Start[]): boolean =>
  shareOf(starts.slice(1), (start, i) => missingBetween(starts[i], start) !== null) > MIN_COUNTED_SHARE;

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
  return counted ? withoutSpecks(fillGaps(starts, headings), lexicon) : [...withoutMatter(starts, lexicon)];
}
