import { format, getFormatFromId, isDateFormat, parseDate } from 'numfmt';

/** Excel shows its short date in the reader's own order of day and month. Only this order means the same to everyone. */
const SHORT_DATE_FORMATS: Readonly<Record<number, string>> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd hh:mm' };

const DAYS_FROM_1900_TO_1904 = 1462;
const DIGITS_KEPT = 15;

/** A number as a cell of this format shows it, in a column that is wide enough. */
export function showNumber(value: number, pattern = 'General', from1904 = false): string {
  if (/^(general|@|)$/i.test(pattern))
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS_KEPT)));
  try {
    const isCalendarDate = from1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern);
    return format(pattern, isCalendarDate ? value + DAYS_FROM_1900_TO_1904 : value, { nbsp: false }).trim();
  } catch {
    return showNumber(value);
  }
}

/** A date that is stored as text, as a cell of this format shows it. */
export function showIsoDate(text: string, pattern: string | undefined): string {
  const serial = parseDate(text.replace('T', ' ').replace('Z', ''))?.value;
  return serial === undefined || !pattern ? text.replace(/T00:00:00(\.0+)?Z?$/, '') : showNumber(serial, pattern);
}

/** The number formats of a workbook: patterns by id, and the id that each cell style names. */
export class NumberFormats {
  readonly patterns = new Map<number | undefined, string | undefined>();
  readonly styles: number[] = [];
  from1904 = false;

  patternOf(style: number): string | undefined {
    const id = this.styles[style] ?? 0;
    return id === 0 ? undefined : (SHORT_DATE_FORMATS[id] ?? this.patterns.get(id) ?? getFormatFromId(id));
  }

  show(value: number, style: number): string {
    return showNumber(value, this.patternOf(style), this.from1904);
  }
}
