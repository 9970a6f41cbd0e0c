import type { Glyph, Ink } from './glyph.ts';

/** Stands for a glyph that cannot be read. A run of them becomes one ellipsis. */
export const ELIDED = '\uFFFD';
const TATWEEL = '\u0640';
const LAM_ALEF = /^ل[اأإآٱ]$/;
const LETTERS = /(?:(?=\p{L})[\u0621-\u06FF]){2,}/gu;
/** Letters with neither dot nor stem, which can be as small as a mark. */
const SMALL_LETTERS = /^[ءهمدروعحسصىـ]/;

/** The presentation forms that each run of letters has. */
const LIGATURE_FORMS = new Map<string, number[]>();
for (let code = 0xfbea; code <= 0xfdfb; code++) {
  const letters = String.fromCharCode(code).normalize('NFKC');
  LIGATURE_FORMS.set(letters, [...(LIGATURE_FORMS.get(letters) ?? []), code]);
}

/**
 * The letters of one glyph in logical order. PDFium reverses those of a ligature along with the rest of the line,
 * unless the font maps it to a presentation form, which it takes apart only afterwards.
 */
export function ligatureLetters({ text, pen }: Glyph): string {
  if (LAM_ALEF.test(text) || text === 'الله' || text === 'لله') return text;
  // A whole phrase, as in a blessing, is not spelt backwards by chance.
  if (LIGATURE_FORMS.get(text)?.some((form) => text.includes(' ') || pen.font.widthOf(form) > 0)) return text;
  return text.replace(LETTERS, (letters) => [...letters].reverse().join(''));
}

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
  word
    .replace(/(?<=\p{L}\p{M}*)\u0640+(?=\p{M}*\p{L})/gu, '')
    .replace('االله', 'الله')
    .replace(/\uFFFD[\uFFFD ]*/g, '[…]');
