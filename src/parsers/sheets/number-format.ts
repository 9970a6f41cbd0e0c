import { format, isDateFormat } from 'numfmt';

/** Excel shows its short date in the reader's own order of day and month. Only this order means the same to everyone. */
export const SHORT_DATE_FORMATS: Readonly<Record<number, string>> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd hh:mm' };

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
