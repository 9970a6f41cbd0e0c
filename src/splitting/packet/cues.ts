import { foldedWords } from '../../document/fold.ts';
import { phrasesOf } from '../../document/language/language-pack.ts';
import { arabic } from '../../document/language/packets/arabic.ts';
import { english } from '../../document/language/packets/english.ts';
import { french } from '../../document/language/packets/french.ts';
import { german } from '../../document/language/packets/german.ts';
import type { PacketCues } from '../../document/language/packets/packet-cues.ts';

/** A packet mixes languages, so every page is read in all of them. */
const LANGUAGES = [english, french, german, arabic];

/** The form in which cues are looked for: folded words, with "I N V O I C E" closed up. */
export const wordsOf = (text: string): string =>
  foldedWords(text)
    .join(' ')
    .replace(/(?<!\S)\p{L}(?: \p{L}){3,}(?!\S)/gu, (spaced) => spaced.replaceAll(' ', ''));

export const inEveryLanguage = (pick: (cues: PacketCues) => string | undefined): string[] =>
  LANGUAGES.flatMap((cues) => phrasesOf(pick(cues) ?? '')).filter(Boolean);

/** A pattern's alternatives, longest first. Folding leaves only letters and digits, so nothing needs escaping. */
export const alternatives = (phrases: readonly string[]): string =>
  phrases
    .map((phrase) => (phrase.startsWith('*') ? '\\p{L}{0,24}' : '') + wordsOf(phrase))
    .sort((a, b) => b.replace(/^\\.*}/, '').length - a.replace(/^\\.*}/, '').length)
    .join('|') || '(?!)';

/** Finds any of the phrases, as whole words, in what `wordsOf` gives. */
export const anyOf = (phrases: readonly string[], flags = ''): RegExp =>
  new RegExp(`(?<!\\S)(?:${alternatives(phrases)})(?!\\S)`, `u${flags}`);

const cue = (pick: (cues: PacketCues) => string | undefined): RegExp => anyOf(inEveryLanguage(pick));

export const CUES = {
  openings: english.openings.map((_, group) => cue(({ openings }) => openings[group])),
  total: cue(({ totals }) => totals),
  farewell: cue(({ farewells }) => farewells),
  continued: cue(({ continued }) => continued),
  /** They join a title to its number and its date. */
  linkWords: new Set(inEveryLanguage(({ number, dated }) => `${number}, ${dated}`).map(wordsOf)),
};
