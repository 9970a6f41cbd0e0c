import * as latex from '../../document/formulas/latex.ts';
import { attribute, child, elements, textIn, type XmlElement } from '../containers/xml.ts';

const ALPHABETS = new Map([
  ['double-struck', '\\mathbb'],
  ['script', '\\mathcal'],
  ['fraktur', '\\mathfrak'],
]);

/** An Office equation as LaTeX. */
export function equationLatex(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith('Pr') || element.name === 'del') return '';
  const part = (name: string): string => equationLatex(child(element, name));
  const all = (name: string, parent = element): string[] => elements(parent, name).map(equationLatex);
  const setting = (name: string, usual: string): string =>
    attribute(child(element, `${element.name}Pr`, name), 'val') ?? usual;
  switch (element.name) {
    case 'r':
      return runLatex(element);
    case 'f':
      return (setting('type', 'bar') === 'noBar' ? latex.atop : latex.fraction)(part('num'), part('den'));
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return latex.scripted(part('e'), part('sub'), part('sup'));
    case 'sPre':
      return latex.joined([latex.scripted('', part('sub'), part('sup')), part('e')]);
    case 'rad':
      return latex.root(part('e'), part('deg'));
    case 'nary':
      return latex.joined([latex.stacked(latex.typed(setting('chr', '∫')), part('sub'), part('sup')), part('e')]);
    case 'd': {
      const separator = latex.typed(setting('sepChr', '|'));
      const inner = latex.joined(all('e').flatMap((term, at) => (at > 0 ? [separator, term] : term)));
      return latex.fenced(setting('begChr', '('), inner, setting('endChr', ')'));
    }
    case 'limLow':
      return latex.stacked(part('e'), part('lim'), '');
    case 'limUpp':
      return latex.stacked(part('e'), '', part('lim'));
    case 'acc':
      return latex.accented(part('e'), setting('chr', '\u0302'));
    case 'bar':
    case 'groupChr': {
      const mark = element.name === 'bar' ? '¯' : setting('chr', '⏟');
      return (setting('pos', 'bot') === 'top' ? latex.accented : latex.underscored)(part('e'), mark);
    }
    case 'borderBox':
      return `\\boxed{${part('e')}}`;
    case 'phant':
      return /^(?:0|off|false)$/.test(setting('show', 'on')) ? '' : part('e');
    case 'm':
      return latex.grid(elements(element, 'mr').map((row) => all('e', row)));
    case 'eqArr':
      // There, an ampersand only marks where the lines align.
      return latex.grid(all('e').map((line) => [line.replaceAll('\\&', '')]));
    default:
      return latex.joined(elements(element).map(equationLatex));
  }
}

function runLatex(run: XmlElement): string {
  const text = elements(run, 't').map(textIn).join('');
  const properties = elements(run, 'rPr').flatMap((group) => elements(group));
  if (properties.some(({ name }) => name === 'nor')) return latex.functionNamed(text) ?? latex.asText(text);
  const script = properties.find(({ name }) => name === 'scr');
  const alphabet = ALPHABETS.get(attribute(script, 'val') ?? '');
  if (!alphabet) return latex.typed(text);
  return latex.joined([...text].map((sign) => (/[A-Za-z]/.test(sign) ? `${alphabet}{${sign}}` : latex.typed(sign))));
}
