import { grouped, marked } from '../blocks/linear-math.ts';
import { attribute, child, elements, textIn, type XmlElement } from '../containers/xml.ts';

/** An Office equation on one line, as Word's linear form writes it: `(a+b)/2`, `x^2`, `√(x+1)`. */
export function equationText(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith('Pr') || element.name === 'del') return '';
  const part = (name: string): string => equationText(child(element, name));
  const all = (name?: string): string[] => elements(element, name).map(equationText);
  const sign = (name: string, usual: string): string =>
    attribute(child(element, `${element.name}Pr`, name), 'val') ?? usual;
  const scripts = (): string => marked('_', part('sub')) + marked('^', part('sup'));
  switch (element.name) {
    case 't':
      return textIn(element);
    case 'f':
      return `${grouped(part('num'))}/${grouped(part('den'))}`;
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return part('e') + scripts();
    case 'sPre':
      return scripts() + part('e');
    case 'rad':
      return `${marked('^', part('deg'))}√${grouped(part('e'))}`;
    case 'nary':
      return `${sign('chr', '∫')}${scripts()} ${part('e')}`;
    case 'd':
      return sign('begChr', '(') + all('e').join(sign('sepChr', '|')) + sign('endChr', ')');
    case 'func':
      return `${part('fName')} ${part('e')}`;
    case 'limLow':
    case 'limUpp':
      return part('e') + marked(element.name === 'limLow' ? '_' : '^', part('lim'));
    case 'acc':
      return part('e') + sign('chr', '\u0302');
    case 'm':
      return all('mr').join('; ');
    case 'mr':
      return all('e').join(', ');
    case 'eqArr':
      return all('e').join('; ');
    default:
      return all().join('');
  }
}
