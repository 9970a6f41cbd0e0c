import * as latex from '../../document/formulas/latex.ts';
import { ACCENTS } from '../../document/formulas/signs.ts';
import { elements, textIn, type XmlElement } from '../containers/xml.ts';

const nameOf = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);

const ALPHABETS: Readonly<Record<string, string>> = {
  'double-struck': '\\mathbb',
  script: '\\mathcal',
  fraktur: '\\mathfrak',
  bold: '\\mathbf',
};
const ENCLOSURES: Readonly<Record<string, string>> = {
  top: '\\overline',
  bottom: '\\underline',
  radical: '\\sqrt',
  box: '\\boxed',
  updiagonalstrike: '\\cancel',
  downdiagonalstrike: '\\bcancel',
  horizontalstrike: '\\cancel',
};

const inCommand = (commands: Readonly<Record<string, string>>, key: string | undefined, inner: string): string =>
  key && Object.hasOwn(commands, key) ? `${commands[key]}{${inner}}` : inner;

/** A MathML formula as LaTeX. */
export function mathmlLatex(element: XmlElement): string {
  const children = elements(element);
  const { open = '(', close = ')', separators = ',', linethickness = '', mathvariant, notation } = element.attributes;
  const name = nameOf(element);
  if (name === 'mtable') return latex.grid(children.map((row) => elements(row).map(mathmlLatex)));
  if (/^(?:annotation|mphantom)/.test(name)) return '';
  const parts = children.map(mathmlLatex);
  const [first = '', second = '', third = ''] = parts;
  const signAt = (index: number): string => {
    const part = children.at(index);
    return part && /^m(?:o|text)$/.test(nameOf(part)) ? textIn(part).trim() : '';
  };
  switch (name) {
    case 'semantics':
    case 'maction':
      return first;
    case 'mfrac':
      return (Number.parseFloat(linethickness) === 0 ? latex.atop : latex.fraction)(first, second);
    case 'msup':
      return latex.scripted(first, '', second);
    case 'msub':
    case 'msubsup':
      return latex.scripted(first, second, third);
    case 'mover':
      return ACCENTS.has(signAt(1)) ? latex.accented(first, signAt(1)) : latex.stacked(first, '', second);
    case 'munder':
      return signAt(1) ? latex.underscored(first, signAt(1)) : latex.stacked(first, second, '');
    case 'munderover':
      return latex.stacked(first, second, third);
    case 'mmultiscripts':
      return withScripts(parts, children.map(nameOf).indexOf('mprescripts'));
    case 'msqrt':
      return latex.root(latex.joined(parts));
    case 'mroot':
      return latex.root(first, second);
    case 'menclose':
      return inCommand(ENCLOSURES, notation, latex.joined(parts));
    case 'mfenced': {
      const marks = [...separators.replace(/\s/g, '')].map(latex.typed);
      const listed = parts.flatMap((part, at) => (at > 0 ? [marks[at - 1] ?? marks.at(-1) ?? '', part] : part));
      return latex.fenced(open, latex.joined(listed), close);
    }
    case 'mtext':
    case 'ms':
      return latex.asText(textIn(element));
    case 'mspace':
      return '\\;';
  }
  if (parts.length === 0) return inCommand(ALPHABETS, mathvariant, latex.typed(textIn(element)));
  if (parts.length < 2 || !/^[([{|‖⟨]$/.test(signAt(0))) return latex.joined(parts);
  // A system has a brace on one side only.
  const last = /^[)\]}|‖⟩]$/.test(signAt(-1)) ? signAt(-1) : '';
  return parts.length === (last ? 3 : 2) ? latex.fenced(signAt(0), second, last) : latex.joined(parts);
}

/** A base, pairs of an index and an exponent, and from `divide` on the pairs that stand before it. */
function withScripts(parts: readonly string[], divide: number): string {
  const scripts = (base: string, pairs: readonly string[]): string => {
    const side = (which: number): string => latex.joined(pairs.filter((_, at) => at % 2 === which));
    return latex.scripted(base, side(0), side(1));
  };
  const before = divide < 0 ? '' : scripts('', parts.slice(divide + 1));
  return latex.joined([before, scripts(parts[0] ?? '', parts.slice(1, divide < 0 ? undefined : divide))]);
}
