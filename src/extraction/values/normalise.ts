import { FascicleError } from '../../document/fascicle-error.ts';
import { fold } from '../../document/fold.ts';
import { phrasesInAll } from '../../document/language/fields/vocabularies.ts';
import type { Column, ColumnType } from '../column.ts';
import type { Value } from '../extracted-row.ts';
import { currenciesNamed, findCurrencies, narrowed } from './currencies.ts';
import { findDates } from './dates.ts';
import { findNumbers } from './numbers.ts';
import { type Conventions, NO_CONVENTIONS } from './reading.ts';

export interface Normalised {
  /** Null where the text is empty, ambiguous or no value of the type. */
  readonly value: Value | null;
  readonly flags: readonly string[];
}

const NOUNS = { NUMBER: 'a number', MONEY: 'an amount', CURRENCY: 'a currency', DATE: 'a date', BOOLEAN: 'yes or no' };
const YES = new Set([...phrasesInAll(({ yes }) => yes).map(fold), '1', 'x', '[x]', '☑', '☒', '✓', '✔']);
const NO = new Set([...phrasesInAll(({ no }) => no).map(fold), '0', '[ ]', '☐']);
const MAX_CORRECTION_LENGTH = 10_000;
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "2 million" is not 2. */
const SCALE = /\d\s?(?:k|mio|mrd|bn|(?:thousand|mill?ion|billion|milliard|mille|tausend)\p{L}*|ألف|مليون)(?!\p{L})/iu;

function meaningsOf(text: string, type: keyof typeof NOUNS, conventions: Conventions): readonly Value[] {
  switch (type) {
    case 'BOOLEAN': {
      const word = fold(text).replace(/\.$/, '');
      return YES.has(word) || NO.has(word) ? [YES.has(word)] : [];
    }
    case 'DATE':
      return findDates(text, conventions).flatMap(({ values }) => values);
    case 'CURRENCY': {
      const whole = narrowed(currenciesNamed(text), conventions);
      const mentions = whole.length > 0 ? [whole] : findCurrencies(text, conventions).map(({ values }) => values);
      const certain = mentions.filter((codes) => codes.length === 1);
      return (certain.length > 0 ? certain : mentions).flat();
    }
    default: {
      const prefix = /^[\p{L}]+(?=\p{Nd})/u.exec(text)?.[0] ?? 'x';
      // "PO12" is a code, where "EUR12" and "x12" are numbers.
      if (SCALE.test(text) || (prefix !== 'x' && currenciesNamed(prefix).length === 0)) return [];
      const digits = type === 'NUMBER' ? text.replace(/[%٪]/g, '') : text;
      // "12,-" is twelve, not minus twelve; "m2" is a unit.
      const bare = digits.replace(/(?<=\d)[.,][-–—]+/g, '').replace(/(?<=\d\s?[cmk]?m)[23]\b/g, '');
      return findNumbers(bare, conventions).flatMap(({ values }) => values);
    }
  }
}

/** Printed text as a value of a type. Text stays as it is, leading zeros and all. */
export function normalise(printed: string, type: ColumnType, conventions = NO_CONVENTIONS): Normalised {
  const text = printed
    .replace(/[\u200e\u200f\u061c\0]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (type === 'TEXT' || /^[-–—]*$/.test(text)) return { value: (type === 'TEXT' && text) || null, flags: [] };
  const meanings = [...new Set(meaningsOf(text, type, conventions))];
  if (meanings.length === 1) return { value: meanings[0] as Value, flags: [] };
  const doubt = meanings.length === 0 ? `is not ${NOUNS[type]}` : `could be ${OR.format(meanings.map(String))}`;
  return { value: null, flags: [`"${text}" ${doubt}.`] };
}

/** A value that a person gave. The forms that the API writes, such as 1.234 and 2024-02-01, mean what they mean there. */
export function normaliseCorrection(input: unknown, { name, type, required }: Column): Value | null {
  const refuse = (reason: string): never => {
    throw new FascicleError('BAD_USER_INPUT', `${name}: ${reason}`);
  };
  if (typeof input === 'object' && input !== null) refuse('Give a string, a number, a boolean or null.');
  const text = String(input ?? '');
  if (text.length > MAX_CORRECTION_LENGTH) refuse(`A value has at most ${MAX_CORRECTION_LENGTH} characters.`);
  if (typeof input === 'number' && text.includes('e')) refuse('Give a number of this size as a string of digits.');
  const isCanonical = /^-?\d+\.\d+$/.test(text.trim());
  const { value, flags } = normalise(text, type, { ...NO_CONVENTIONS, decimalMark: isCanonical ? '.' : null });
  if (flags.length > 0) refuse(`${flags[0]} Write dates as 2024-01-31, numbers as 1234.5 and currencies as EUR.`);
  if (value === null && required) refuse('The column is required, so it needs a value.');
  return value;
}
