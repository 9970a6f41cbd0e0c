import type { ParagraphFormat } from '../blocks/flow.ts';
import { inherited } from '../blocks/inherited.ts';
import type { Look } from '../blocks/paragraph.ts';
import { formatOfOutlineLevel, formatOfStyleName, isCodeStyleName } from '../blocks/style-names.ts';
import { attribute, child, elements, integerAttribute, type XmlElement } from '../containers/xml.ts';
import { isOn } from '../ooxml/office-package.ts';

export interface WordStyle {
  readonly format: ParagraphFormat;
  readonly look: Look;
  readonly listId: string | undefined;
  readonly listLevel: number | undefined;
}

export type WordStyles = (id: string | undefined) => WordStyle | undefined;

export const valueAt = (parent: XmlElement | undefined, ...path: string[]): string | undefined =>
  attribute(child(parent, ...path), 'val');

export const integerAt = (parent: XmlElement | undefined, ...path: string[]): number | undefined =>
  integerAttribute(child(parent, ...path), 'val');

/** A switch is on by being there, unless its value turns it off. */
export const isSet = (element: XmlElement | undefined): boolean => !!element && isOn(attribute(element, 'val') ?? 'on');

/** `base` under a run's properties. */
export function lookOf(properties: XmlElement | undefined, base: Look): Look {
  if (!properties) return base;
  const look = { ...base };
  for (const property of elements(properties)) {
    const { name } = property;
    if (name === 'b') look.bold = isSet(property);
    else if (name === 'i') look.italic = isSet(property);
    else if (name === 'u') look.underline = (valueAt(property) ?? 'none') !== 'none';
    else if (name === 'strike') look.strike = isSet(property);
    else if (name === 'dstrike') look.strike ||= isSet(property);
    else if (name === 'rFonts') look.font = attribute(property, 'ascii');
    else if (name === 'vanish') look.hidden = isSet(property);
    else if (name === 'vertAlign') {
      const position = valueAt(property);
      look.script = position === 'superscript' ? 'super' : position === 'subscript' ? 'sub' : 'none';
    }
  }
  // Arabic and Hebrew runs have switches of their own.
  if (isSet(child(properties, 'rtl'))) {
    look.bold ||= isSet(child(properties, 'bCs'));
    look.italic ||= isSet(child(properties, 'iCs'));
  }
  return look;
}

/** `base` under a paragraph's properties. */
export const styleWith = (properties: XmlElement | undefined, base: Partial<WordStyle> = {}): WordStyle => ({
  format: { ...base.format, ...formatOfOutlineLevel(integerAt(properties, 'outlineLvl')) },
  look: base.look ?? {},
  listId: valueAt(properties, 'numPr', 'numId') ?? base.listId,
  listLevel: integerAt(properties, 'numPr', 'ilvl') ?? base.listLevel,
});

export function readStyles(root: XmlElement | undefined): WordStyles {
  const definitions = new Map(elements(root, 'style').map((style) => [attribute(style, 'styleId') ?? '', style]));
  return inherited<string | undefined, WordStyle>((id, styleOf) => {
    if (id === undefined) return styleWith(undefined);
    const definition = definitions.get(id);
    const name = valueAt(definition, 'name') ?? id;
    const base = styleOf(valueAt(definition, 'basedOn'));
    const own = styleWith(child(definition, 'pPr'), base);
    const look = lookOf(child(definition, 'rPr'), own.look);
    return {
      ...own,
      format: { ...own.format, ...formatOfStyleName(name) },
      look: isCodeStyleName(name) ? { ...look, code: true } : look,
    };
  });
}
