import { groupBy, median, shareOf } from '../../../document/collections.ts';
import { squash } from '../../../document/fold.ts';
import type { Book } from '../book.ts';
import { isMarked, type Label } from '../label.ts';
import { levelOf } from '../listings/entry.ts';
import { withoutMatter } from '../structure/matter.ts';
import { labelOf, listedIn, numberOf, opensPage, type Series, type Start, textOf, usualKind } from './start.ts';

/** One consideration, positive where it speaks for a series being the book's chapters. */
export interface Evidence {
  readonly weight: number;
  readonly says: string;
}

export interface WeighedSeries extends Series {
  /** The kind of label that most of its starts have. */
  readonly kind: Label['kind'] | null;
  readonly evidence: readonly Evidence[];
  readonly score: number;
}

export interface Setting {
  readonly book: Book;
  /** The headings of a page. */
  readonly startsOn: (page: number) => readonly Start[];
  /** How many entries each level of the listings has. */
  readonly levelSizes: ReadonlyMap<string, number>;
  readonly expectedCount: number | undefined;
}

/** How strongly a label says "chapter". Lessons outweigh the chapters or units that hold them. */
const LABEL_WEIGHTS: Readonly<Record<Label['kind'], number>> = {
  lesson: 4.5,
  surah: 4,
  chapter: 3.5,
  unit: 2.2,
  learnt: 1.8,
  bare: 1.5,
  part: 1,
  section: 0.3,
  letter: 0,
  appendix: -3,
  dotted: -3,
};

/** By the number of starts: a lone heading makes no series. */
const FEW_WEIGHTS = [0, -6, -2, -1, -0.4];

/** Chapters of this many pages raise no doubt. */
const USUAL_LENGTH = { least: 4, most: 30 };

const markedShare = (starts: readonly Start[]): number =>
  shareOf(starts, (start) => isMarked(labelOf(start)) && numberOf(start) !== null);
const largestOn = (starts: readonly Start[]): number => Math.max(0, ...starts.map(({ heading }) => heading?.size ?? 0));

function labelEvidence(starts: readonly Start[], kind: Label['kind'] | null): Evidence[] {
  if (kind === null) return [];
  const share = shareOf(starts, (start) => labelOf(start)?.kind === kind);
  const numbers = starts.map(numberOf);
  const followsOn = (number: number | null, i: number): boolean => number !== null && number - 1 === numbers[i];
  // A 1 and a 2 are soon found by chance.
  const counting =
    numbers.slice(1).filter(followsOn).length /
    Math.max(isMarked(starts[0] ? labelOf(starts[0]) : null) ? 1 : 3, numbers.length - 1);
  const restarting = shareOf(numbers.slice(1), (number) => number === 1);
  const marked = starts.some((start) => isMarked(labelOf(start)));
  const weight = LABEL_WEIGHTS[kind] * share;
  if (weight <= 0) return [{ weight, says: 'they are numbered as sections or appendices are' }];
  // Bare numbers that start again and again count the steps inside each chapter.
  const order = marked ? counting + 0.7 * restarting : counting * (restarting > 0 ? 0.6 : 1) - 3 * restarting;
  return [
    {
      weight: marked ? weight : weight * counting,
      says: marked ? `they open with a marker word (${kind})` : 'they are numbered',
    },
    { weight: 1.5 * order, says: order > 0 ? 'their numbers run in order' : 'their numbers keep starting again' },
  ];
}

function listingEvidence(starts: readonly Start[], { levelSizes }: Setting): Evidence[] {
  const entries = starts.flatMap((start) => (listedIn(start, 'bookmarks') ?? listedIn(start, 'contents'))?.entry ?? []);
  const levels = [...groupBy(entries, levelOf)];
  // A few entries picked from a long level are no level of their own.
  const listed = levels.reduce(
    (sum, [level, taken]) =>
      sum + taken.length * Math.min(1, (1.5 * taken.length) / (levelSizes.get(level) ?? 1)) ** 0.5,
    0,
  );
  return [
    { weight: (2 * listed) / starts.length, says: 'the contents or bookmarks list them' },
    {
      weight: shareOf(starts, (start) => listedIn(start, 'running heads')),
      says: 'the running head changes with them',
    },
    {
      weight: -1.5 * shareOf(starts, ({ heading, placements }) => !heading || placements.some(({ named }) => !named)),
      says: 'their headings were not all found',
    },
  ];
}

/** Not a part's title, nor the lettering in a scanned picture. */
const mayBeTitle = ({ heading }: Start): boolean => !heading?.fillsPage && (!heading?.measured || heading.opensPage);

