import { groupBy } from '../../document/collections.ts';
import type { Ink } from '../pdfium/internals.ts';
import { ELIDED } from './arabic.ts';
import { type Glyph, inkOf } from './glyph.ts';
import { glyphsIn, type Run } from './read-runs.ts';

/** Fonts of mathematics and icons name their glyphs badly, and OCR would do no better. */
const SYMBOL_FONT =
  /math|^(?:cm|lm|tx|px|rtx|eu|ms)(?:ex|sy|mi|bsy|am|bm|f[mb]|s[mb])|extra|symbol|ding|^xy|^l(?:ine|circle)w?\d|rsfs|stmary|wasy|awesome|icon/i;
const MAX_SAMPLE = 120;
const MIN_ODDNESS = 0.15;
const MIN_MISSHAPEN_SHARE = 0.25;
const MIN_FOREIGN_SHARE = 0.03;
/** In ems: fonts of the Quran have one glyph for each word, named as any letter. */
const WORD_WIDTH = 1.2;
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

/** Whether a shape could not be the character that it is said to be, in a font whose tall letters reach `unit`. */
function isMisshapen(text: string, { top, bottom }: Ink, unit: number): boolean {
  if (top - bottom < 0.01) return true;
  if (TINY.test(text)) return top - bottom > 0.5 * unit;
  if (text > '~') return bottom < -0.17 * unit || top < 0.75 * unit;
  if (bottom < -0.17 * unit || bottom > 0.3 * unit) return true;
  // A small capital is no shorter than an x.
  return top < (text < 'a' ? 0.8 : 0.35) * unit;
}

/** Code and formulas are odd too, but their letters have the right shapes. */
function isMislabelledLatin(sample: readonly Glyph[]): boolean {
  const text = sample.map((glyph) => glyph.text || '?').join('');
  if (text.length < 4 || (text.match(ODD_PAIR)?.length ?? 0) < MIN_ODDNESS * text.length) return false;
  const inked = sample.map((glyph) => ({ text: glyph.text, ink: inkOf(glyph) }));
  const judged = inked.filter(({ text }) => LOW.test(text) || TALL.test(text) || TINY.test(text));
  const tops = inked.map(({ ink }) => ink.top).sort((a, b) => a - b);
  const unit = tops[Math.floor(0.9 * tops.length)] ?? 0;
  // A font that is neither embedded nor known has no shapes to judge by.
  if (unit < 0.01) return false;
  const misshapen = judged.filter(({ text, ink }) => isMisshapen(text, ink, unit));
  const kinds = new Set(misshapen.map((entry) => entry.text)).size;
  return (
    kinds > (sample.length > 8 ? 1 : 0) &&
    misshapen.length >= MIN_MISSHAPEN_SHARE * judged.length &&
    5 * judged.length > sample.length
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
  return wide.length > 2 && wide.length > 0.4 * letters.length;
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

/** Whether a line, with its spaces, is in a garbled font or has words with holes. A lone unknown glyph is a symbol. */
export function isGarbledLine(glyphs: readonly Glyph[]): boolean {
  let [all, garbled, holes] = [0, 0, 0];
  for (let index = 0; index < glyphs.length; index++) {
    const { kind, pen, text, unknown } = glyphs[index] as Glyph;
    if (kind === ' ' || text === '.') continue;
    all++;
    if (pen.garbled) garbled++;
    if (!unknown || pen.size < MIN_HOLED_SIZE) continue;
    const neighbours = glyphs.slice(Math.max(0, index - 2), index + 3);
    if (neighbours.filter((glyph) => glyph.pen === pen && glyph.kind !== ' ').length > 3) holes++;
  }
  return (
    (garbled > 1 && garbled >= MIN_GARBLED_SHARE * all) ||
    (holes > 1 && all >= MIN_HOLED_GLYPHS && holes >= MIN_UNKNOWN_SHARE * all)
  );
}
