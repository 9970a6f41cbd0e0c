import { groupBy, quantile } from '../../document/collections.ts';
import type { Ink } from '../../document/glyphs.ts';
import { DOUBTFUL, type Glyphs, isInkless, MARK, NO_INK, RTL, SPACE, UNKNOWN } from './glyph.ts';
import { glyphsOf, type Run } from './read-runs.ts';

/** Fonts of mathematics and icons name their glyphs badly, and OCR would do no better. */
const SYMBOL_FONT =
  /math|^(?:cm|lm|tx|px|rtx|eu|ms)(?:ex|sy|mi|bsy|am|bm|f[mb]|s[mb])|extra|symbol|ding|^xy|^l(?:ine|circle)w?\d|rsfs|stmary|wasy|awesome|icon/i;
export const isSymbolFont = (name: string): boolean => SYMBOL_FONT.test(name);

/** In glyphs of one font. */
const MAX_SAMPLE = 120;
/** Shares of a font's glyphs that are in odd pairs, misshapen, or foreign to Arabic. */
const MIN_ODDNESS = 0.15;
const MIN_MISSHAPEN_SHARE = 0.25;
const MIN_FOREIGN_SHARE = 0.03;
/** Of a line's glyphs. */
const MIN_GARBLED_SHARE = 0.25;
const MIN_UNKNOWN_SHARE = 0.08;
/** Less than this is a piece of a formula, or a printer's note. */
const MIN_HOLED_GLYPHS = 7;
const MIN_HOLED_SIZE = 7;

/** Letters and marks that no common orthography uses, where broken Arabic fonts put their spare forms. */
function isForeign(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if ((unit >= 0x63b && unit <= 0x63f) || (unit >= 0x658 && unit <= 0x65f)) return true;
  }
  return false;
}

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
function isMislabelledLatin(glyphs: Glyphs, sample: readonly number[]): boolean {
  const latin = sample.reduce((count, glyph) => count + Number(glyphs.kind[glyph] !== RTL), 0);
  if (GLYPHS_PER_JUDGED * latin <= sample.length) return false;
  const text = sample.map((glyph) => glyphs.text[glyph] || '?').join('');
  if (text.length < MIN_SAMPLE || (text.match(ODD_PAIR)?.length ?? 0) < MIN_ODDNESS * text.length) return false;

  const inked = sample.map((glyph) => ({ text: glyphs.text[glyph]!, ink: glyphs.inkOf(glyph) }));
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

function isMislabelledArabic({ kind, text }: Glyphs, runs: readonly Run[]): boolean {
  if (!kind.includes(RTL) && !kind.includes(MARK)) return false;
  let arabic = 0;
  let foreign = 0;
  for (const { start, end } of runs) {
    for (let glyph = start; glyph < end; glyph++) {
      if (kind[glyph] !== RTL && kind[glyph] !== MARK) continue;
      arabic++;
      if (isForeign(text[glyph]!)) foreign++;
    }
  }
  return foreign > 1 && foreign > MIN_FOREIGN_SHARE * arabic;
}

/** Marks the pens of each font whose characters, on this page, are not what its glyphs show. */
export function markGarbledFonts(glyphs: Glyphs, runs: readonly Run[]): void {
  const shown = runs.filter(({ pen }) => !pen.invisible && !pen.font.isScripture && pen.angle % 90 === 0);
  for (const [font, own] of groupBy(shown, (run) => run.pen.font)) {
    if (isSymbolFont(font.name)) {
      for (const glyph of glyphsOf(own)) if (!glyphs.has(glyph, DOUBTFUL)) glyphs.set(glyph, UNKNOWN, false);
    } else if (
      font.learnt?.garbled ??
      (isMislabelledArabic(glyphs, own) || isMislabelledLatin(glyphs, glyphsOf(own, MAX_SAMPLE)))
    ) {
      for (const { pen } of own) pen.garbled = true;
    }
  }
}

/** Code 0 is a font's box for a missing character, which the page lacks too. */
const isLost = (glyphs: Glyphs, glyph: number): boolean => glyphs.has(glyph, UNKNOWN) && glyphs.shape[glyph]!.code > 0;

function standsInWord({ pen, kind }: Glyphs, line: readonly number[], index: number): boolean {
  const neighbours = line.slice(Math.max(0, index - 2), index + 3);
  return neighbours.filter((glyph) => pen[glyph] === pen[line[index]!] && kind[glyph] !== SPACE).length > 3;
}

/** Whether a line, with its spaces, is in a garbled font or has words with holes. A lone unknown glyph is a symbol. */
export function isGarbledLine(glyphs: Glyphs, line: readonly number[]): boolean {
  let garbled = 0;
  let holes = 0;
  const counts = (glyph: number): boolean => glyphs.kind[glyph] !== SPACE && glyphs.text[glyph] !== '.';
  for (let index = 0; index < line.length; index++) {
    const glyph = line[index]!;
    if (glyphs.kind[glyph] === SPACE) continue;
    const pen = glyphs.pen[glyph]!;
    if (pen.garbled && counts(glyph)) garbled++;
    if (isLost(glyphs, glyph) && pen.size >= MIN_HOLED_SIZE && standsInWord(glyphs, line, index)) holes++;
  }
  if (garbled <= 1 && holes <= 1) return false;
  const all = line.filter(counts).length;
  return (
    (garbled > 1 && garbled >= MIN_GARBLED_SHARE * all) ||
    (holes > 1 && all >= MIN_HOLED_GLYPHS && holes >= MIN_UNKNOWN_SHARE * all)
  );
}

/** Whether a line, with its spaces, has a letter that is only a guess, or a word that lacks one. */
export function isDoubtfulLine(glyphs: Glyphs, line: readonly number[]): boolean {
  for (let index = 0; index < line.length; index++) {
    const glyph = line[index]!;
    if (glyphs.flags[glyph] === 0) continue;
    if (
      glyphs.has(glyph, DOUBTFUL) ||
      (isLost(glyphs, glyph) && glyphs.pen[glyph]!.font.name !== '' && standsInWord(glyphs, line, index))
    )
      return true;
  }
  return false;
}
