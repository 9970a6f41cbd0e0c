import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';
import { checkLimit } from '../limits.ts';

export type HtmlNode = DefaultTreeAdapterTypes.ChildNode;
export type HtmlElement = DefaultTreeAdapterTypes.Element;

/** The `html` element, as a browser builds it. Depth is checked on the way, since the parser slows with it. */
export function parseHtmlTree(source: string): HtmlElement {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush: () => checkLimit('nesting', ++depth),
    onItemPop: () => depth--,
  };
  const root = parse(source, { treeAdapter, scriptingEnabled: false }).childNodes.find(isElement);
  if (!root) throw new Error('The page has no root');
  return root;
}

export const isElement = (node: HtmlNode): node is HtmlElement => 'tagName' in node;

export const attributeOf = (element: HtmlElement | undefined, name: string): string | undefined =>
  element?.attrs.find((attribute) => attribute.name === name)?.value;

export function integerOf(element: HtmlElement, name: string): number | undefined {
  const value = Number.parseInt(attributeOf(element, name) ?? '', 10);
  return Number.isSafeInteger(value) ? value : undefined;
}

export const childrenNamed = (parent: HtmlElement | undefined, ...names: string[]): HtmlElement[] =>
  parent?.childNodes.filter((node): node is HtmlElement => isElement(node) && names.includes(node.tagName)) ?? [];

/** The text as typed, with a newline for each line break. */
export function sourceText(node: HtmlNode | undefined): string {
  if (!node || !isElement(node)) return node && 'value' in node ? node.value : '';
  const text = node.tagName === 'br' ? '\n' : node.childNodes.map(sourceText).join('');
  return node.tagName === 'div' && !text.endsWith('\n') ? `${text}\n` : text;
}
