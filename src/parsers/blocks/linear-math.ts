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

const MIXED_NUMBER = /(?:^|[^\d/.,^_])\d+ \d+\/\d+$/;

const textOf = (term: Term = ''): string => (typeof term === 'string' ? term : term.fraction);

/** The terms in a row. A fraction beside an operand takes brackets, and one after a whole number a space: 3½ is not 31/2. */
export function joined(terms: readonly Term[]): string {
  const shown = terms.filter(Boolean);
  const written = shown.map((term, at) => {
    if (typeof term === 'string') return term;
    const [before, after] = [textOf(shown[at - 1]).trimEnd(), textOf(shown[at + 1]).trimStart()];
    if (STARTS_IN_OPERAND.test(after)) return `(${term.fraction})`;
    if (MIXED_NUMBER.test(`${before} ${term.fraction}`)) return ` ${term.fraction}`;
    return ENDS_IN_OPERAND.test(before) ? `(${term.fraction})` : term.fraction;
  });
  return written.join('');
}

/** A formula as it follows the text before it, whose last number it must not lengthen. */
export const formulaAfter = (before: string, formula: string): string =>
  /\d$/.test(before) && /^\d/.test(formula) ? ` ${formula}` : formula;
