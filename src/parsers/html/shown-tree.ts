import { descendants, elements, textIn, type XmlElement } from '../containers/xml.ts';
import type { Hidden } from '../hidden.ts';
import { hidesElement, StyleSheets } from './style-sheets.ts';

const NO_CONTENT = new Set(
  'title script noscript style template iframe svg canvas audio video select datalist rp rt noembed noframes'.split(
    ' ',
  ),
);

const isForScreen = ({ attributes: { media = 'all' } }: XmlElement): boolean => /^(all|screen|)$/i.test(media.trim());

function isHidden({ name, attributes }: XmlElement, sheets: StyleSheets): boolean {
  const { hidden, style, open } = attributes;
  if (hidden !== undefined && hidden !== 'until-found') return true;
  if (name === 'dialog' && open === undefined) return true;
  // A reading system shows a hidden note when its mark is tapped.
  const isNote = /note/.test(attributes['epub:type'] ?? '');
  return (style ? hidesElement(style) : undefined) ?? (!isNote && sheets.hides(name, attributes));
}

/** Takes out of a page what is no content, and what it hides. `linked` gives a style sheet by its address. */
export function pruneToShown(root: XmlElement, hidden: Hidden, linked?: (address: string) => string): XmlElement {
  const links = elements(root, 'link').filter((link) => link.attributes.rel === 'stylesheet' && isForScreen(link));
  const sheets = new StyleSheets([
    ...links.map(({ attributes }) => linked?.(attributes.href ?? '') ?? ''),
    ...descendants(root, 'style').filter(isForScreen).map(textIn),
  ]);
  const prune = ({ children }: XmlElement): void => {
    let kept = 0;
    for (const node of children) {
      if (typeof node !== 'string') {
        if (NO_CONTENT.has(node.name)) continue;
        if (isHidden(node, sheets) && hidden.leavesOut('text', /\S/.test(textIn(node)))) continue;
        prune(node);
      }
      children[kept++] = node;
    }
    if (kept < children.length) children.length = kept;
  };
  prune(root);
  return root;
}
