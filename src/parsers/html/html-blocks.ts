import type { Block } from '../../document/block.ts';
import { displayedFormula } from '../../document/formulas/formula.ts';
import { cleanText } from '../blocks/clean-text.ts';
import { asHeadings, Flow, listItem } from '../blocks/flow.ts';
import { imageBlock } from '../blocks/image.ts';
import { LETTERED_FORMATS, letterOf } from '../blocks/list-counter.ts';
import { Notes } from '../blocks/notes.ts';
import { type Look, Paragraph } from '../blocks/paragraph.ts';
import { child, elements, integerAttribute, textIn, type XmlElement } from '../containers/xml.ts';
import { type Cite, NOTE_REFERENCE, noteCiter } from './cited-notes.ts';
import { lookWithin } from './html-look.ts';
import { htmlTable } from './html-table.ts';
import { sourceText } from './html-tree.ts';
import { mathmlLatex } from './mathml.ts';
import { BLOCKS } from './open-elements.ts';

/** What an address means: a `url` to keep, or an `entry` of the archive that the page is in. */
type ResolveAddress = (address: string) => { readonly url?: string; readonly entry?: string };

interface List {
  readonly level: number;
  readonly ordered: boolean;
  readonly format: string | undefined;
  readonly step: number;
  next: number;
}

interface Scope {
  readonly resolve: ResolveAddress;
  readonly cite?: Cite | undefined;
  readonly list?: List | undefined;
}

/** Holds LaTeX, from Markdown. No tag can have this name. */
export const TYPED_FORMULA = '#formula';

const asGiven: ResolveAddress = (url) => ({ url });

export const htmlBlocks = (element: XmlElement, resolve = asGiven): Block[] => blocksIn(element, {}, { resolve });

/** The blocks of a tree that cites these notes. Those that it never cites come last. */
export function htmlBlocksWithNotes(root: XmlElement, bodies: ReadonlyMap<string, XmlElement>): Block[] {
  const notes = new Notes();
  const cite = noteCiter(bodies, notes, (body) => blocksIn(body, {}, scope));
  const scope: Scope = { resolve: asGiven, cite };
  const reader = new HtmlReader(new Flow(notes));
  reader.readChildren(root, {}, scope);
  for (const label of bodies.keys()) cite(label);
  return reader.finish();
}

function blocksIn(element: XmlElement, look: Look, scope: Scope): Block[] {
  const reader = new HtmlReader();
  reader.readChildren(element, look, scope);
  return reader.finish();
}

class HtmlReader {
  readonly #flow: Flow;
  readonly #paragraph = new Paragraph();
  #afterSpace = true;

  constructor(flow = new Flow()) {
    this.#flow = flow;
  }

  readChildren(parent: XmlElement, look: Look, scope: Scope): void {
    for (const node of parent.children) {
      if (typeof node !== 'string') this.#read(node, lookWithin(node, look), scope);
      else this.#write(node, look);
    }
  }

  finish(): Block[] {
    this.#add([]);
    return this.#flow.finish();
  }

  /** White space collapses, across elements too. */
  #write(raw: string, look: Look): void {
    const collapsed = raw.replace(/ [ \t\n\r\f]+|[\t\n\r\f][ \t\n\r\f]*/g, ' ');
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

  #addFormula(latex: string, isDisplayed: boolean): void {
    if (!latex) return;
    if (isDisplayed) this.#add([displayedFormula(cleanText(latex))]);
    else this.#paragraph.writeFormula(latex);
    this.#afterSpace = isDisplayed;
  }

  #read(element: XmlElement, look: Look, scope: Scope): void {
    const name = element.name;
    if (name === 'h1') {
      this.#add([]);
      this.#flow.endChapter();
    }
    const blocks = structureOf(element, look, scope);
    if (blocks) this.#add(blocks);
    else if (BLOCKS.has(name)) {
      this.#add([]);
      this.readChildren(element, look, scope);
      this.#add([]);
    } else if (name === 'br') {
      this.#paragraph.write('\n', look);
      this.#afterSpace = true;
    } else if (name === 'img') {
      const { alt, title, src } = element.attributes;
      const source = src ? scope.resolve(src) : {};
      this.#paragraph.attach([imageBlock({ alt, title, src: source.url, entry: source.entry })]);
    } else if (name === 'input' && element.attributes.type === 'checkbox') {
      this.#write(element.attributes.checked === undefined ? '☐ ' : '☑ ', look);
    } else if (name === 'math' || name.endsWith(':math')) {
      this.#addFormula(mathmlLatex(element), element.attributes.display === 'block');
    } else if (name === TYPED_FORMULA) {
      this.#addFormula(textIn(element), false);
    } else if (name === NOTE_REFERENCE) {
      this.#write(scope.cite?.(element.attributes.label ?? '') ?? textIn(element), {});
    } else if (name === 'q') {
      this.#write('“', look);
      this.readChildren(element, look, scope);
      this.#write('”', look);
    } else {
      const address = name === 'a' ? element.attributes.href?.trim() : undefined;
      this.readChildren(element, address ? { ...look, link: scope.resolve(address).url } : look, scope);
    }
  }
}

/** The blocks of an element that the model has a type for. */
function structureOf(element: XmlElement, look: Look, scope: Scope): Block[] | undefined {
  const apart = (inner: XmlElement): Block[] => blocksIn(inner, look, { resolve: scope.resolve, cite: scope.cite });
  switch (element.name) {
    case 'h1':
    case 'h2':
    case 'h3':
    case 'h4':
    case 'h5':
    case 'h6':
      return asHeadings(Number(element.name[1]), apart(element));
    case 'ul':
    case 'ol':
    case 'menu':
    case 'dir':
      return blocksIn(element, look, { ...scope, list: listOf(element, scope) });
    case 'li': {
      const list = scope.list ?? listOf(element, scope);
      const number = integerAttribute(element, 'value') ?? list.next;
      list.next = number + list.step;
      const { level, ordered } = list;
      const format = ordered ? (letteringOf(element) ?? list.format) : undefined;
      const letter = format && letterOf(number, format);
      return listItem(
        ordered ? { level, ordered, number, letter } : { level, ordered },
        blocksIn(element, look, scope),
      );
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

function listOf(element: XmlElement, { list: outer }: Scope): List {
  const reversed = element.attributes.reversed !== undefined;
  return {
    level: outer ? outer.level + 1 : 0,
    ordered: element.name === 'ol',
    format: letteringOf(element),
    step: reversed ? -1 : 1,
    next: integerAttribute(element, 'start') ?? (reversed ? elements(element, 'li').length : 1),
  };
}

/** The letters or Roman numerals in which a list or an item is counted, by its own `style` or its `type`. */
function letteringOf({ attributes: { type, style } }: XmlElement): string | undefined {
  const css = style && /list-style(?:-type)?:\s*(lower|upper)-(alpha|latin|roman)/.exec(style);
  return css ? css[1] + (css[2] === 'roman' ? 'Roman' : 'Letter') : LETTERED_FORMATS.get(type);
}

function codeBlock(pre: XmlElement): Block[] {
  const classes = `${child(pre, 'code')?.attributes.class} ${pre.attributes.class}`;
  const code = cleanText(sourceText(pre)).replace(/^\n/, '').trimEnd();
  return code ? [{ type: 'code_block', language: /\blang(?:uage)?-([\w+#.-]+)/.exec(classes)?.[1] ?? null, code }] : [];
}
