import { groupBy, quantile } from '../../document/collections.ts';
import type { Ink } from '../pdfium/internals.ts';
import { ELIDED } from './arabic.ts';
import { type Glyph, inkOf, isInkless, NO_INK } from './glyph.ts';
import { glyphsIn, type Run } from './read-runs.ts';

/** Fonts of mathematics and icons name their glyphs badly, and OCR would do no better. */
const SYMBOL_FONT =
  /math|^(?:cm|lm|tx|px|rtx|eu|ms)(?:ex|sy|mi|bsy|am|bm|f[mb]|s[mb])|extra|symbol|ding|^xy|^l(?:ine|circle)w?\d|rsfs|stmary|wasy|awesome|icon/i;
/** In glyphs of one font. */
const MAX_SAMPLE = 120;
/** Shares of a font's glyphs that are in odd pairs, misshapen, or foreign to Arabic. */
const MIN_ODDNESS = 0.15;
const MIN_MISSHAPEN_SHARE = 0.25;
const MIN_FOREIGN_SHARE = 0.03;
/** In ems: fonts of the Quran have one glyph for each word, named as any letter. */
const WORD_WIDTH = 1.2;
const MIN_WORD_GLYPH_SHARE = 0.4;
/** Of a line's glyphs. */
const MIN_GARBLED_SHARE = 0.25;
const MIN_UNKNOWN_SHARE = 0.08;
/** Less than this is a piece of a formula, or a printer's note. */
const MIN_HOLED_GLYPHS = 7;
const MIN_HOLED_SIZE = 7;

