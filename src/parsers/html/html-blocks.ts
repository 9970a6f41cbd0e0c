import type { Block } from '../../document/block.ts';
import { cleanText } from '../blocks/clean-text.ts';
import { asHeadings, Flow, listItem } from '../blocks/flow.ts';
import { imageBlock } from '../blocks/image.ts';
import { type Look, Paragraph } from '../blocks/paragraph.ts';
import { lookWithin } from './html-look.ts';
import { htmlTable } from './html-table.ts';
import { attributeOf, childrenNamed, type HtmlElement, integerOf, isElement, sourceText } from './html-tree.ts';

/** What a link's or an image's address becomes; undefined drops it. */
export type ResolveAddress = (address: string) => string | undefined;

interface Scope {
  readonly resolve: ResolveAddress;
  readonly list?:
    | { readonly level: number; readonly ordered: boolean; readonly step: number; next: number }
    | undefined;
}

const BLOCK_ELEMENTS = new Set(
  `address article aside body center dd details dialog div dl dt fieldset figcaption figure footer form header hgroup legend
  main nav p section summary textarea`.split(/\s+/),
);

export const htmlBlocks = (element: HtmlElement, resolve: ResolveAddress): Block[] =>
  blocksIn(element, {}, { resolve });

function blocksIn(element: HtmlElement, look: Look, scope: Scope): Block[] {
  const reader = new HtmlReader();
  reader.readChildren(element, look, scope);
  return reader.finish();
}

class HtmlReader {
  readonly #flow = new Flow();
  readonly #paragraph = new Paragraph();
  #afterSpace = true;

  readChildren(parent: HtmlElement, look: Look, scope: Scope): void {
    for (const node of parent.childNodes) {
      if (isElement(node)) this.#read(node, lookWithin(node, look), scope);
      else if ('value' in node) this.#write(node.value, look);
    }
  }

  finish(): Block[] {
    this.#add([]);
    return this.#flow.finish();
  }

  /** White space collapses, across elements too. */
  #write(raw: string, look: Look): void {
    const collapsed = raw.replace(/[ \t\n\r\f]{2,}|[\t\n\r\f]/g, ' ');
    const text = this.#afterSpace && collapsed.startsWith(' ') ? collapsed.slice(1) : collapsed;
    if (text === '') return;
    this.#paragraph.write(text, look);
    this.#afterSpace = text.endsWith(' ');
  }

  #add(blocks: readonly Block[]): void {
    this.#flow.addParagraph(this.#paragraph);
    this.#flow.add(blocks);
    this.#afterSpace = true;
  }

  #read(element: HtmlElement, look: Look, scope: Scope): void {
    if (look.hidden) return;
    const name = element.tagName;
    const blocks = structureOf(element, look, scope);
    if (blocks) this.#add(blocks);
    else if (BLOCK_ELEMENTS.has(name)) {
      this.#add([]);
      this.readChildren(element, look, scope);
      this.#add([]);
    } else if (name === 'br') {
      this.#paragraph.write('\n', look);
      this.#afterSpace = true;
    } else if (name === 'img') {
      const [alt, title, src] = ['alt', 'title', 'src'].map((key) => attributeOf(element, key));
      this.#paragraph.attach([imageBlock({ alt, title, src: src && scope.resolve(src) })]);
    } else if (name === 'input' && attributeOf(element, 'type') === 'checkbox') {
      this.#write(attributeOf(element, 'checked') === undefined ? '☐ ' : '☑ ', look);
    } else if (name === 'math' && attributeOf(element, 'alttext')) {
      this.#write(attributeOf(element, 'alttext') ?? '', look);
    } else if (name === 'q') {
      this.#write('“', look);
      this.readChildren(element, look, scope);
      this.#write('”', look);
    } else {
      const address = name === 'a' ? attributeOf(element, 'href')?.trim() : undefined;
      this.readChildren(element, address ? { ...look, link: scope.resolve(address) } : look, scope);
    }
  }
}

/** The blocks of an element that the model has a type for. */
function structureOf(element: HtmlElement, look: Look, scope: Scope): Block[] | undefined {
  const apart = (inner: HtmlElement): Block[] => blocksIn(inner, look, { resolve: scope.resolve });
  switch (element.tagName) {
    case 'h1':
    case 'h2':
    case 'h3':
    case 'h4':
    case 'h5':
    case 'h6':
      return asHeadings(Number(element.tagName[1]), apart(element));
    case 'ul':
    case 'ol':
    case 'menu':
    case 'dir':
      return blocksIn(element, look, { ...scope, list: listOf(element, scope) });
    case 'li': {
      const list = scope.list ?? listOf(element, scope);
      const number = integerOf(element, 'value') ?? list.next;
      list.next = number + list.step;
      const { level, ordered } = list;
      return listItem(ordered ? { level, ordered, number } : { level, ordered }, blocksIn(element, look, scope));
    }
    case 'blockquote': {
      const blocks = apart(element);
      return blocks.length > 0 ? [{ type: 'quote', blocks }] : [];
    }
    case 'pre':
    case 'xmp':
      return codeBlock(element);
    case 'table':
      return htmlTable(element, apart);
    case 'hr':
      return [{ type: 'horizontal_rule' }];
    default:
      return undefined;
  }
}

function listOf(element: HtmlElement, { list: outer }: Scope): NonNullable<Scope['list']> {
  const reversed = attributeOf(element, 'reversed') !== undefined;
  return {
    level: outer ? outer.level + 1 : 0,
    ordered: element.tagName === 'ol',
    step: reversed ? -1 : 1,
    next: integerOf(element, 'start') ?? (reversed ? childrenNamed(element, 'li').length : 1),
  };
}

function codeBlock(pre: HtmlElement): Block[] {
  const classes = `${attributeOf(childrenNamed(pre, 'code')[0], 'class')} ${attributeOf(pre, 'class')}`;
  const code = cleanText(sourceText(pre)).trimEnd();
  return code ? [{ type: 'code_block', language: /\blang(?:uage)?-([\w+#.-]+)/.exec(classes)?.[1] ?? null, code }] : [];
}
