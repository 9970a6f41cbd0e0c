import { median } from '../../../document/collections.ts';
import type { Start } from '../series/start.ts';
import { type Evidence, type Setting, USUAL_LENGTH } from './evidence.ts';

/** Those for length count once for each halving or doubling. */
const WEIGHTS = { uncovered: -10, tooShort: -1.2, tooLong: -1, asExpected: 4 };

/** By the number of starts: a lone heading makes no series. */
const FEW_WEIGHTS = [0, -6, -2, -1, -0.4];

/** The shares of a book that front matter, back matter and one outsize chapter may take without raising a doubt. */
const USUAL_SHARE = { front: 0.15, back: 0.1, outsize: 0.05 };
const COVER_PAGES = 4;

/** A generous chapter: so many times the median or, among enough of them, the mean; or this share of the book. */
const GENEROUS = { medians: 3, means: 2, meanFrom: 5, share: 0.1 };

/** The pages that are left over once a generous chapter, and a book's usual front and back matter, are allowed for. */
function uncoveredPages(starts: readonly Start[], pageCount: number): number {
  const lengths = starts.map((start, i) => (starts[i + 1]?.page ?? pageCount + 1) - start.page);
  const before = (starts[0]?.page ?? 1) - 1;
  const last = lengths.pop() ?? 0;
  const longest = lengths.reduce((most, length) => Math.max(most, length), 0);
  const generous = Math.max(
    GENEROUS.medians * median(lengths),
    GENEROUS.share * pageCount,
    starts.length >= GENEROUS.meanFrom ? (GENEROUS.means * (pageCount - before - last)) / lengths.length : 0,
  );
  return [
    before - USUAL_SHARE.front * pageCount - COVER_PAGES,
    last - generous - USUAL_SHARE.back * pageCount,
    longest - generous - USUAL_SHARE.outsize * pageCount,
  ].reduce((sum, pages) => sum + Math.max(0, pages), 0);
}

/** What the number of starts and their spread through the book say. */
export function spreadEvidence(starts: readonly Start[], { book, expectedCount }: Setting): Evidence[] {
  const pageCount = book.pages.length;
  const mean = (pageCount + 1 - (starts[0]?.page ?? 1)) / starts.length;
  const doublings = (ratio: number): number => Math.max(0, Math.log2(ratio));
  const fit = expectedCount ? Math.max(0, 1 - 2 * Math.abs(Math.log2(starts.length / expectedCount))) : 0;
  return [
    {
      weight: (WEIGHTS.uncovered * uncoveredPages(starts, pageCount)) / pageCount,
      says: 'much of the book has none of them',
    },
    { weight: WEIGHTS.tooShort * doublings(USUAL_LENGTH.least / mean), says: 'they are very short for chapters' },
    { weight: WEIGHTS.tooLong * doublings(mean / USUAL_LENGTH.most), says: 'they are very long for chapters' },
    { weight: FEW_WEIGHTS[starts.length] ?? 0, says: 'there are few of them' },
    { weight: WEIGHTS.asExpected * fit, says: 'there are about as many as expected' },
  ];
}
