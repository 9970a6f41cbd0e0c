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
  /[٠-٩۰-۹]/.test(text) ? text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16)) : text;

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

const squashWhole = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]+/gu, '');

const SQUASHED_UNITS: (string | undefined)[] = new Array(0x10000).fill(undefined);

/** One UTF-16 code unit, squashed. */
export function squashUnit(code: number): string {
  SQUASHED_UNITS[code] ??= squashWhole(String.fromCharCode(code));
  return SQUASHED_UNITS[code];
}

/** Folded letters and digits alone, so that stray spaces and punctuation do not count. */
export function squash(text: string): string {
  let letters = '';
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isSurrogate = code >= 0xd800 && code <= 0xdfff;
    if (isSurrogate) return squashWhole(text);
    letters += squashUnit(code);
  }
  return letters;
}
