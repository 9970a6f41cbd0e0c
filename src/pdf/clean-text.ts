const PRESENTATION_FORMS = /[\uFB00-\uFB4F\uFB50-\uFD3D\uFD50-\uFDFB\uFE70-\uFEFC]/g;
/** Controls, lone surrogates, non-characters, and marks of direction that mean nothing in logical order. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/gu;

/** Ligatures and contextual forms as their letters. The forms of tashkeel decompose with a space, which is dropped. */
export const plainLetters = (text: string): string =>
  text.replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC').replace(/^[ \u0640](?=\p{M})/u, ''));

export const printable = (text: string): string => text.replace(UNPRINTABLE, '');

/** A title or label as one line of plain text. */
export const cleanText = (text: string): string =>
  printable(plainLetters(text).replace(/\s+/g, ' ')).trim().normalize('NFC');
