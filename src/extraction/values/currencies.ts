import { fold, foldedWords } from '../../document/fold.ts';
import { VOCABULARIES } from '../../document/language/fields/vocabularies.ts';
import type { Conventions, Reading } from './reading.ts';

const CODES = new Set(Intl.supportedValuesOf('currency'));
/** These codes are no word or abbreviation, so they count wherever they stand. Others, like TOP, need an amount. */
const PLAIN_CODES = new Set([
  'EUR',
  'USD',
  'GBP',
  'CHF',
  'JPY',
  'CNY',
  'AUD',
  'NZD',
  'INR',
  'SEK',
  'NOK',
  'DKK',
  'PLN',
]);

const DOLLARS = ['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD', 'MXN'];
const DINARS = ['DZD', 'TND', 'KWD', 'JOD', 'BHD', 'IQD', 'LYD'];
const RIYALS = ['SAR', 'QAR', 'OMR', 'YER'];

/** Folded signs and short names, with the currencies that share each. Full names come from ICU. */
const SIGNS: readonly (readonly [string, readonly string[]])[] = [
  ['€ euro euros يورو', ['EUR']],
  ['$ dollar dollars دولار', DOLLARS],
  ['us$ $us', ['USD']],
  ['c$ ca$ can$ $ca', ['CAD']],
  ['a$ au$', ['AUD']],
  ['nz$', ['NZD']],
  ['s$', ['SGD']],
  ['hk$', ['HKD']],
  ['r$', ['BRL']],
  ['£ sterling', ['GBP']],
  ['¥', ['JPY', 'CNY']],
  ['yen 円', ['JPY']],
  ['yuan rmb 元', ['CNY']],
  ['₹', ['INR']],
  ['₩', ['KRW']],
  ['₽', ['RUB']],
  ['₺', ['TRY']],
  ['₪', ['ILS']],
  ['₦', ['NGN']],
  ['₱', ['PHP']],
  ['zł', ['PLN']],
  ['kc', ['CZK']],
  ['kr', ['SEK', 'NOK', 'DKK']],
  ['sfr franken', ['CHF']],
  ['fcfa cfa', ['XOF', 'XAF']],
  ['um ouguiya ouguiyas اوقيه', ['MRU']],
  ['dh dhs dirham dirhams درهم', ['MAD', 'AED']],
  ['د.م', ['MAD']],
  ['د.ا', ['AED', 'JOD']],
  ['dinar dinars دينار', DINARS],
  ['د.ج دج', ['DZD']],
  ['د.ت', ['TND']],
  ['د.ك', ['KWD']],
  ['riyal riyals ريال', RIYALS],
  ['ر.س', ['SAR']],
  ['ر.ق', ['QAR']],
  ['ج.م جنيه', ['EGP']],
];
const BY_SIGN = new Map(SIGNS.flatMap(([signs, codes]) => signs.split(' ').map((sign) => [sign, codes] as const)));

const SHARING_A_SIGN = new Set(SIGNS.flatMap(([, codes]) => (codes.length > 1 ? codes : [])));

/** Plural endings do not count: "dollars canadiens" is "dollar canadien". */
const nameKey = (name: string): string =>
  foldedWords(name.replaceAll('.', ''))
    .map((word) => word.replace(/s$/, ''))
    .join(' ');

const BY_NAME = new Map<string, readonly string[]>([['pound sterling', ['GBP']]]);
const BY_COUNTRY = new Map<string, string>([['usa', 'USD']]);
for (const { tag } of VOCABULARIES) {
  const names = new Intl.DisplayNames(tag, { type: 'currency' });
  for (const code of CODES) BY_NAME.set(nameKey(names.of(code) ?? code), [code]);
  const countries = new Intl.DisplayNames(tag, { type: 'region' });
  // A national currency's code starts with its country's.
  for (const code of SHARING_A_SIGN) {
    BY_COUNTRY.set(nameKey(countries.of(code.slice(0, 2)) ?? code), code);
  }
}

const WORD = /\p{Lu}{1,3}\$|\$(?:US|CA)\b|\p{Sc}|[دجر]\.\p{L}(?!\p{L})|[\p{L}\p{M}]+/gu;
const MAX_NAME_WORDS = 3;
const AMOUNT_BEFORE = /\p{Nd}[\s-]{0,2}$/u;
const AMOUNT_AFTER = /^\.?\s?[-−(]?\p{Nd}/u;

/** The currencies that a sign, a code or a name can stand for. */
export function currenciesNamed(text: string): readonly string[] {
  const code = text.trim().toUpperCase();
  if (CODES.has(code)) return [code];
  return BY_SIGN.get(fold(text.trim()).replace(/\.$/, '')) ?? BY_NAME.get(nameKey(text)) ?? [];
}

function isMeant(word: string, before: string, after: string): boolean {
  if (/\p{Sc}|^euros?$/iu.test(word) || PLAIN_CODES.has(word)) return true;
  const isCode = CODES.has(word.toUpperCase());
  if (isCode && !CODES.has(word) && !PLAIN_CODES.has(word.toUpperCase())) return false;
  // German "um" is no ouguiya.
  if (/^um$/i.test(word) && word !== 'UM') return false;
  return AMOUNT_BEFORE.test(before) || AMOUNT_AFTER.test(after) || (before.endsWith('(') && after.startsWith(')'));
}

/** Of the currencies that share a sign, those that the document points to. */
export function narrowed(codes: readonly string[], { currencies }: Conventions): readonly string[] {
  return (
    currencies.map((known) => codes.filter((code) => known.includes(code))).find(({ length }) => length > 0) ?? codes
  );
}

/** The currencies that a text mentions, as ISO 4217 codes. */
export function findCurrencies(text: string, conventions: Conventions): Reading[] {
  const words = [...text.matchAll(WORD)];
  const found: Reading[] = [];
  for (const [i, { 0: word, index: start }] of words.entries()) {
    if (start < (found.at(-1)?.end ?? 0)) continue;
    const ends = words.slice(i + 1, i + MAX_NAME_WORDS).map((next) => next.index + next[0].length);
    const nameEnd = /\p{L}/u.test(word) ? ends.findLast((end) => isName(text.slice(start, end))) : undefined;
    const end = nameEnd ?? start + word.length;
    const codes = currenciesNamed(text.slice(start, end));
    if (codes.length === 0) continue;
    // A code may close a short label: "Total CAD".
    const closesLabel = i === words.length - 1 && i > 0 && i < MAX_NAME_WORDS && SHARING_A_SIGN.has(word);
    if (nameEnd || closesLabel || isMeant(word, text.slice(Math.max(0, start - 3), start), text.slice(end, end + 4))) {
      found.push({ start, end, values: narrowed(codes, conventions) });
    }
  }
  return found;
}

const isName = (words: string): boolean => /^[\p{L}\p{M}\s-]+$/u.test(words) && BY_NAME.has(nameKey(words));

/** The currencies, among those that share a sign, whose countries a text names. */
export function currenciesOfCountriesIn(text: string): string[] {
  const key = ` ${nameKey(text)} `;
  return [...BY_COUNTRY].flatMap(([country, code]) => (key.includes(` ${country} `) ? [code] : []));
}
