import { isRasterData, isSafeLink } from '../safe-address.ts';

const MAY_BE_MARKUP = /[\\`*_~<&[\]]/;
const MARKUP = /\\(?![\p{L}\p{N}])|`|\*+|_+|~+|<(?=[a-zA-Z/!?]|[^\s<>]*(?:@|$))|&(?=#?\w*(?:;|$))|\](?=\()/gu;
const ENDS_IN_WORD = /[\p{L}\p{N}]$/u;
/** A bracket counts for the sake of `u_(n+1)`: behind a letter, an underscore opens nothing. */
const STARTS_IN_WORD = /^[\p{L}\p{N}(]/u;

/** Escapes only what could be read as markup, so `2 * 3`, `snake_case` and `[1]` stay as they are. */
export function escapeText(text: string): string {
  if (!MAY_BE_MARKUP.test(text)) return text;
  return text.replace(MARKUP, (mark: string, at: number) => {
    const before = text.charAt(at - 1);
    const after = text.charAt(at + mark.length);
    if (before === ' ' && after === ' ' && /[*_~]/.test(mark)) return mark;
    if (mark[0] === '_' && ENDS_IN_WORD.test(before) && STARTS_IN_WORD.test(after)) return mark;
    return `\\${mark[0]}`.repeat(mark.length);
  });
}

/** Two dollar signs with no space on their inner sides and no digit after, or a double one, would be read as a formula. */
export const mayReadAsFormula = (text: string): boolean =>
  text.includes('$') && /\$\$|\$(?!\s)[^$]*[^\s$]\$(?!\d)/.test(text);

/** For text that is escaped already. */
export const escapeDollars = (escaped: string): string =>
  escaped.replace(/\\.|\$/g, (found) => (found === '$' ? '\\$' : found));

/** LaTeX that cannot end its own formula, nor open a tag for a reader that knows no formulas. */
export const escapeLatex = (latex: string): string =>
  escapeDollars(latex).replace(/<(?=[a-zA-Z/!?])|\](?=[(:])/g, '$& ');

/** Within a link's own text, any bracket could end it. */
export const escapeLabel = (text: string): string =>
  !MAY_BE_MARKUP.test(text)
    ? text
    : text
        .split(/([[\]])/)
        .map((part, index) => (index % 2 ? `\\${part}` : escapeText(part)))
        .join('');

const BLOCK_START = /^(?:#{1,6}(?: |$)|>|[-+](?: |$)|[-=:|][-=:| ]*$|\[(?=[ xX]\](?!\()))/;
const DEFINITION_START = /^\[(?=(?:\\.|[^\]\\])*(?:\]:|\\?$))/;
const NUMBERED_START = /^(\d{1,9})([.)](?: |$))/;

/** Keeps a rendered line from opening a heading, list, quote, rule, table or link definition. */
export const escapeLineStart = (line: string): string =>
  BLOCK_START.test(line) || DEFINITION_START.test(line) ? `\\${line}` : line.replace(NUMBERED_START, '$1\\$2');

/** A target as it stands between parentheses; null where following it could run a script or open a local file. */
export function destinationOf(target: string, use: 'link' | 'image'): string | null {
  if (use === 'image' && isRasterData(target)) return target;
  if (!isSafeLink(target)) return null;
  return target
    .trim()
    .replace(/[\s\p{Cc}<>\\|`"]/gu, encodeURIComponent)
    .replace(/[()]|&(?=#?\w+;)/g, '\\$&');
}

/** A run of backticks that the code does not hold. */
export const fenceFor = (code: string, shortest: number): string =>
  '`'.repeat((code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), shortest));
