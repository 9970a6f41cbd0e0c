/** An operand of a formula on one line, in brackets unless it is one number or letter. */
export const grouped = (text: string): string => (/^([\p{N}.]+|.)$/u.test(text) ? text : `(${text})`);

/** An index or an exponent behind its mark; nothing where there is none. */
export const marked = (mark: '_' | '^', text: string): string => (text ? mark + grouped(text) : '');

/** A piece of a formula. A fraction stays apart until its neighbours are known. */
export type Term = string | { readonly fraction: string };

export const fraction = (above: string, below: string): Term => ({ fraction: `${grouped(above)}/${grouped(below)}` });

/** U+2061 to U+2064 are MathML's unseen operators, such as the "times" of 2x. */
const ENDS_IN_OPERAND = /[\p{L}\p{N}\p{M}\p{Pe}\u2061-\u2064!′√/÷·⋅∙]$/u;
const STARTS_IN_OPERAND = /^[\p{L}\p{N}\p{M}\p{Ps}\u2061-\u2064!′√/÷·⋅∙^_∑∏∫-∳∂∇∞]/u;

const textOf = (term: Term = ''): string => (typeof term === 'string' ? term : term.fraction);

/** The terms in a row. A fraction beside an operand takes brackets, or 3½ would read as 31/2. */
export function joined(terms: readonly Term[]): string {
  const shown = terms.filter(Boolean);
  const touchesOperand = (at: number): boolean =>
    ENDS_IN_OPERAND.test(textOf(shown[at - 1]).trimEnd()) || STARTS_IN_OPERAND.test(textOf(shown[at + 1]).trimStart());
  return shown
    .map((term, at) => (typeof term !== 'string' && touchesOperand(at) ? `(${term.fraction})` : textOf(term)))
    .join('');
}

/** A formula as it follows the text before it, whose last number it must not lengthen. */
export const formulaAfter = (before: string, formula: string): string =>
  /\d$/.test(before) && /^\d/.test(formula) ? ` ${formula}` : formula;
