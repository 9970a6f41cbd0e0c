import { groupBy, runsOf, shareOf } from '../../../document/collections.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import type { Book } from '../book.ts';
import { isMarked, type Label, parseLabel } from '../label.ts';
import { type Row, rowsOf } from './contents-rows.ts';

export interface ContentsPage {
  readonly page: number;
  /** Its rows down to the last entry. What stands below may be a chapter. */
  readonly rows: readonly Row[];
  /** It bears a title such as "Contents". */
  readonly titled: boolean;
}

const FRONT_PAGES = 30;
const BACK_PAGES = 12;
const MIN_ENTRIES = 4;
/** The shares of a page's rows that count off chapters or point to pages, and of those that do so in order. */
const MIN_COUNTED_SHARE = 0.4;
const MIN_POINTING_SHARE = 0.3;
const MIN_RISING_SHARE = 0.75;
/** Under their title, contents need no numbers where this share of the rows have fewer letters than this. */
const SHORT_ROWS = { share: 0.7, letters: 70 };
/** The title of the contents is among the first rows of their page. */
export const TITLE_ROWS = 4;

/** The pages on which contents may stand. */
export const mayHoldContents = (page: number, pageCount: number): boolean =>
  page <= FRONT_PAGES || page > pageCount - BACK_PAGES;

const pointsTo = (row: Row): number | undefined => row.target?.page ?? row.stated?.value;

/** Rows that point to pages in rising order, where a table of figures or an index would not. */
function listsPages(rows: readonly Row[], least: number): boolean {
  const pointing = rows.filter((row) => pointsTo(row) !== undefined && /\p{L}{2}/u.test(row.text));
  const values = pointing.map((row) => pointsTo(row) ?? 0);
  const rising = shareOf(values.slice(1), (value, i) => value >= (values[i] ?? 0));
  const leaps = least < MIN_ENTRIES || (values.at(-1) ?? 0) - (values[0] ?? 0) >= 2;
  const areEnough = pointing.length >= least && pointing.length >= MIN_POINTING_SHARE * rows.length;
  return areEnough && (rising >= MIN_RISING_SHARE || values.length === 1) && leaps;
}

/** Rows that count off chapters, for contents without page numbers. */
function listsChapters(rows: readonly Row[], lexicon: Lexicon, needsMarker: boolean): boolean {
  const counted: Label[] = [];
  for (const [i, row] of rows.entries()) {
    if (counted.length + rows.length - i < MIN_COUNTED_SHARE * rows.length) return false;
    const { label } = parseLabel(row.text, lexicon);
    if (label?.number != null && (isMarked(label) || !needsMarker)) counted.push(label);
  }
  const schemes = [...groupBy(counted, ({ scheme }) => scheme).values()];
  const countsFar = schemes.some((same) => new Set(same.map(({ number }) => number)).size >= MIN_ENTRIES);
  return countsFar && counted.length >= MIN_COUNTED_SHARE * rows.length;
}

function contentsOn(
  page: number,
  all: readonly Row[],
  before: ContentsPage | undefined,
  lexicon: Lexicon,
): ContentsPage | null {
  const title = all
    .slice(0, TITLE_ROWS)
    .findIndex((row) => !row.stated && lexicon.matterOf(row.text.replace(/\(.*\)/, '')) === 'contents');
  const titled = title >= 0;
  const rows = all.slice(title + 1);
  const pointing = rows.slice(0, rows.findLastIndex((row) => pointsTo(row) !== undefined) + 2);
  if (listsPages(pointing, titled ? 2 : MIN_ENTRIES) && (titled || before || listsPages(rows, MIN_ENTRIES)))
    return { page, rows: withoutTail(pointing), titled };
  if (before) {
    // The last few entries may share their page with the first chapter.
    const rest = runsOf(rows, (a, b) => pointsTo(a) === undefined && pointsTo(b) === undefined)[0] ?? [];
    const last = before.rows.findLast((row) => pointsTo(row) !== undefined);
    const goesOn = last && (pointsTo(rest.find(pointsTo) ?? last) ?? 0) >= (pointsTo(last) ?? 0);
    if (goesOn && listsPages(rest, 1)) return { page, rows: withoutTail(rest), titled };
  }
  const short = shareOf(rows, (row) => row.text.length < SHORT_ROWS.letters) > SHORT_ROWS.share;
  return (titled && short) || listsChapters(rows, lexicon, !before) ? { page, rows, titled } : null;
}

/** Drops a last row that is not the second line of the entry above it. */
function withoutTail(rows: readonly Row[]): readonly Row[] {
  const [before, last] = rows.slice(-2);
  if (!before || !last || pointsTo(last) !== undefined) return rows;
  return last.box.top - before.box.bottom < before.main.size ? rows : rows.slice(0, -1);
}

/** The printed contents, at the front or the end: one list of pages for each table that the book has. */
export function findContents({ pages, lexicon }: Book): ContentsPage[][] {
  const found: ContentsPage[] = [];
  for (const bookPage of pages) {
    const { number } = bookPage.page;
    const before = found.at(-1)?.page === number - 1 ? found.at(-1) : undefined;
    if (!before && !mayHoldContents(number, pages.length)) continue;
    const contents = contentsOn(number, rowsOf(bookPage), before, lexicon);
    if (contents) found.push(contents);
  }
  const valuesOn = ({ rows }: ContentsPage): number[] => rows.flatMap((row) => pointsTo(row) ?? []);
  const startsOver = (before: ContentsPage, next: ContentsPage): boolean =>
    Math.max(...valuesOn(next).slice(0, 3)) < Math.min(...valuesOn(before).slice(-3)) / 2 &&
    valuesOn(before).length > 0 &&
    valuesOn(next).length > 0;
  return runsOf(found, (before, next) => next.page > before.page + 1 || startsOver(before, next));
}
