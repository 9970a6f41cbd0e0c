import { distance } from 'fastest-levenshtein';
import { groupBy } from '../collections.ts';
import { squash, westernDigits } from '../fold.ts';
import { phrasesOf } from './language-pack.ts';
import { PACKS } from './packs.ts';
import { fromRoman } from './roman-numeral.ts';
import { endsWord, type Spelling, textAfter } from './spelling.ts';

export interface NumberMatch {
  readonly value: number;
  readonly form: 'digits' | 'roman' | 'letter' | 'word';
  /** How many of the spelling's letters it and all before it take. */
  readonly end: number;
}

const NUMBER_WORDS = new Map<string, number>();
for (const pack of PACKS) {
  const words = Object.entries(pack.numbers).flatMap(([value, phrases]) =>
    phrasesOf(phrases).map((phrase) => ({ key: squash(phrase), value: Number(value) })),
  );
  for (const tens of words.filter(({ value }) => value % 10 === 0)) {
    for (const units of words.filter(({ value }) => value < 10)) {
      for (const joiner of ['', pack.numberJoiner]) {
        NUMBER_WORDS.set(tens.key + joiner + units.key, tens.value + units.value);
        NUMBER_WORDS.set(units.key + joiner + tens.key, tens.value + units.value);
      }
    }
  }
  for (const { key, value } of words) NUMBER_WORDS.set(key, value);
}

/** Few words open with the same letters as a number, which spares the rest a search. */
const OPENING = 3;
const LONGEST_BY_OPENING = new Map(
  [...NUMBER_WORDS.keys()].sort((a, b) => a.length - b.length).map((key) => [key.slice(0, OPENING), key.length]),
);

/** Appendices in Arabic are lettered in abjad order. */
const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'ابجدهوزحطي'];

const BY_LENGTH = groupBy([...NUMBER_WORDS], ([key]) => `${key.charAt(0)} ${key.length}`);

/** The number word that the letters from `from` to `end` miss by a letter or two, if only one value comes that close. */
export function readMisspeltNumber({ letters }: Spelling, from: number, end: number): NumberMatch | null {
  const typed = letters.slice(from, end);
  const allowed = Math.min(2, Math.floor(typed.length / 5));
  const near = [-2, -1, 0, 1, 2].flatMap((more) => BY_LENGTH.get(`${typed.charAt(0)} ${typed.length + more}`) ?? []);
  const byDistance = groupBy(near, ([key]) => distance(key, typed));
  const nearest =
    [1, 2]
      .slice(0, allowed)
      .map((errors) => byDistance.get(errors))
      .find(Boolean) ?? [];
  const [value, ...others] = new Set(nearest.map(([, worth]) => worth));
  return value === undefined || others.length > 0 ? null : { value, form: 'word', end };
}

/** The number that starts at a letter of a spelling, in digits, words, roman numerals or as a letter. */
export function readNumber(spelling: Spelling, from: number): NumberMatch | null {
  const offset = spelling.offsets[from];
  if (offset === undefined) return null;
  const token = /^(?:\d+|\p{L}+)/u.exec(westernDigits(spelling.text.slice(offset, offset + 12)))?.[0] ?? '';
  if (/^\d{1,3}$/.test(token)) return { value: Number(token), form: 'digits', end: from + token.length };

  const longest = LONGEST_BY_OPENING.get(spelling.letters.slice(from, from + OPENING)) ?? OPENING - 1;
  for (let end = Math.min(spelling.letters.length, from + longest); end > from + 1; end--) {
    const value = NUMBER_WORDS.get(spelling.letters.slice(from, end));
    if (value !== undefined && endsWord(spelling, end)) return { value, form: 'word', end };
  }

  const end = from + token.length;
  // An elided article, as in "Chapitre L’eau", is no numeral.
  if (token !== token.toUpperCase() || /^['’]/.test(textAfter(spelling, end))) return null;
  const roman = /^[CL]$/.test(token) ? null : fromRoman(token);
  if (roman) return { value: roman, form: 'roman', end };
  const letter = token.length === 1 ? Math.max(...ALPHABETS.map((all) => all.indexOf(squash(token)))) + 1 : 0;
  return letter > 0 ? { value: letter, form: 'letter', end } : null;
}