/** Letters and marks that no common orthography uses, where broken Arabic fonts put their spare forms. */
const FOREIGN_ARABIC = /[\u063B-\u063F\u0658-\u065F]/;
/** Neighbours that words seldom have: "pU", "¸\", "7R", four consonants, two accents. */
const ODD_PAIR =
  /\p{Ll}(?=\p{Lu})|[^\s\p{L}\d.,'’\-–—_](?=\S)|\d(?=\p{L})|[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ](?=[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]{2})|[À-ÿ](?=[À-ÿ])/gu;
const LOW = /^[acemnorsuvwxz]$/;
const TALL = /^[A-IK-PR-ZbdhklÀ-ÆÈ-ÖÙ-Ý]$/;
const TINY = /^[.,'`"“”‘’‚„˜¸·¯´¨ˆ˘˙˚ˇ°]$/;

/** In heights of a font's tall letters: the bounds of the shapes that the three sets above have. */
const SHAPE = { tinyHeight: 0.5, lowestFoot: -0.17, highestFoot: 0.3, accented: 0.75, capital: 0.8, small: 0.35 };
/** The tall letters of a sample are those that this share of its glyphs do not pass. */
const TALL_QUANTILE = 0.9;
const MIN_SAMPLE = 4;
/** In a longer sample than this, one misshapen character may be a quirk of the font. */
const SHORT_SAMPLE = 8;
/** More than one glyph in so many must have a shape that can be judged. */
const GLYPHS_PER_JUDGED = 5;

/** Whether a shape could not be the character that it is said to be, in a font whose tall letters reach `unit`. */
function isMisshapen(text: string, ink: Ink, unit: number): boolean {
  if (isInkless(ink)) return true;
  const { top, bottom } = ink;
  if (TINY.test(text)) return top - bottom > SHAPE.tinyHeight * unit;
  if (bottom < SHAPE.lowestFoot * unit) return true;
  const isAccented = text > '~';
  if (isAccented) return top < SHAPE.accented * unit;
  const isCapital = text < 'a';
  return bottom > SHAPE.highestFoot * unit || top < (isCapital ? SHAPE.capital : SHAPE.small) * unit;
}

/** Code and formulas are odd too, but their letters have the right shapes. */
function isMislabelledLatin(sample: readonly Glyph[]): boolean {
  const text = sample.map((glyph) => glyph.text || '?').join('');
  if (text.length < MIN_SAMPLE || (text.match(ODD_PAIR)?.length ?? 0) < MIN_ODDNESS * text.length) return false;

  const inked = sample.map((glyph) => ({ text: glyph.text, ink: inkOf(glyph) }));
  const judged = inked.filter(({ text }) => LOW.test(text) || TALL.test(text) || TINY.test(text));
  const tops = inked.map(({ ink }) => ink.top);
  const unit = quantile(tops, TALL_QUANTILE);
  // A font that is neither embedded nor known has no shapes to judge by.
  if (unit < NO_INK) return false;

  const misshapen = judged.filter(({ text, ink }) => isMisshapen(text, ink, unit));
  const kinds = new Set(misshapen.map((entry) => entry.text)).size;
  return (
    kinds > (sample.length > SHORT_SAMPLE ? 1 : 0) &&
    misshapen.length >= MIN_MISSHAPEN_SHARE * judged.length &&
    GLYPHS_PER_JUDGED * judged.length > sample.length
  );
}

function sampleOf(runs: readonly Run[]): Glyph[] {
  const sample: Glyph[] = [];
  for (const { glyphs } of runs) {
    if (sample.push(...glyphs.slice(0, MAX_SAMPLE - sample.length)) === MAX_SAMPLE) break;
  }
  return sample;
}

function isMislabelledArabic(runs: readonly Run[]): boolean {
  let [arabic, foreign] = [0, 0];
  for (const { glyphs } of runs) {
    for (const { kind, text } of glyphs) {
      if (kind !== 'R' && kind !== 'M') continue;
      arabic++;
      if (FOREIGN_ARABIC.test(text)) foreign++;
    }
  }
  return foreign > 1 && foreign > MIN_FOREIGN_SHARE * arabic;
}

function hasWordGlyphs(sample: readonly Glyph[]): boolean {
  const letters = sample.filter((glyph) => glyph.kind === 'R');
  const wide = letters.filter(({ left, right, pen }) => right - left > WORD_WIDTH * pen.em);
  return wide.length > 2 && wide.length > MIN_WORD_GLYPH_SHARE * letters.length;
}

/** OCR cannot read the calligraphy of a quoted verse, and would spoil the sentence around it, so the gap is shown. */
function elide(runs: readonly Run[]): void {
  for (const glyph of runs.flatMap((run) => run.glyphs)) {
    Object.assign(glyph, { unknown: false }, glyph.kind === 'M' ? { text: '' } : { text: ELIDED, kind: 'R' });
  }
}

/** Marks the pens of each font whose characters, on this page, are not what its glyphs show. */
export function markGarbledFonts(runs: readonly Run[]): void {
  const shown = runs.filter(({ pen }) => !pen.invisible && pen.angle % 90 === 0);
  for (const [font, own] of groupBy(shown, (run) => run.pen.font)) {
    const sample = sampleOf(own);
    const isCalligraphy = hasWordGlyphs(sample);
    if (SYMBOL_FONT.test(font.name)) {
      for (const { glyphs } of own) for (const glyph of glyphs) glyph.unknown = false;
    } else if (isCalligraphy && 2 * glyphsIn(own) < glyphsIn(shown)) {
      elide(own);
    } else if (isCalligraphy || isMislabelledArabic(own) || isMislabelledLatin(sample)) {
      for (const { pen } of own) pen.garbled = true;
    }
  }
}

function standsInWord(glyphs: readonly Glyph[], index: number): boolean {
  const neighbours = glyphs.slice(Math.max(0, index - 2), index + 3);
  return neighbours.filter(({ pen, kind }) => pen === glyphs[index]?.pen && kind !== ' ').length > 3;
}

/** Whether a line, with its spaces, is in a garbled font or has words with holes. A lone unknown glyph is a symbol. */
export function isGarbledLine(glyphs: readonly Glyph[]): boolean {
  let [all, garbled, holes] = [0, 0, 0];
  for (let index = 0; index < glyphs.length; index++) {
    const { kind, pen, text, unknown } = glyphs[index] as Glyph;
    if (kind === ' ' || text === '.') continue;
    all++;
    if (pen.garbled) garbled++;
    if (unknown && pen.size >= MIN_HOLED_SIZE && standsInWord(glyphs, index)) holes++;
  }
  return (
    (garbled > 1 && garbled >= MIN_GARBLED_SHARE * all) ||
    (holes > 1 && all >= MIN_HOLED_GLYPHS && holes >= MIN_UNKNOWN_SHARE * all)
  );
}
