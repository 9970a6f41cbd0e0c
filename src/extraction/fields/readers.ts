import { RE2JS } from 're2js';
import type { Column } from '../column.ts';
import type { Sort } from '../labels/known-labels.ts';
import { findCurrencies } from '../values/currencies.ts';
import { findDates } from '../values/dates.ts';
import { normalise } from '../values/normalise.ts';
import { findNumbers } from '../values/numbers.ts';
import { type Conventions, NO_CONVENTIONS } from '../values/reading.ts';

export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** Finds the first value of its sort in a text. */
export type Reader = (text: string, conventions: Conventions) => Stretch | undefined;

export const readDate: Reader = (text, conventions) => findDates(text, conventions)[0];

/** The amounts of a text, each with its sign, brackets and currency. */
export function findAmounts(text: string, conventions: Conventions): Stretch[] {
  const numbers = findNumbers(text, conventions);
  if (numbers.length === 0) return [];
  const dates = findDates(text, conventions).filter(({ start, end }) => /\D/.test(text.slice(start, end)));
  const currencies = findCurrencies(text, conventions);
  const endOf = new Map(currencies.map(({ start, end }) => [start, end]));
  const startOf = new Map(currencies.map(({ start, end }) => [end, start]));
  let taken = 0;
  return numbers
    .filter(({ start }) => !dates.some((date) => date.start <= start && start < date.end))
    .map(({ start, end }) => {
      const back = (pattern: RegExp): number =>
        pattern.exec(text.slice(Math.max(taken, start - 3), start))?.[0].length ?? 0;
      const ahead = (pattern: RegExp): number => pattern.exec(text.slice(end, end + 4))?.[0].length ?? 0;
      // The stretch grows by a currency before it, a sign or bracket, the dash of "12,-", a currency after it, and a closing sign.
      const before = startOf.get(start - back(/\.?\s?[-−–(]?\s?$/));
      if (before !== undefined && before >= taken) start = before;
      start -= back(/(?:^[-−–]\s|(?<!\S)[-−–(]|(?<=:)[-−–])$/);
      end += ahead(/^[.,][-–—]+/);
      const after = endOf.get(end + ahead(/^[-−)]?\s?/));
      if (after !== undefined && before === undefined) end = after;
      end += ahead(/^(?:[-−)](?!\S)|\s?CR\b)/);
      taken = end;
      return { start, end };
    });
}

export const readAmount: Reader = (text, conventions) => findAmounts(text, conventions)[0];

/** One word with a digit, or groups of capitals and digits: "INV 2024 / 001", "FR76 3000 1007". */
const GROUP = String.raw`[\p{Lu}\p{Nd}][\p{Lu}\p{Nd}/._-]*(?![\p{L}\p{Nd}:,]\S|[\p{L}\p{Nd}:])`;
const IDENTIFIER = new RegExp(
  String.raw`^(?:\p{Lu}{1,4} (?:[/-] )?(?=\p{Nd}))?(?=[\p{L}/._+-]*\p{Nd})[\p{L}\p{Nd}][\p{L}\p{Nd}/._+-]*(?: (?:[/-] )?(?=[\p{L}/._+-]*\p{Nd})${GROUP}){0,8}`,
  'u',
);
const LEAD = /^[\s:.#°º=)–-]*/u;
/** The end of a label that goes on, as in "Order / Rev:". */
const LABEL_TAIL = /^[^\p{Nd}:]{0,40}:(?!\/)/u;

const startOfValue = (text: string): number => {
  const tail = LABEL_TAIL.exec(text)?.[0].length ?? 0;
  return tail + (LEAD.exec(text.slice(tail))?.[0].length ?? 0);
};

const readIdentifier: Reader = (text) => {
  const start = startOfValue(text);
  const date = findDates(text, NO_CONVENTIONS).find((date) => date.start > start && date.values.length > 0);
  const identifier = IDENTIFIER.exec(text.slice(start, date?.start))?.[0].replace(/[./_-]+$/, '');
  return identifier ? { start, end: start + identifier.length } : undefined;
};

/** To the end of the line, or to the next label on it. */
const readText: Reader = (text) => {
  const start =
    /^\s*:/.test(text) || !LABEL_TAIL.test(text) ? (/^[\s:.°º=]*/.exec(text)?.[0].length ?? 0) : startOfValue(text);
  const value = text.slice(start).replace(/(?:(?: [-–|•·] |[,;] )[^:,;]{1,30}| \p{L}+):(?: .*)?$/u, '');
  return /[\p{L}\p{N}]/u.test(value) && !value.endsWith(':') ? { start, end: start + value.length } : undefined;
};

const readCurrency: Reader = (text, conventions) => {
  const whole = readText(text, conventions);
  const isWhole = whole && normalise(text.slice(whole.start, whole.end), 'CURRENCY', conventions).value !== null;
  return isWhole ? whole : findCurrencies(text, conventions)[0];
};

const readBoolean: Reader = (text) => {
  const start = startOfValue(text);
  const word = /^(?:\[.\]|[^\s,;.]+)/u.exec(text.slice(start))?.[0] ?? '';
  return normalise(word, 'BOOLEAN').value === null ? undefined : { start, end: start + word.length };
};

export function patternReader(pattern: string): Reader {
  const compiled = RE2JS.compile(pattern);
  const group = Math.min(1, compiled.groupCount());
  return (text) => {
    const match = compiled.matcher(text);
    return match.find() && match.end(group) > match.start(group)
      ? { start: match.start(group), end: match.end(group) }
      : undefined;
  };
}

export const READERS: Readonly<Record<Sort, Reader>> = {
  identifier: readIdentifier,
  text: readText,
  date: readDate,
  amount: readAmount,
  currency: readCurrency,
};

/** How a column's value is told from the text around it. */
export function readerOf({ type, pattern }: Column, sort: Sort | null): Reader {
  if (pattern) return patternReader(pattern);
  if (sort) return READERS[sort];
  return {
    TEXT: readText,
    NUMBER: readNumber,
    MONEY: readAmount,
    CURRENCY: readCurrency,
    DATE: readDate,
    BOOLEAN: readBoolean,
  }[type];
}

/** A number may be a percentage, which an amount never is. */
const readNumber: Reader = (text, conventions) => readAmount(text.replace(/[%٪]/g, ' '), conventions);
