const LETTER_FORMS: Readonly<Record<string, string>> = {
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ة: 'ه',
  ھ: 'ه',
  ک: 'ك',
  œ: 'oe',
  æ: 'ae',
  ß: 'ss',
};
const LETTER_FORM = new RegExp(`[${Object.keys(LETTER_FORMS).join('')}]`, 'g');
const PLAIN_ASCII = /^[ -~]*$/;

/** Arabic-Indic and Persian digits as 0 to 9. Both runs start at a multiple of 16. */
export const westernDigits = (text: string): string =>
  text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** Text for comparing: lower case, in western digits, without accents, tashkeel, tatweel or hamza forms. */
export function fold(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.toLowerCase();
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\u0640]/gu, '');
  return westernDigits(bare).replace(LETTER_FORM, (letter) => LETTER_FORMS[letter] ?? letter);
}

/** The folded words and numbers of a text. */
export const foldedWords = (text: string): string[] => fold(text).match(/\p{L}+|\p{N}+/gu) ?? [];

/** Folded letters and digits alone, so that stray spaces and punctuation do not count. */
export const squash = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]+/gu, '');
