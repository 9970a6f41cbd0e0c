import { distance } from 'fastest-levenshtein';
import { squash } from '../fold.ts';
import type { MarkerKind } from './language-pack.ts';
import type { Lexicon, MarkerWord } from './lexicon.ts';
import { type NumberMatch, readMisspeltNumber, readNumber } from './read-number.ts';
import { endsWord, type Spelling, spell, textAfter } from './spelling.ts';

/** The "Chapter 3" that opens a heading. */
export interface Marker {
  /** As its pack spells it. */
  readonly word: string;
  readonly kind: MarkerKind;
  /** Null where the word stands without one. */
  readonly number: number | null;
  /** The 2 of "Lesson 3.2". */
  readonly subnumber: number | null;
  /** The rest of the text. */
  readonly title: string;
}

const LONGEST_MARKER = 48;
const NUMBER_SIGN = /^\s*(?:n\s?[°º]|no\b\.?|رقم)/i;
const ORDINAL_SUFFIX = /^(?:i?[eè]re|i?[eè]me|er|re|e|st|nd|rd|th|[ºª])(?![\p{L}’'])/iu;

/** A title without the punctuation that parts it from its number. */
export const trimTitle = (text: string): string =>
  /[\p{L}\p{N}]/u.test(text) ? text.replace(/^[\s.:;,/|)\]–—‒―_•·ـ-]+|(?<![\s:|–—_-])[\s:|–—_-]+$/g, '') : '';

const skip = (spelling: Spelling, at: number, pattern: RegExp): number =>
  at + spell(pattern.exec(textAfter(spelling, at))?.[0] ?? '', LONGEST_MARKER).letters.length;

function markerWordAt({ letters }: Spelling, at: number, lexicon: Lexicon): MarkerWord[] {
  return (lexicon.markers.get(letters.charAt(at)) ?? []).filter(({ key }) => letters.startsWith(key, at));
}

function markerOf({ word, kind }: MarkerWord, number: number | null, spelling: Spelling, end: number): Marker {
  const rest = textAfter(spelling, end);
  const [dotted = '', subnumber] = /^[.-](\d{1,2})(?:\.\d+)*(?!\d)/.exec(rest) ?? [];
  return {
    word,
    kind,
    number,
    subnumber: subnumber ? Number(subnumber) : null,
    title: trimTitle(rest.slice(dotted.length)),
  };
}

/** The number after a marker word. A misspelt one counts where it is all that is left of the clause. */
function numberAfter(spelling: Spelling, wordLength: number): NumberMatch | null {
  const from = skip(spelling, wordLength, NUMBER_SIGN);
  const exact = readNumber(spelling, from);
  const end = skip(spelling, from, /^[^:]*/);
  const isWhole = exact && (exact.form !== 'word' || exact.end === end);
  return isWhole || !endsWord(spelling, wordLength) ? exact : (readMisspeltNumber(spelling, from, end) ?? exact);
}

function wordThenNumber(spelling: Spelling, lexicon: Lexicon): Marker | null {
  for (const word of markerWordAt(spelling, 0, lexicon)) {
    const { length } = word.key;
    const number = numberAfter(spelling, length);
    const apart = endsWord(spelling, length);
    const isNumbered = number && (apart || number.form === 'word' || number.form === 'roman');
    if (isNumbered) return markerOf(word, number.value, spelling, skip(spelling, number.end, ORDINAL_SUFFIX));
    const standsAlone =
      word.kind === 'surah' || word.kind === 'appendix' || /^\s*(?::|$)/.test(textAfter(spelling, length));
    if (apart && standsAlone) return markerOf(word, null, spelling, length);
  }
  return null;
}

/** "Première partie", "2nd lesson", "3. Kapitel". */
function numberThenWord(spelling: Spelling, lexicon: Lexicon): Marker | null {
  const number = readNumber(spelling, 0);
  if (!number || number.form === 'letter') return null;
  const at = skip(spelling, number.end, ORDINAL_SUFFIX);
  const word = markerWordAt(spelling, at, lexicon)[0];
  if (!word) return null;
  const end = at + word.key.length;
  // In "3 Module design" the word opens the title.
  const isMarker =
    /^\s*(?:[:.–—-]|$)/.test(textAfter(spelling, end)) && (number.form === 'word' || !readNumber(spelling, end));
  return isMarker ? markerOf(word, number.value, spelling, end) : null;
}

/** A marker word one letter off, which counts only before a number that ends the line or a clause. */
function misspeltWordThenNumber(spelling: Spelling, lexicon: Lexicon): Marker | null {
  const typed = squash(/^\S+/.exec(spelling.text)?.[0] ?? '');
  const word = lexicon.markers.get(typed.charAt(0))?.find(({ key }) => isMisspelling(typed, key));
  const number = word && readNumber(spelling, typed.length);
  if (!number || number.form === 'letter' || !/^\s*(?::|$)/.test(textAfter(spelling, number.end))) return null;
  return markerOf(word, number.value, spelling, number.end);
}

/** Shorter words have too many neighbours, and a longer one may be the plural. */
const isMisspelling = (typed: string, key: string): boolean =>
  key.length >= 5 &&
  Math.abs(typed.length - key.length) <= 1 &&
  !typed.startsWith(key) &&
  typed.endsWith('s') === key.endsWith('s') &&
  distance(typed, key) === 1;

/** Reads a marker at the start of a text, through stray spaces, tatweel and tashkeel. */
export function parseMarker(text: string, lexicon: Lexicon): Marker | null {
  const spelling = spell(text, LONGEST_MARKER);
  return (
    wordThenNumber(spelling, lexicon) ?? numberThenWord(spelling, lexicon) ?? misspeltWordThenNumber(spelling, lexicon)
  );
}

/** A quick test that spares most lines of running text a full parse. */
export function opensWithMarkerWord(text: string, lexicon: Lexicon): boolean {
  const { letters } = spell(text, 5);
  return lexicon.markers.get(letters.charAt(0))?.some(({ key }) => letters.startsWith(key.slice(0, 5))) ?? false;
}
