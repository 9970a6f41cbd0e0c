import type { HeadingLevel } from '../../document/block.ts';
import { groupBy } from '../../document/collections.ts';
import { type Line, linesOf, type Page } from '../../document/page.ts';
import { opensInMonospace } from '../../document/page-buffer/line-view.ts';
import { commonest } from './geometry.ts';

/** How a book sets its text. Found once, so that a size is the same level in every chapter. Plain data. */
export interface HeadingScale {
  readonly bodySize: number;
  readonly bodyColour: number;
  /** The text itself is bold, so bold sets nothing apart. */
  readonly boldBody: boolean;
  /** The smallest size of each level, largest first. */
  readonly levels: readonly number[];
  /** The book is typewritten, so a fixed pitch is no sign of code. */
  readonly typewritten: boolean;
}

/** Text this many times the size of the body stands out by size alone. */
export const LARGER = 1.14;
const MAX_LEVELS = 4;
/** Sizes closer than this ratio are one level. */
const SAME_LEVEL = 1.06;
/** In a book, a level that fewer pages than this use is the cover's. */
const MIN_PAGES = 3;
const COVER_PAGES = 4;
const BOOK_PAGES = 12;
const TYPEWRITTEN_SHARE = 0.8;
/** In letters: a title page may be mostly bold. */
const MIN_BOLD_BODY = 1200;

export const roundedSize = (line: Line): number => Math.round(line.size * 2) / 2;

export function findHeadingScale(pages: readonly Page[]): HeadingScale {
  const isText = (line: Line): boolean => line.role === 'text' && line.text !== '';
  const lines = linesOf(pages).filter(isText);
  const prose = lines.filter((line) => !opensInMonospace(line));
  const typewritten = prose.length < (1 - TYPEWRITTEN_SHARE) * lines.length && pages.length > 1;
  const body = typewritten || prose.length === 0 ? lines : prose;
  const bodySize = commonest(body, roundedSize) ?? 10;

  const isLarge = (line: Line): boolean =>
    line.size >= LARGER * bodySize && isText(line) && /\p{L}{3}/u.test(line.text);
  const large = pages.flatMap(({ lines, number }) =>
    [...new Set(lines.filter(isLarge).map(roundedSize))].map((size) => ({ size, number })),
  );
  const [first = 0, last = 0] = [pages[0]?.number, pages.at(-1)?.number];
  const isInside = ({ number }: { number: number }): boolean =>
    number > first + COVER_PAGES && number < last - COVER_PAGES / 2;
  const levels = [...groupBy(large, ({ size }) => size)]
    .filter(([, uses]) => pages.length < BOOK_PAGES || (uses.length >= MIN_PAGES && uses.some(isInside)))
    .map(([size]) => size)
    .sort((a, b) => b - a);
  // The two nearest levels become one, until all are distinct and few.
  while (levels.length > 1) {
    const steps = levels.slice(1).map((size, index) => (levels[index] as number) / size);
    const least = Math.min(...steps);
    if (least > SAME_LEVEL && levels.length <= MAX_LEVELS) break;
    levels.splice(steps.indexOf(least), 1);
  }
  const bodyColour = commonest(body, (line) => line.colour) ?? 0;
  const boldBody =
    body.reduce((letters, line) => letters + line.text.length, 0) > MIN_BOLD_BODY &&
    commonest(body, (line) => line.bold) === true;
  return { bodySize, bodyColour, boldBody, levels, typewritten };
}

/** In points: a level's size was rounded, by less than this. */
const ROUNDING = 0.3;

/** A heading no larger than the text comes below all those that are. */
export const levelOf = (size: number, { levels }: HeadingScale): HeadingLevel =>
  (1 + levels.filter((smallest) => size < smallest - ROUNDING).length) as HeadingLevel;
