// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const UNPRINTED = /\x1b\[[\d;]*[a-zA-Z]|[\0-\x08\x0b-\x1f\x7f-\x9f\xad\ufeff\ufffe\uffff]|\p{Surrogate}/gu;
const MAY_BE_UNPRINTED = /[^\n -~\xae-\ud7ff]/;

/** Text without control and colour codes, soft hyphens or lone surrogates, which no reader sees and some stores refuse. */
export const cleanText = (text: string): string => (MAY_BE_UNPRINTED.test(text) ? text.replace(UNPRINTED, '') : text);

/** A title or label on one line; null where it is blank. */
export const cleanLabel = (text: string | null | undefined): string | null =>
  cleanText(text?.replace(/\s+/g, ' ') ?? '').trim() || null;
