import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer } from 'htmlparser2';
import type { XmlElement } from '../containers/xml.ts';
import { OpenElements } from './open-elements.ts';

const nothing = (): void => {};

/** A page as a tree, under an unnamed root. Its attributes are decoded already. XHTML may close any element with a slash. */
export function parseHtmlTree(source: string, isXhtml: boolean): XmlElement {
  const open = new OpenElements();
  readHtml(source, isXhtml, open);
  return open.root;
}

/** Adds a page, or a fragment of one, to a tree that is being built. */
export function readHtml(source: string, isXhtml: boolean, open: OpenElements): void {
  let element = { name: '', attributes: {} as Record<string, string>, children: [] };
  let [key, value] = ['', ''];
  const nameAt = (start: number, end: number): string => source.slice(start, end).toLowerCase();
  const tokenizer = new Tokenizer(
    { decodeEntities: false, recognizeSelfClosing: isXhtml },
    {
      ontext(start, end) {
        const text = source.slice(start, end);
        open.text(text.includes('&') ? decodeHTML(text) : text);
      },
      onopentagname(start, end) {
        element = { name: nameAt(start, end), attributes: {}, children: [] };
      },
      onattribname(start, end) {
        [key, value] = [nameAt(start, end), ''];
      },
      onattribdata(start, end) {
        value += source.slice(start, end);
      },
      onattribend() {
        element.attributes[key] ??= value.includes('&') ? decodeHTMLAttribute(value) : value;
      },
      onopentagend: () => open.start(element, false),
      onselfclosingtag: () =>
        open.start(element, isXhtml || open.isInForeignContent || /^(svg|math)$/.test(element.name)),
      onclosetag: (start, end) => open.end(nameAt(start, end)),
      oncdata(start, end, offset) {
        if (isXhtml) open.text(source.slice(start, end - offset));
      },
      isInForeignContext: () => open.isInForeignContent,
      onattribentity: nothing,
      ontextentity: nothing,
      oncomment: nothing,
      ondeclaration: nothing,
      onprocessinginstruction: nothing,
      onend: nothing,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
}

/** The text as typed, with a newline for each line break. */
export function sourceText(node: XmlElement | string): string {
  if (typeof node === 'string') return node;
  const text = node.name === 'br' ? '\n' : node.children.map(sourceText).join('');
  return node.name === 'div' && !text.endsWith('\n') ? `${text}\n` : text;
}
