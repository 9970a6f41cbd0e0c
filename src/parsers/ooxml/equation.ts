import { fraction, grouped, joined, marked, type Term } from '../blocks/linear-math.ts';
import { attribute, child, elements, textIn, type XmlElement } from '../containers/xml.ts';

/** An Office equation on one line, as Word's linear form writes it: `(a+b)/2`, `x^2`, `√(x+1)`. */
export const equationText = (element: XmlElement | undefined): string => joined(termsOf(element));

function termsOf(element: XmlElement | undefined): Term[] {
  if (!element || element.name.endsWith('Pr') || element.name === 'del') return [];
  const part = (name: string): string => equationText(child(element, name));
  const base = (): Term[] => termsOf(child(element, 'e'));
  const all = (name: string): string[] => elements(element, name).map(equationText);
  const sign = (name: string, usual: string): string =>
    attribute(child(element, `${element.name}Pr`, name), 'val') ?? usual;
  const scripts = (): string => marked('_', part('sub')) + marked('^', part('sup'));
  switch (element.name) {
    case 't':
      return [textIn(element)];
    case 'f':
      return [fraction(part('num'), part('den'))];
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return [...base(), scripts()];
    case 'sPre':
      return [scripts(), ...base()];
    case 'rad':
      return [`${marked('^', part('deg'))}√${grouped(part('e'))}`];
    case 'nary':
      return [`${sign('chr', '∫')}${scripts()} `, ...base()];
    case 'd':
      return [sign('begChr', '(') + all('e').join(sign('sepChr', '|')) + sign('endChr', ')')];
    case 'func':
      return [`${part('fName')} `, ...base()];
    case 'limLow':
    case 'limUpp':
      return [...base(), marked(element.name === 'limLow' ? '_' : '^', part('lim'))];
    case 'acc':
      return [...base(), sign('chr', '\u0302')];
    case 'm':
      return [all('mr').join('; ')];
    case 'mr':
      return [all('e').join(', ')];
    case 'eqArr':
      return [all('e').join('; ')];
    default:
      return elements(element).flatMap(termsOf);
  }
}
