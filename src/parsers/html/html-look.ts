import type { Look } from '../blocks/paragraph.ts';
import type { XmlElement } from '../containers/xml.ts';

const named = (names: string, look: Look): [string, Look][] => names.split(' ').map((name) => [name, look]);

const LOOKS = new Map([
  ...named('b strong', { bold: true }),
  ...named('i em cite dfn var', { italic: true }),
  ...named('u ins', { underline: true }),
  ...named('s strike del', { strike: true }),
  ...named('code kbd samp tt', { code: true }),
  ...named('sup', { script: 'super' }),
  ...named('sub', { script: 'sub' }),
]);

/** How an element's text looks, by its tag and its own `style`. */
export function lookWithin(element: XmlElement, outer: Look): Look {
  const own = LOOKS.get(element.name);
  const byTag = outer.script && own?.script && own.script !== 'none' ? { innerScript: own.script } : own;
  const { style } = element.attributes;
  if (!style) return byTag ? { ...outer, ...byTag } : outer;
  const look = { ...outer, ...byTag };
  for (const declaration of style.toLowerCase().split(';')) {
    const [property, value = ''] = declaration.split(':').map((part) => part.trim());
    if (property === 'font-weight') look.bold = /bold|[6-9]00/.test(value);
    else if (property === 'font-style') look.italic = /italic|oblique/.test(value);
    else if (property === 'vertical-align' && (value === 'super' || value === 'sub')) look.script = value;
    else if (property?.startsWith('text-decoration')) {
      look.underline ||= value.includes('underline');
      look.strike ||= value.includes('line-through');
    }
  }
  return look;
}
