export type Script = 'super' | 'sub';

const PLAIN = '0123456789+-−–=()';
const FORMS = { super: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎' };
const MARKS = { super: '^', sub: '_' };

/** Commas part citations, as in 1,2, but 0,5 is a decimal. A unit may have its citation behind it: m²[1]. */
const NUMBERS = /^(?![-−–]?0,\d)[\d+\-−–=(),\s]+(?=$|\[\d+\]|[*†‡]+$)/;
/** What can carry an index. After a space or a full stop, raised text is a note's mark or a phrase. */
const BASE = /[\p{L}\p{N}\p{M}\p{Sm})\]}′']$/u;
const SIGNS_ONLY = /^[^\p{L}\p{Nd}¼-¾⅐-⅞∞]*$/u;
const CITATION = /^\[.*\](?::.*)?$/;
const PHRASE = /\p{L}{2}[,.]?\s+\p{L}{2}/u;
const LONGEST_INDEX = 60;

/** Each is tried on the base and the raised letters, with `^` between. */
const ORDINAL =
  /(?:1\^st|2\^nde?s?|3\^rd|\^(?:th|i?[èe]mes?)|[1I]\^(?:ers?|[èe]?res?)|(?:\d|[IVX]|[ivx]{2})\^(?:es?|è|mes?)|\d\^(?:os?|ST|ND|RD|TH|ER|[ÈE]ME)|\b1\^a)$/;
const ABBREVIATION =
  /(?<!\p{L})(?:M\^(?:mes?|lles?|elles?|gr|rs?|e|c)|[DP]\^r[aes]?|S\^(?:te?s?|té|ra?)|C\^ie|[Nn]\^os?|[rv]\^o|É\^ts|V\^ve|B\^d)$/u;
const SIGN_IN_LETTERS = /^(?:[ºª]|TM|tm|SM|MC|MD|\([RC]\))$/;

/** Raised and lowered numbers in Unicode's own forms. The model has no style for them, and 10² must not read as 102. */
export const inScriptForms = (text: string, script: Script): string =>
  Array.from(text, (character) => FORMS[script][PLAIN.indexOf(character)] ?? character).join('');

/** How many characters at the start of the text have such forms and take them. */
export const numbersIn = (text: string): number => NUMBERS.exec(text)?.[0].length ?? 0;

function isIndex(text: string, script: Script, before: string): boolean {
  if (!BASE.test(before) || SIGNS_ONLY.test(text)) return false;
  // Whatever else it is, it must not lengthen the number before it.
  if (/\d$/.test(before) && /^\d/.test(text)) return true;
  if (text.length > LONGEST_INDEX || PHRASE.test(text) || CITATION.test(text)) return false;
  const whole = `${before}^${text}`;
  return script === 'sub' || !(SIGN_IN_LETTERS.test(text) || ORDINAL.test(whole) || ABBREVIATION.test(whole));
}

/**
 * An exponent or index behind its mark, as in a formula: `^(n+1)`, `_k`. Undefined for what is raised for another
 * reason: an ordinal, an abbreviation, a note's mark or a phrase. `before` and `after` are the text that touches it.
 */
export function markedIndex(text: string, script: Script, before: string, after: string): string | undefined {
  let end = text.length;
  while (/[\s,.;:]/.test(text.charAt(end - 1))) end--;
  const [index, rest] = [text.slice(0, end).trimStart(), text.slice(end)];
  const isSeparateWord = /^\s+\p{L}{2}/u.test(text);
  if (isSeparateWord || !isIndex(index, script, before)) return undefined;
  const standsAlone = /^.$/u.test(index) && !/^[\p{L}\p{N}]/u.test(rest || after);
  return MARKS[script] + (standsAlone || /^\([^()]*\)$/.test(index) ? index : `(${index})`) + rest;
}

/** An index's own index, as in e^(x²). */
export const innerIndex = (text: string, script: Script): string =>
  numbersIn(text) === text.length ? inScriptForms(text, script) : (markedIndex(text, script, 'x', '') ?? text);
