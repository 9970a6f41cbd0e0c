import { fold, squash, westernDigits } from '../../document/fold.ts';
import { VOCABULARIES } from '../../document/language/fields/vocabularies.ts';
import type { Conventions, Reading } from './reading.ts';

/** Two-digit years from here on lie in the last century, as in POSIX. */
const CENTURY_PIVOT = 69;
/** An earlier year is of another calendar, or no year. */
const FIRST_YEAR = 1800;
const LAST_YEAR = 2199;

const MONTHS = new Map<string, number>([['mrz', 3]]);
for (const locale of [...VOCABULARIES.flatMap(({ locales }) => locales), 'es', 'it', 'pt', 'nl']) {
  for (const width of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(locale, { month: width, calendar: 'gregory', timeZone: 'UTC' });
    for (let month = 1; month <= 12; month++) MONTHS.set(squash(format.format(Date.UTC(2001, month - 1))), month);
  }
}
MONTHS.set('fev', 2).set('maerz', 3).set('avr', 4).set('aou', 8);

const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th|er|\.)?`;
const MONTH = String.raw`(?<month>\p{L}[\p{L}\p{M}]{1,11}(?: ال[\p{L}\p{M}]{3,6})?)\.?`;
const YEAR = String.raw`(?<year>\d{4}|'?\d{2}(?![.,:]\d))`;
/** It looks ahead only, so that "2 items 14" does not use up the day of "14 March 2024". */
const form = (source: string): RegExp =>
  new RegExp(String.raw`(?<![\d\p{L}]|\d[./-])(?=(?<whole>${source})(?!\d))`, 'giu');

const YEAR_FIRST = form(String.raw`(?<year>\d{4}) ?(?<mark>[./-]) ?(?<month>\d{1,2}) ?\k<mark> ?(?<day>\d{1,2})`);
const YEAR_LAST = form(
  String.raw`(?<day>\d{1,2}) ?(?<mark>[./-]) ?(?<month>\d{1,2}) ?\k<mark> ?(?<year>\d{4}|\d{2})(?!\k<mark>\d)`,
);
const SPELT = [
  form(String.raw`${DAY}(?: (?:of|de|من)(?= ))?[\s./-]{0,2}${MONTH}(?: de| سنة| عام)?[\s,،./-]{0,3}${YEAR}`),
  form(String.raw`${MONTH}[\s./-]{0,2}${DAY}[\s,،./-]{1,3}${YEAR}`),
  form(String.raw`(?<year>\d{4})[\s./-]${MONTH}[\s./-]${DAY}`),
];
const COMPACT = /^(?<whole>(?<year>(?:19|20)\d{2})(?<month>\d{2})(?<day>\d{2}))$/g;
const COMPACT_LENGTH = 8;

function isoDate(printedYear: string, month: number, day: number): string | null {
  const digits = Number(printedYear.replace("'", ''));
  const year = printedYear.length === 4 ? digits : digits + (digits < CENTURY_PIVOT ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year >= FIRST_YEAR && year <= LAST_YEAR && date.getUTCMonth() === month - 1 && day > 0;
  return exists ? date.toISOString().slice(0, 10) : null;
}

type Parts = Readonly<Record<'whole' | 'year' | 'month' | 'day' | 'mark', string>>;

const asPrinted = ({ year, month, day }: Parts): string | null => isoDate(year, Number(month), Number(day));
const monthFirst = ({ year, month, day }: Parts): string | null => isoDate(year, Number(day), Number(month));

function eitherWay(parts: Parts, order: Conventions['dateOrder']): (string | null)[] {
  const [dmy, mdy] = [asPrinted(parts), monthFirst(parts)];
  if (!dmy || !mdy) return [dmy ?? mdy];
  if (order) return [order === 'DMY' ? dmy : mdy];
  // No country's custom puts the month first between points.
  return parts.mark === '.' ? [dmy] : [dmy, mdy];
}

function spelt({ year, month, day }: Parts): (string | null)[] | null {
  const number = MONTHS.get(fold(month).replace(' ', ''));
  return number ? [isoDate(year, number, Number(day))] : null;
}

/** The dates of a text, as YYYY-MM-DD, in order. */
export function findDates(printed: string, { dateOrder }: Conventions): Reading[] {
  const text = westernDigits(printed);
  // The patterns are costly, and most cells of a long table are plain figures, which this rules out.
  const numbers = text.match(/\d+/g)?.length ?? 0;
  const mayBeFigures = numbers >= 3;
  const mayBeSpelt = numbers >= 2 && /\p{L}/u.test(text);
  if (!mayBeFigures && !mayBeSpelt && text.length !== COMPACT_LENGTH) return [];
  const readAll = (pattern: RegExp, read: (parts: Parts) => (string | null)[] | null): Reading[] =>
    [...text.matchAll(pattern)].flatMap(({ index: start, groups }) => {
      const dates = read(groups as Parts)?.filter((date) => date !== null);
      return dates ? [{ start, end: start + (groups as Parts).whole.length, values: [...new Set(dates)] }] : [];
    });
  return [
    ...readAll(YEAR_FIRST, (parts) => [asPrinted(parts)]),
    ...readAll(YEAR_LAST, (parts) => eitherWay(parts, dateOrder)),
    ...(mayBeSpelt ? SPELT : []).flatMap((pattern) => readAll(pattern, spelt)),
    ...readAll(COMPACT, (parts) => (asPrinted(parts) ? [asPrinted(parts)] : null)),
  ]
    .sort((a, b) => a.start - b.start)
    .filter((date, i, dates) => date.start >= (dates[i - 1]?.end ?? 0));
}

/** The orders of the dates in a text that can be read in one order only. */
export function dateOrdersIn(text: string): ('DMY' | 'MDY')[] {
  return [...westernDigits(text).matchAll(YEAR_LAST)].flatMap(({ groups }) => {
    const [dmy, mdy] = [asPrinted(groups as Parts), monthFirst(groups as Parts)];
    return !dmy === !mdy ? [] : [dmy ? 'DMY' : 'MDY'];
  });
}
