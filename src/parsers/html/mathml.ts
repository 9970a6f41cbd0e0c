import { fraction, grouped, joined, marked, type Term } from '../blocks/linear-math.ts';
import { elements, textIn, type XmlElement } from '../containers/xml.ts';

/** A MathML formula on one line. Its bare text would turn a half into 12. */
export const mathText = (element: XmlElement): string => joined(termsOf(element));

function termsOf(element: XmlElement): Term[] {
  const parts = elements(element).map(termsOf);
  const [first = []] = parts;
  const part = (index: number): string => joined(parts[index] ?? []);
  const all = (separator: string): string => parts.map(joined).join(separator);
  switch (element.name.slice(element.name.indexOf(':') + 1)) {
    case 'semantics':
      return first;
    case 'mfrac':
      return [fraction(part(0), part(1))];
    case 'msup':
    case 'mover':
      return [...first, marked('^', part(1))];
    case 'msub':
    case 'munder':
    case 'msubsup':
    case 'munderover':
      return [...first, marked('_', part(1)) + marked('^', part(2))];
    case 'msqrt':
      return [`√${grouped(joined(parts.flat()))}`];
    case 'mroot':
      return [`${marked('^', part(1))}√${grouped(part(0))}`];
    case 'mfenced':
      return [`${element.attributes.open ?? '('}${all(', ')}${element.attributes.close ?? ')'}`];
    case 'mtable':
      return [all('; ')];
    case 'mtr':
      return [all(', ')];
    default:
      return parts.length > 0 ? parts.flat() : [textIn(element).trim()];
  }
}
