import { attribute, child, descendants, type XmlElement } from '../containers/xml.ts';
import type { Part } from '../ooxml/office-package.ts';

export const placeholderOf = (shape: XmlElement): XmlElement | undefined => child(shape, 'nvSpPr', 'nvPr', 'ph');

/** A placeholder with no type holds any content, and takes after the master's body. */
export const typeOf = (placeholder: XmlElement | undefined): string | undefined =>
  placeholder && (attribute(placeholder, 'type') ?? 'obj');

/** The list styles that a slide's placeholder inherits, nearest first. Most bullets are set only there. */
export type InheritedStyles = (slide: Part, placeholder: XmlElement) => (XmlElement | undefined)[];

export function inheritedStyles(): InheritedStyles {
  const read = new Map<string | undefined, { root?: XmlElement; shapes: XmlElement[]; master?: Part }>();
  const template = (part: Part | undefined): NonNullable<ReturnType<typeof read.get>> => {
    let found = read.get(part?.name);
    if (!found) {
      const root = part?.xml();
      found = { root, shapes: descendants(root, 'sp').filter(placeholderOf), master: part?.related('slideMaster')[0] };
      read.set(part?.name, found);
    }
    return found;
  };

  return (slide, placeholder) => {
    const type = typeOf(placeholder);
    const layout = template(slide.related('slideLayout')[0]);
    const master = template(layout.master);
    const inLayout =
      layout.shapes.find((shape) => attribute(placeholderOf(shape), 'idx') === attribute(placeholder, 'idx')) ??
      layout.shapes.find((shape) => typeOf(placeholderOf(shape)) === type);
    const inMaster = master.shapes.find((shape) => typeOf(placeholderOf(shape)) === 'body');
    const styles = [inLayout, inMaster].map((shape) => child(shape, 'txBody', 'lstStyle'));
    return type === 'subTitle' ? styles.slice(0, 1) : [...styles, child(master.root, 'txStyles', 'bodyStyle')];
  };
}
