import type { Glyph } from './glyph.ts';

const LAM_ALEF = /^ل[اأإآٱ]$/;
const ARABIC_LETTERS = /^(?:(?=\p{Script=Arabic})\p{L}){2,}$/u;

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
  if (LAM_ALEF.test(text)) return text;
  if (LIGATURE_FORMS.get(text)?.some((form) => pen.font.widthOf(form) > 0)) return text;
  if (ARABIC_LETTERS.test(text)) return [...text].reverse().join('');
  return text.replace(/(?:(?=\p{Script=Arabic})\p{L}){2,}/gu, (run) => [...run].reverse().join(''));
}
