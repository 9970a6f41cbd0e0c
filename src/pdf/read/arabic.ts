import type { Ink } from '../../document/glyphs.ts';
import { isInkless, MARK } from './glyph.ts';

/** Stands for a glyph that cannot be read. A run of them becomes one ellipsis. */
export const ELIDED = '\uFFFD';
const TATWEEL = '\u0640';
/** Letters with neither dot nor stem, which can be as small as a mark. */
const SMALL_LETTERS = /^[ءهمدروعحسصىـ]/;

/** In ems: Arabic fonts join their letters anywhere from the baseline up to here. */
const HIGHEST_JOIN = 0.22;

/** In ems, as are the rest: a letter is taller than this, but for the small ones. */
const LETTER_HEIGHT = 0.36;
/** A mark over a letter starts above this. */
const LOWEST_MARK = 0.33;
/** A dot or a vowel that a font sets on the line fits in this. */
const LARGEST_MARK = { width: 0.3, height: 0.26 };
const TATWEEL_SHAPE = { thickness: 0.135, lowest: -0.1 };

const standsOnLine = (ink: Ink): boolean =>
  ink.bottom < HIGHEST_JOIN && ink.top > HIGHEST_JOIN && ink.top - ink.bottom > LETTER_HEIGHT;

/** Whether a shape is too small for a letter and lies clear of the line. */
export const floats = (ink: Ink): boolean =>
  (ink.bottom > LOWEST_MARK || ink.top < 0) && ink.top - ink.bottom < LETTER_HEIGHT;

export const isTatweelShaped = (ink: Ink): boolean =>
  ink.top - ink.bottom < TATWEEL_SHAPE.thickness && ink.bottom > TATWEEL_SHAPE.lowest && ink.bottom < HIGHEST_JOIN;

function isMarkShaped(text: string, ink: Ink): boolean {
  const isSmall = ink.top - ink.bottom < LARGEST_MARK.height && ink.right - ink.left < LARGEST_MARK.width;
  return floats(ink) || (isSmall && !SMALL_LETTERS.test(text));
}

/**
 * What a glyph's shape says that it is; null where it is a letter and nothing says which. Producers build /ToUnicode
 * from the first word in which a glyph appears, so strokes and marks get the letters that they stood beside.
 */
export function textByShape(text: string, kind: number, ink: Ink): string | null {
  if (kind === MARK) return standsOnLine(ink) ? null : text;
  // A font that lacks the glyph has no ink to judge by.
  if (isInkless(ink)) return text;
  if (isTatweelShaped(ink)) return TATWEEL;
  return isMarkShaped(text, ink) ? text.replace(/\P{M}/gu, '') : text;
}

/** Without the strokes that stretch a word, and without the alef that some fonts' ligature of الله repeats. */
export const tidyArabicWord = (word: string): string =>
  !/[\u0640\uFFFD]|االله/.test(word)
    ? word
    : word
        .replace(/(?<=\p{L}\p{M}*)\u0640+(?=\p{M}*\p{L})/gu, '')
        .replace('االله', 'الله')
        .replace(/\uFFFD(?:[\uFFFD ]*\uFFFD)?/g, '[…]');
