import type { Ink } from '../pdfium/internals.ts';
import type { Glyph } from './glyph.ts';

/** Stands for a glyph that cannot be read. A run of them becomes one ellipsis. */
export const ELIDED = '\uFFFD';
const TATWEEL = '\u0640';
/** Letters with neither dot nor stem, which can be as small as a mark. */
const SMALL_LETTERS = /^[ءهمدروعحسصىـ]/;

/** In ems: Arabic fonts join their letters anywhere from the baseline up to here. */
const HIGHEST_JOIN = 0.22;

const standsOnLine = (ink: Ink): boolean => ink.bottom < HIGHEST_JOIN && ink.top > 0.22 && ink.top - ink.bottom > 0.36;

/** Whether a shape is too small for a letter and lies clear of the line. */
export const floats = (ink: Ink): boolean => (ink.bottom > 0.33 || ink.top < 0) && ink.top - ink.bottom < 0.36;

export const isTatweelShaped = (ink: Ink): boolean =>
  ink.top - ink.bottom < 0.135 && ink.bottom > -0.1 && ink.bottom < HIGHEST_JOIN;

function isMarkShaped(text: string, ink: Ink): boolean {
  return floats(ink) || (ink.top - ink.bottom < 0.26 && ink.right - ink.left < 0.3 && !SMALL_LETTERS.test(text));
}

/**
 * What a glyph's shape says that it is; null where it is a letter and nothing says which. Producers build /ToUnicode
 * from the first word in which a glyph appears, so strokes and marks get the letters that they stood beside.
 */
export function textByShape({ text, kind }: Glyph, ink: Ink): string | null {
  if (kind === 'M') {
    if (!standsOnLine(ink)) return text;
    // Word maps the forms of yeh in Arial and Times New Roman to fathatan and dammatan.
    return /^[\u064B\u064C]$/.test(text) && ink.bottom < -0.03 ? 'ي' : null;
  }
  // A font that lacks the glyph has no ink to judge by.
  if (ink.top - ink.bottom < 0.01) return text;
  if (isTatweelShaped(ink)) return TATWEEL;
  return isMarkShaped(text, ink) ? text.replace(/\P{M}/gu, '') : text;
}

/** A lam that neither joins the next letter nor has a bowl is a lam-alef whose alef the font left out. */
export const isLamAlefShaped = (ink: Ink): boolean => ink.left > 0.005 && ink.right > 0.38 && ink.bottom > -0.08;

/** Without the strokes that stretch a word, and without the alef that some fonts' ligature of الله repeats. */
export const tidyArabicWord = (word: string): string =>
  !/[\u0640\uFFFD]|االله/.test(word)
    ? word
    : word
        .replace(/(?<=\p{L}\p{M}*)\u0640+(?=\p{M}*\p{L})/gu, '')
        .replace('االله', 'الله')
        .replace(/\uFFFD[\uFFFD ]*/g, '[…]');
