import { westernDigits } from '../../document/fold.ts';
import type { Conventions, Reading } from './reading.ts';

const SPACED = String.raw`\d{1,3}(?:[ \u00a0\u202f\u2009]\d{3}(?!\d))+(?:[.,٫]\d+)?`;
const MARKED = String.raw`\d+(?:[.,'’٬٫]\d+)*|(?<![\p{L}.])\.\d+`;
/** Digits that are no part of a date, a time, a code or a percentage. */
const DIGITS = new RegExp(
  String.raw`(?<!\d[.,:/'’-]?)(?!(?<=\p{L}[-_/])\d+(?![.,'’]?\d))(?:${SPACED}|${MARKED})(?![.,:/-]?\d|\s?[%٪])`,
  'gu',
);
/** A minus may stand before the currency. One that is set apart from both sides is a dash. */
const MINUS_BEFORE =
  /(?:(?:^|[\p{Sc}:]\s?|\p{Lu}{3}\s?)[-−–]\s?|(?<![\p{L}\d.-])[-−–])(?:(?:\p{Lu}{0,3}\p{Sc}|\p{Lu}{3})\s?)?$/u;
const MINUS_AFTER = /^(?:\s?\p{Sc})?(?:[-−](?![\p{L}\d-])|\s?CR\b)/u;
const BRACKET_BEFORE = /\(\s?(?:\p{Lu}{0,3}\p{Sc}|\p{Lu}{3})?\s?$/u;
const BRACKET_AFTER = /^\s?(?:\p{Sc}|\p{Lu}{3})?\)/u;
/** Most figures: no groups, and too few decimals to be one. */
const PLAIN = /^[1-9]\d*(?:([.,])\d\d?)?$/;
const SIGN_REACH = 10;
const GROUPS = /^[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d{2})+_\d{3})$/;

/** The digits as a decimal string, if this mark can be their decimal mark. Indian groups of two are allowed. */
function readWith(digits: string, mark: '.' | ','): string | null {
  const plain = PLAIN.exec(digits);
  if (plain) return (plain[1] ?? mark) === mark ? digits.replace(',', '.') : null;
  const [whole = '', fraction, ...more] = digits.split(digits.includes('٫') ? '٫' : mark);
  const groups = whole.replace(/\D/g, '_');
  if (more.length > 0 || /\D/.test(fraction ?? '') || (groups.includes('_') && !GROUPS.test(groups))) return null;
  const integer = groups.replaceAll('_', '').replace(/^0+(?=\d)/, '') || '0';
  return fraction === undefined ? integer : `${integer}.${fraction}`;
}

/** The decimal mark that these digits can only have been written with. */
export function decimalMarkOf(text: string): '.' | ',' | null {
  const digits = westernDigits(text);
  const [withPoint, withComma] = [readWith(digits, '.'), readWith(digits, ',')];
  if ((withPoint === null) === (withComma === null)) return null;
  return withPoint === null ? ',' : '.';
}

function valuesOf(digits: string, { decimalMark, usualGrouping }: Conventions): string[] {
  const values = [...new Set([readWith(digits, '.'), readWith(digits, ',')])].filter((value) => value !== null);
  if (values.length < 2) return values;
  if (decimalMark) return [values[decimalMark === '.' ? 0 : 1] as string];
  return usualGrouping && digits.includes(usualGrouping) ? [digits.replace(/\D/g, '')] : values;
}

/** The numbers of a text, as decimal strings with the decimals printed. A reading's stretch is its digits. */
export function findNumbers(printed: string, conventions: Conventions): Reading[] {
  const text = westernDigits(printed);
  return [...text.matchAll(DIGITS)].map(({ 0: digits, index: start }) => {
    const end = start + digits.length;
    const before = (start > SIGN_REACH ? '…' : '') + text.slice(Math.max(0, start - SIGN_REACH), start);
    const after = text.slice(end, end + SIGN_REACH);
    const isNegative =
      MINUS_BEFORE.test(before) ||
      MINUS_AFTER.test(after) ||
      (BRACKET_BEFORE.test(before) && BRACKET_AFTER.test(after));
    const signed = (value: string): string => (isNegative && /[1-9]/.test(value) ? `-${value}` : value);
    return { start, end, values: valuesOf(digits, conventions).map(signed) };
  });
}
