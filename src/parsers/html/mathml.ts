import { grouped, marked } from '../blocks/linear-math.ts';
import { elements, textIn, type XmlElement } from '../containers/xml.ts';

/** A MathML formula on one line. Its bare text would turn a half into 12. */
export function mathText(element: XmlElement): string {
  const parts = elements(element).map(mathText);
  const [first = '', second = '', third = ''] = parts;
  switch (element.name.slice(element.name.indexOf(':') + 1)) {
    case 'semantics':
      return first;
    case 'mfrac':
      return `${grouped(first)}/${grouped(second)}`;
    case 'msup':
    case 'mover':
      return first + marked('^', second);
    case 'msub':
    case 'munder':
    case 'msubsup':
    case 'munderover':
      return first + marked('_', second) + marked('^', third);
    case 'msqrt':
      return `√${grouped(parts.join(''))}`;
    case 'mroot':
      return `${marked('^', second)}√${grouped(first)}`;
    case 'mfenced':
      return `${element.attributes.open ?? '('}${parts.join(', ')}${element.attributes.close ?? ')'}`;
    case 'mtable':
      return parts.join('; ');
    case 'mtr':
      return parts.join(', ');
    default:
      return parts.length > 0 ? parts.join('') : textIn(element).trim();
  }
}