/** Chapters are the largest headings in the stretch of the book that they cover. */
function rankEvidence(starts: readonly Start[], { startsOn }: Setting): Evidence[] {
  const size = median(starts.flatMap(({ heading }) => heading?.size ?? []));
  const own = new Set(starts.map(({ page }) => page));
  let [larger, equal] = [0, 0];
  for (let page = starts[0]?.page ?? 0; size > 0 && page < (starts.at(-1)?.page ?? 0); page++) {
    const largest = own.has(page) ? 0 : largestOn(startsOn(page).filter(mayBeTitle));
    if (largest > (starts[0]?.heading?.measured ? 1.25 : 1.08) * size) larger++;
    else if (largest > 0.93 * size) equal++;
  }
  const trust = 1 - markedShare(starts) / 1.5;
  return [
    { weight: Math.min(1, Math.max(0, size - 1)), says: 'they are set large' },
    { weight: -2 * trust * Math.min(1, larger / starts.length), says: 'larger headings stand between them' },
    {
      weight:
        size > 1.15 && shareOf(starts, mayBeTitle) + shareOf(starts, opensPage) > 0.5
          ? 1.2 * Math.max(0, 1 - (larger + equal) / starts.length)
          : 0,
      says: 'nothing as large stands between them',
    },
  ];
}

function lookEvidence(
  starts: readonly Start[],
  { picked = 1, design = '' }: Series,
  { startsOn, book }: Setting,
): Evidence[] {
  const titles = starts.map((start) => squash(textOf(start)) || String(start.page));
  const isPartTitle = ({ heading, page }: Start): boolean =>
    heading?.fillsPage === true && (book.pages[page]?.lines.length === 0 || startsOn(page + 1).some(opensPage));
  const broken =
    shareOf(starts, (start) => opensPage(start) && book.afterBreaks.has(start.page)) * Math.min(1, 0.3 + picked);
  const partWeight = book.pages.length / starts.length > USUAL_LENGTH.most && markedShare(starts) < 0.5 ? 2.5 : 1;
  return [
    { weight: 2 * shareOf(starts, opensPage) * Math.min(1, 0.3 + picked), says: 'they open a page' },
    {
      weight: design && markedShare(starts) < 0.5 ? 0.7 + 1.3 * shareOf(starts, ({ because }) => because) : 0,
      says: design,
    },
    {
      weight: 1.2 * Math.max(0, broken - book.afterBreaks.size / book.pages.length),
      says: 'the page before each ends early',
    },
    {
      weight: -5 * (1 - markedShare(starts)) * (1 - new Set(titles).size / titles.length),
      says: 'the same words come back, as a rubric does',
    },
    {
      weight: -partWeight * shareOf(starts, isPartTitle),
      says: 'each stands alone before another heading, as a part title does',
    },
  ];
}

function spreadEvidence(starts: readonly Start[], { book, expectedCount }: Setting): Evidence[] {
  const pageCount = book.pages.length;
  const lengths = starts.map((start, i) => (starts[i + 1]?.page ?? pageCount + 1) - start.page);
  const [before, after] = [(starts[0]?.page ?? 1) - 1, lengths.at(-1) ?? 0];
  const mean = (pageCount - before) / starts.length;
  const longest = lengths.slice(0, -1).reduce((most, length) => Math.max(most, length), 0);
  // What is left once a generous chapter, or a book's usual front and back matter, is allowed for.
  const allowed = Math.max(
    3 * median(lengths.slice(0, -1)),
    0.1 * pageCount,
    starts.length >= 5 ? (2 * (pageCount - before - after)) / (starts.length - 1) : 0,
  );
  const bare = [
    before - 0.15 * pageCount - 4,
    after - allowed - 0.1 * pageCount,
    longest - allowed - 0.05 * pageCount,
  ].reduce((sum, pages) => sum + Math.max(0, pages), 0);
  const tooShort = Math.max(0, Math.log2(USUAL_LENGTH.least / mean));
  const tooLong = Math.max(0, Math.log2(mean / USUAL_LENGTH.most));
  const miscount = expectedCount ? Math.abs(Math.log2(starts.length / expectedCount)) : 1;
  return [
    { weight: (-10 * bare) / pageCount, says: 'much of the book has none of them' },
    { weight: -1.2 * tooShort, says: 'they are very short for chapters' },
    { weight: -tooLong, says: 'they are very long for chapters' },
    { weight: FEW_WEIGHTS[starts.length] ?? 0, says: 'there are few of them' },
    { weight: 4 * Math.max(0, 1 - 2 * miscount), says: 'there are about as many as expected' },
  ];
}

/** Weighs a series as the book's chapters, leaving aside the preface and index that may share its style. */
export function weighSeries(series: Series, setting: Setting): WeighedSeries | null {
  const starts = withoutMatter(series.starts, setting.book.lexicon);
  if (starts.length === 0) return null;
  const kind = usualKind(starts);
  const evidence = [
    ...labelEvidence(starts, kind),
    ...listingEvidence(starts, setting),
    ...lookEvidence(starts, series, setting),
    ...rankEvidence(starts, setting),
    ...spreadEvidence(starts, setting),
  ].filter(({ weight }) => weight !== 0);
  return {
    origin: series.origin,
    starts,
    kind,
    evidence,
    score: evidence.reduce((sum, { weight }) => sum + weight, 0),
  };
}
