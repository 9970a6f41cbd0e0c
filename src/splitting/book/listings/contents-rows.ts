import { type Box, centreX, centreY, overlapX, union } from '../../../document/box.ts';
import { bestOf, shareOf } from '../../../document/collections.ts';
import type { Destination, Line } from '../../../document/page.ts';
import { inReadingOrder, rowsAmong } from '../../../document/rows.ts';
import { type Folio, parseFolio } from '../../../pdf/furniture/folios.ts';
import type { BookPage } from '../book.ts';

/** One printed row of a contents page. */
export interface Row {
  readonly page: number;
  /** Without leaders or page number. */
  readonly text: string;
  readonly box: Box;
  /** The line that holds most of its words. */
  readonly main: Line;
  /** Points from the side on which its column starts. */
  readonly indent: number;
  readonly stated: Folio | null;
  /** The page numbers stand before the titles. */
  readonly numberFirst: boolean;
  readonly target: Destination | null;
}

const LEADERS = /(?:[.…·_‥․ـ-] ?){3,}|…+/gu;
const NUMBER_LAST =
  /(?:^|\s|(?<=\p{L}{2}))(?:(?:pages?|pp?\.|ص)\s*)?(\p{Nd}{1,4}|(?<=\s)[ivxl]{1,6})(?:\s?[-–]\s?(\p{Nd}{1,4}))?$/iu;
const NUMBER_FIRST = /^(\p{Nd}{1,4})\s+(.*)$/u;

/** A gutter is looked for at each hundredth of the page's width from here on, and this share of lines may cross it. */
const GUTTER = { from: 0.38, steps: 25, crossing: 0.1 };
/** A column has so many titles and page numbers. These shares of its lines are titles, and of its numbers leap. */
const COLUMN = { entries: 4, titles: 0.25, leaps: 0.25 };
/** Bounds the work of the patterns above. */
const MAX_LINE_LENGTH = 400;

const hasLetters = (line: Line): boolean => /\p{L}{2}/u.test(line.text);
const endsInNumber = (line: Line): boolean => /\p{Nd}$/u.test(line.text);

/** The lines of each column: two where a gutter has titles and page numbers on both sides of it. */
function columnsOf({ page, lines }: BookPage, rtl: boolean): (readonly Line[])[] {
  const crossing = (x: number): number => lines.filter(({ box }) => box.left < x && x < box.right).length;
  const tried = Array.from({ length: GUTTER.steps }, (_, i) => page.width * (GUTTER.from + i / 100));
  const gutter = bestOf(tried, (x) => -crossing(x) - Math.abs(x / page.width - 0.5)) ?? 0;
  const sides = [lines.filter(({ box }) => centreX(box) < gutter), lines.filter(({ box }) => centreX(box) >= gutter)];
  const isColumn = (side: Line[]): boolean =>
    side.filter(hasLetters).length >= COLUMN.entries &&
    side.filter(endsInNumber).length >= COLUMN.entries &&
    shareOf(side, hasLetters) > COLUMN.titles &&
    numbersLeap(side);
  if (crossing(gutter) > GUTTER.crossing * lines.length || !sides.every(isColumn)) return [lines];
  return rtl ? sides.reverse() : sides;
}

/** A column of lesson numbers in a table counts 1, 2, 3; a column of page numbers leaps. */
function numbersLeap(side: readonly Line[]): boolean {
  const values = side.flatMap((line) => parseFolio(/\p{Nd}+$/u.exec(line.text)?.[0] ?? '')?.value ?? []);
  return shareOf(values.slice(1), (value, i) => value > (values[i] ?? 0) + 1) > COLUMN.leaps;
}

function splitNumber(text: string, numberFirst: boolean): Pick<Row, 'text' | 'stated'> {
  if (numberFirst) {
    const [, number = '', rest = text] = NUMBER_FIRST.exec(text) ?? [];
    return { text: rest, stated: parseFolio(number) };
  }
  const found = /[\p{Nd}ivxl]/iu.test(text.slice(-1)) ? NUMBER_LAST.exec(text) : null;
  if (!found) return { text, stated: null };
  const [rest, range] = [text.slice(0, found.index), found.slice(1)];
  // Right to left, a range of pages may come out either way round.
  const stated =
    bestOf(
      range.flatMap((number) => parseFolio(number ?? '') ?? []),
      ({ value }) => -value,
    ) ?? null;
  return stated ? { text: rest.trim(), stated } : { text, stated };
}

/** How many of the numbers climb as page numbers do, and not by ones as a list's do. */
function climbs(texts: readonly string[], numberFirst: boolean): number {
  const values = texts.flatMap((text) => splitNumber(text, numberFirst).stated?.value ?? []);
  return values.filter((value, i) => value > (values[i - 1] ?? value) + (numberFirst ? 1 : 0)).length;
}

export function rowsOf(bookPage: BookPage): Row[] {
  const { page, lines } = bookPage;
  const rtl = shareOf(lines.filter(hasLetters), (line) => line.direction === 'rtl') > 0.5;
  return columnsOf(bookPage, rtl).flatMap((column) => {
    const rows = rowsAmong(column).map((row) => inReadingOrder(row.lines, rtl ? 'rtl' : 'ltr'));
    const texts = rows.map((row) =>
      row
        .map((line) => line.text.slice(0, MAX_LINE_LENGTH))
        .join(' ')
        .replace(LEADERS, ' ')
        .replace(/(?: \.)+ /g, ' ')
        .replace(/\s\s+|[^\S ]/g, ' ')
        .trim(),
    );
    const numberFirst = climbs(texts, true) > Math.max(2, climbs(texts, false));
    const margin = column.reduce((least, { box }) => Math.min(least, rtl ? -box.right : box.left), page.width);
    return rows.flatMap((row, i) => {
      const main = bestOf(row, (line) => line.text.length);
      if (!main) return [];
      const box = row.map((line) => line.box).reduce(union);
      const link = page.links.find(
        (link) =>
          link.box.top < centreY(main.box) && centreY(main.box) < link.box.bottom && overlapX(link.box, box) > 0,
      );
      const target = link && 'page' in link.target ? link.target : null;
      const indent = (rtl ? -box.right : box.left) - margin;
      return [
        { page: page.number, ...splitNumber(texts[i] ?? '', numberFirst), box, main, indent, numberFirst, target },
      ];
    });
  });
}
