import { shareOf } from '../../document/collections.ts';
import { isMarked } from './label.ts';
import type { Entry } from './listings/entry.ts';
import { agreement, MIN_AGREEMENT } from './series/complete-series.ts';
import { labelOf, numberOf, type Start } from './series/start.ts';
import type { WeighedSeries } from './series/weigh-series.ts';
import type { Grouping } from './structure/units.ts';
import type { Survey } from './survey.ts';

/** A guess that weighs less than this is plausible and no more. */
const SURE_SCORE = 4;

/** A different guess that comes this close might as well be the right one. */
const CLOSE_MARGIN = 0.7;
const MIN_LISTED_SHARE = 0.8;

/** What a person should know of the choice of chapters as a whole. */
export function bookDoubts(
  chosen: WeighedSeries,
  { chapters, units }: Grouping,
  { ranked }: Survey,
  expectedCount: number | undefined,
): string[] {
  const pages = new Set(chapters.map(({ page }) => page));
  // The units above the chapters, and a part of the chapters themselves, are no rivals.
  const isRival = ({ starts, score, kind }: WeighedSeries): boolean =>
    score > chosen.score - CLOSE_MARGIN &&
    agreement(chapters, starts) < MIN_AGREEMENT &&
    !(kind === chosen.kind && starts.every(({ page }) => pages.has(page))) &&
    agreement(units, starts) < MIN_AGREEMENT &&
    (chosen.kind !== 'lesson' || kind !== 'unit');
  // Headings that repeat the chapters' markers on later pages do not count as the chapters do.
  const countsThrough =
    chapters.length > 3 && chapters.every((start, i) => isMarked(labelOf(start)) && numberOf(start) === i + 1);
  const rival = ranked.find((series) => isRival(series) && !(countsThrough && series.kind === chosen.kind));
  const isListed = shareOf(chapters, ({ placements }) => placements.length > 0) > MIN_LISTED_SHARE;
  const isNumbered = shareOf(chapters, labelOf) > 0.5;
  return [
    rival && `the chapters could also be the ${rival.starts.length} of ${rival.origin}`,
    !isListed &&
      (chosen.score < SURE_SCORE || !isNumbered) &&
      'little but their look says that these headings are the chapters',
    expectedCount !== undefined &&
      expectedCount !== chapters.length &&
      `${expectedCount} chapters were expected and ${chapters.length} were found`,
  ].filter((doubt) => typeof doubt === 'string');
}

/** A contents entry for which no place was found. */
export interface UnplacedEntry {
  readonly text: string;
  /** The chapter that the contents list before it. */
  readonly after: Start | undefined;
}

/** The unplaced entries of the chapters' own level. */
export function unplacedEntries(chapters: readonly Start[], { contents }: Survey): UnplacedEntry[] {
  const chapterOf = new Map(chapters.flatMap((start) => start.placements.map(({ entry }) => [entry, start] as const)));
  const kindOf = ({ level, label }: Entry): string => `${level} ${label?.scheme}`;
  return contents.flatMap(({ listing, placed }) => {
    const kinds = new Set(listing.filter((entry) => chapterOf.has(entry)).map(kindOf));
    const found = new Set(placed.map(({ entry }) => entry));
    let after: Start | undefined;
    return listing.flatMap((entry) => {
      after = chapterOf.get(entry) ?? after;
      const isLost = kinds.has(kindOf(entry)) && !found.has(entry) && (entry.label || entry.stated);
      return isLost ? [{ text: entry.text, after }] : [];
    });
  });
}
