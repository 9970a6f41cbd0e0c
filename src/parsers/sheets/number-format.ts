import { format, getFormatFromId, isDateFormat, parseDate } from 'numfmt';

/** Excel shows its short date in the reader's own order of day and month. Only this order means the same to everyone. */
export const SHORT_DATE_FORMATS: Readonly<Record<number, string>> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd hh:mm' };

const DAYS_FROM_1900_TO_1904 = 1462;
const DIGITS_KEPT = 15;
const MOST_REMEMBERED = 50_000;

/** The format with which a cell is hidden: all four of its parts are empty. */
export const showsNothing = (pattern: string | undefined): boolean =>
  pattern !== undefined && /^(?:"")?(?:;(?:"")?){3}$/.test(pattern);

/** A number as a cell of this format shows it, in a column that is wide enough. A hidden one is given plainly. */
export function showNumber(value: number, pattern = '', from1904 = false): string {
  if (pattern === '' || /^(general|@)$/i.test(pattern) || showsNothing(pattern)) {
    const shortest = String(value);
    return shortest.length <= DIGITS_KEPT || Number.isInteger(value)
      ? shortest
      : String(Number(value.toPrecision(DIGITS_KEPT)));
  }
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
  /** Dates repeat, and are slow to format. */
  readonly #shown = new Map<string, string>();

  patternOf(style: number): string | undefined {
    const id = this.styles[style] ?? 0;
    return id === 0 ? undefined : (SHORT_DATE_FORMATS[id] ?? this.patterns.get(id) ?? getFormatFromId(id));
  }

  show(value: number, style: number): string {
    const pattern = this.patternOf(style);
    if (!pattern || !Number.isInteger(value)) return showNumber(value, pattern, this.from1904);
    const key = `${style} ${value}`;
    const shown = this.#shown.get(key) ?? showNumber(value, pattern, this.from1904);
    if (this.#shown.size < MOST_REMEMBERED) this.#shown.set(key, shown);
    return shown;
  }
}
