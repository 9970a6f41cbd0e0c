import { heightOf } from '../../document/box.ts';
import { quantile } from '../../document/collections.ts';
import type { BookPage } from './book.ts';

/** A page that ends this many lines above the usual last line was broken off on purpose. */
const SHORT_BY_LINES = 4;

/** In ems. */
const LINE_HEIGHT = 1.3;

/** An image that takes this share of the page's height is its background. */
const BACKGROUND_HEIGHT = 0.8;

/** The usual last line is the one that this share of the pages do not pass. */
const USUAL_END_QUANTILE = 0.7;

function endOf({ lines, page }: BookPage): number {
  if (lines.length === 0) return 0;
  const pictures = page.images.filter((box) => heightOf(box) < BACKGROUND_HEIGHT * page.height);
  return [...lines.map(({ box }) => box), ...pictures].reduce((end, { bottom }) => Math.max(end, bottom), 0);
}

/** The pages before which the text breaks off: the last page of a chapter is seldom full. */
export function pagesAfterBreaks(pages: readonly BookPage[], bodySize: number): Set<number> {
  const ends = pages.map(endOf);
  const usual = quantile(ends, USUAL_END_QUANTILE);
  const early = usual - SHORT_BY_LINES * LINE_HEIGHT * bodySize;
  return new Set([1, ...ends.flatMap((end, i) => (end < early ? [i + 2] : []))]);
}
