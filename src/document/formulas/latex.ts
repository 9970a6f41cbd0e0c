import { ACCENTS, COMMAND_FUNCTIONS, latexOfSign, NAMED_FUNCTIONS } from './signs.ts';

// The one writer of LaTeX, for formulas from any format. Each function takes and gives LaTeX, unless it names a sign.

const ENDS_IN_COMMAND = /\\[A-Za-z]+$/;
/** No command is longer. */
const TAIL = 24;

/** Pieces in a row. A space ends a command that a letter follows. */
export function joined(pieces: readonly string[]): string {
  let last = '';
  return pieces
    .filter(Boolean)
    .map((piece) => {
      const apart = /^[A-Za-z]/.test(piece) && ENDS_IN_COMMAND.test(last.slice(-TAIL));
      // A prime is an exponent, and nothing may have two.
      const based = piece.startsWith("'") && last.endsWith('}') && last.includes('^') ? `{}${piece}` : piece;
      last = piece;
      return apart ? ` ${piece}` : based;
    })
    .join('');
}

const IN_TEXT: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
};

/** Words within a formula. */
export const asText = (text: string): string =>
  text && `\\text{${text.replace(/\s+/g, ' ').replace(/[\\^~{}%#&_$]/g, (sign) => IN_TEXT[sign] ?? `\\${sign}`)}}`;

/** The name of a function; undefined for any other word. */
export const functionNamed = (name: string): string | undefined =>
  COMMAND_FUNCTIONS.has(name) ? `\\${name}` : NAMED_FUNCTIONS.has(name) ? `\\operatorname{${name}}` : undefined;

/** Characters as an equation editor stores them. What is no sign is kept as text. */
export function typed(text: string): string {
  const tokens = text.replace(/\p{Cf}/gu, '').match(/[A-Za-zÀ-ÖØ-öø-ÿ]+|\p{Lo}[\p{Lo}\p{M} ]*|\S\p{M}*/gu) ?? [];
  return joined(
    tokens.map((token) =>
      /^[A-Za-z]+$/.test(token) ? (functionNamed(token) ?? token) : (latexOfSign(token.normalize()) ?? asText(token)),
    ),
  );
}

const isOneSign = (latex: string): boolean => /^(?:.|\\[A-Za-z]+)$/u.test(latex);
const argument = (latex: string): string => (/^[A-Za-z\d]$/.test(latex) ? latex : `{${latex}}`);

export function scripted(base: string, below: string, above: string): string {
  if (!below && !above) return base;
  const hasOwn = /[_^']/.test(base) && !/^\\(?:left|frac|sqrt|begin)|^[^_^]*'$|[)\]|]$/.test(base);
  const carrier = base === '' || hasOwn ? `{${base}}` : base;
  const index = below && `_${argument(below)}`;
  if (/^'+$/.test(above)) return carrier + above + index;
  const exponent = above && `^${argument(above.replace(/^\{\}\^\{\\circ\}$/, '\\circ'))}`;
  return carrier + (base.endsWith("'") ? exponent + index : index + exponent);
}

/** Limits, or any other note under and over a base. */
export function stacked(base: string, below: string, above: string): string {
  if (/^\\(?:sum|prod|coprod|big[a-z]+|o?i+nt|lim\w*|max|min|sup|inf)$|^\\(?:over|under)brace/.test(base))
    return base + (below && `_${argument(below)}`) + (above && `^${argument(above)}`);
  const lower = below ? `\\underset{${below}}{${base}}` : base;
  return above ? `\\overset{${above}}{${lower}}` : lower;
}

export const fraction = (above: string, below: string): string => `\\frac{${above}}{${below}}`;

/** Two terms with no bar between them, as in a binomial. */
export const atop = (above: string, below: string): string => `\\genfrac{}{}{0pt}{}{${above}}{${below}}`;

export const root = (radicand: string, degree = ''): string =>
  `\\sqrt${degree && `[${degree.includes(']') ? `{${degree}}` : degree}]`}{${radicand}}`;

/** A base under a mark, which is given as a character. */
export function accented(base: string, mark: string): string {
  const commands = ACCENTS.get(mark);
  return commands ? `${commands[isOneSign(base) ? 0 : 1]}{${base}}` : stacked(base, '', typed(mark));
}

/** A base over a brace or a line, which is given as a character. */
export const underscored = (base: string, mark: string): string =>
  mark === '⏟'
    ? `\\underbrace{${base}}`
    : ACCENTS.get(mark)?.[0] === '\\bar' || mark === '\u0332'
      ? `\\underline{${base}}`
      : stacked(base, typed(mark), '');

export type Grid = readonly (readonly string[])[];

/** A row that opens with a bracket or a star would be read as an option of the line break before it. */
const rowOf = (cells: readonly string[]): string => cells.join(' & ').replace(/^[[*]/, '{}$&');

export const grid = (rows: Grid, environment = 'matrix'): string =>
  `\\begin{${environment}}${rows.map(rowOf).join(' \\\\ ')}\\end{${environment}}`;

const ENVIRONMENTS: Readonly<Record<string, string>> = {
  '()': 'pmatrix',
  '[]': 'bmatrix',
  '||': 'vmatrix',
  '{': 'cases',
};
const ONE_GRID = /^\\begin\{(matrix|aligned)\}((?:(?!\\begin).)*)\\end\{\1\}$/s;
const FENCE = /^[()[\]{}|∣‖∥⟨⟩〈〉⌊⌋⌈⌉]?$/;
const TALL = /\\(?:frac|genfrac|begin|sum|prod|int|left)/;

/** Between brackets, which are given as characters and grow with what they hold. Either may be empty. */
export function fenced(open: string, inner: string, close: string): string {
  const [, kind, rows] = ONE_GRID.exec(inner) ?? [];
  const environment = ENVIRONMENTS[open + close];
  if (environment && rows !== undefined && kind === 'matrix' && (open || close) && (close || open === '{'))
    return `\\begin{${environment}}${rows}\\end{${environment}}`;
  const [left, right] = [typed(open), typed(close)];
  if (!TALL.test(inner) || !FENCE.test(open) || !FENCE.test(close)) return joined([left, inner, right]);
  return joined([`\\left${left || '.'}`, inner, `\\right${right || '.'}`]);
}
