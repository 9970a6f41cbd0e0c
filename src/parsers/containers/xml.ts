import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import { checkLimit } from '../limits.ts';

export interface XmlElement {
  /** Without its prefix, so that the strict and transitional flavours of a format read alike. */
  readonly name: string;
  /** As written: see `attribute`. */
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlNode[];
}

export type XmlNode = XmlElement | string;

/** Sees each element as it closes. One that it takes, by returning true, is left out of the tree and costs no memory. */
export type TakeElement = (element: XmlElement, parent: XmlElement) => boolean;

type Optional = XmlElement | undefined;

const decodeEntities = (text: string): string => (text.includes('&') ? decodeXML(text) : text);

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  return bytes[0] === 0xfe || bytes[0] === 0 ? new TextDecoder('utf-16be').decode(bytes) : bytes.toString();
}

/** A DTD is skipped unread, so an entity can neither swell nor name a file. */
export function parseXml(bytes: Buffer, take?: TakeElement): XmlElement {
  const document: XmlElement = { name: '', attributes: {}, children: [] };
  const ancestors: XmlElement[] = [];
  let current = document;
  const parser = new Parser();
  parser.on('openTag', (name, attributes) => {
    checkLimit('nesting', ancestors.push(current));
    current = { name: name.slice(name.indexOf(':') + 1), attributes: attributes(), children: [] };
  });
  parser.on('closeTag', () => {
    const closed = current;
    current = ancestors.pop() ?? document;
    if (!take?.(closed, current)) current.children.push(closed);
  });
  parser.on('text', (text) => current.children.push(decodeEntities(text)));
  parser.on('cdata', (text) => current.children.push(text));
  parser.parse(decode(bytes).trim());
  const [root] = elements(document);
  if (!root) throw new Error('The XML has no root');
  return root;
}

/** An attribute by its name without a prefix. A prefixed one wins, as `r:id` does over `id`. */
export function attribute(element: Optional, name: string): string | undefined {
  if (!element) return undefined;
  let value = element.attributes[name];
  for (const key in element.attributes) {
    if (key[key.length - name.length - 1] === ':' && key.endsWith(name)) {
      value = element.attributes[key];
      break;
    }
  }
  return value === undefined ? undefined : decodeEntities(value);
}

export function integerAttribute(element: Optional, name: string): number | undefined {
  const value = Number.parseInt(attribute(element, name) ?? '', 10);
  return Number.isNaN(value) ? undefined : value;
}

export const elements = (parent: Optional, name?: string): XmlElement[] =>
  parent?.children.filter((node): node is XmlElement => typeof node !== 'string' && (!name || node.name === name)) ??
  [];

/** The first element down a path of names. */
export function child(parent: Optional, ...path: string[]): Optional {
  let element = parent;
  for (const name of path) {
    element = element?.children.find((node): node is XmlElement => typeof node !== 'string' && node.name === name);
  }
  return element;
}

/** The outermost elements of a name at any depth, in order. */
export const descendants = (parent: Optional, name: string): XmlElement[] =>
  elements(parent).flatMap((element) => (element.name === name ? element : descendants(element, name)));

export function textIn(node: XmlNode | undefined): string {
  if (typeof node !== 'object') return node ?? '';
  let text = '';
  for (const inner of node.children) text += textIn(inner);
  return text;
}
