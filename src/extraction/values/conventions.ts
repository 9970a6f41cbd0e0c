import { detectLanguage } from '../../document/language/detect-language.ts';
import { currenciesOfCountriesIn, findCurrencies } from './currencies.ts';
import { dateOrdersIn, findDates } from './dates.ts';
import { decimalMarkOf, findNumbers } from './numbers.ts';
import { type Conventions, NO_CONVENTIONS } from './reading.ts';

/** A version or a clause number may look like a decimal with the other mark; a few of those settle nothing. */
const CLEAR_MAJORITY = 0.75;
const USUAL_GROUPING: Readonly<Record<string, '.' | ','>> = { en: ',', de: '.', es: '.', it: '.', pt: '.' };
const US_STATES =
  'AL|AK|AZ|AR|CA|CO|CT|DC|FL|GA|HI|IL|IN|IA|KS|KY|LA|ME|MD|MA|MI|MN|MS|MO|MT|NE|NV|NH|NJ|NM|NY|NC|ND|OH|OK|OR|PA|RI|SC|SD|TN|TX|UT|VT|VA|WA|WV|WI|WY';
const US_ADDRESS = new RegExp(String.raw`\p{L},? (?:${US_STATES}),?\s\d{5}\b`, 'u');
const CANADIAN_POSTCODE = /\b[A-Z]\d[A-Z] \d[A-Z]\d\b/;
/** English writers who are paid in these put the day first. */
const DAY_FIRST_CURRENCIES = ['EUR', 'GBP', 'CHF', 'AUD', 'NZD', 'INR'];

function majority<T>(votes: readonly T[]): T | null {
  const isClear = (choice: T): boolean =>
    votes.filter((vote) => vote === choice).length >= CLEAR_MAJORITY * votes.length;
  return [...new Set(votes)].find(isClear) ?? null;
}

function decimalMarksIn(text: string): ('.' | ',')[] {
  const dates = findDates(text, NO_CONVENTIONS);
  return findNumbers(text, NO_CONVENTIONS)
    .filter(({ start }) => !dates.some((date) => date.start <= start && start < date.end))
    .flatMap(({ start, end }) => decimalMarkOf(text.slice(start, end)) ?? []);
}

/** Where no date shows the order, the document's language does, or in English its money and addresses together. */
function customaryOrder(language: string, currencies: readonly string[], text: string): Conventions['dateOrder'] {
  if (language !== 'en' && language !== 'und') return 'DMY';
  const isDayFirst = currencies.some((code) => DAY_FIRST_CURRENCIES.includes(code));
  if (!US_ADDRESS.test(text)) return isDayFirst && !currencies.includes('USD') ? 'DMY' : null;
  return currencies.every((code) => code === 'USD') ? 'MDY' : null;
}

/** What the lines of one document show of how it writes numbers, dates and currencies. */
export function conventionsOf(lines: readonly string[]): Conventions {
  const text = lines.join('\n');
  const language = detectLanguage(text);
  const named = lines
    .flatMap((line) => findCurrencies(line, NO_CONVENTIONS))
    .flatMap(({ values }) => (values.length === 1 ? values : []));
  const local = [
    ...currenciesOfCountriesIn(text),
    ...(US_ADDRESS.test(text) ? ['USD'] : []),
    ...(CANADIAN_POSTCODE.test(text) ? ['CAD'] : []),
  ];
  const marks = lines.flatMap(decimalMarksIn);
  const orders = lines.flatMap(dateOrdersIn);
  return {
    decimalMark: majority(marks),
    usualGrouping: marks.length === 0 ? (USUAL_GROUPING[language] ?? null) : null,
    dateOrder: orders.length > 0 ? majority(orders) : customaryOrder(language, [...named, ...local], text),
    currencies: [[...new Set(named)], local],
  };
}
