import type { Block } from '../../document/block.ts';
import { Fields, linkOfField } from '../blocks/fields.ts';
import { Flow } from '../blocks/flow.ts';
import { type Look, Paragraph } from '../blocks/paragraph.ts';
import { attribute, child, descendants, elements, textIn, type XmlElement } from '../containers/xml.ts';
import type { Hidden } from '../hidden.ts';
import { equationLatex } from '../ooxml/equation.ts';
import { chosenElements, type Part } from '../ooxml/office-package.ts';
import { drawingBlocks } from './drawing.ts';
import type { Languages } from './languages.ts';
import type { Numbering } from './numbering.ts';
import { lookOf, styleWith, valueAt, type WordStyles } from './styles.ts';
import { tableBlocks } from './table.ts';

export interface StoryContext {
  readonly part: Part;
  readonly hidden: Hidden;
  readonly styles: WordStyles;
  readonly numbering: Numbering;
  readonly languages: Languages;
  /** The mark for a note's reference. Only the body cites notes. */
  readonly cite?: (reference: XmlElement) => string;
  /** The content of a file that is embedded to be read in place. */
  readonly imported?: (id: string | undefined) => readonly Block[];
}

const CHARACTERS: Readonly<Record<string, string>> = { tab: '\t', ptab: '\t', cr: '\n', noBreakHyphen: '-' };
const UNSHOWN = new Set(['del', 'moveFrom', 'pPr', 'rPr', 'tcPr', 'sdtPr', 'sdtEndPr', 'sectPr', 'rt']);

const ANCHORS = new Set(['drawing', 'pict', 'object', 'footnoteReference', 'endnoteReference']);

const hasContent = (element: XmlElement): boolean => ANCHORS.has(element.name) || /\S/.test(textIn(element));

export function storyBlocks(container: XmlElement | undefined, context: StoryContext): Block[] {
  const story = new Story(context);
  for (const element of elements(container)) story.read(element);
  return story.finish();
}

/** Reads a run of paragraphs and tables: the body, a cell, a note or a text box. */
export class Story {
  readonly #context: StoryContext;
  readonly #flow: Flow;
  readonly #paragraph = new Paragraph();
  readonly #fields = new Fields();

  constructor(context: StoryContext, flow = new Flow()) {
    this.#context = context;
    this.#flow = flow;
  }

  read(element: XmlElement, look: Look = {}): void {
    if (UNSHOWN.has(element.name)) return;
    switch (element.name) {
      case 'p':
        this.#readParagraph(element);
        break;
      case 'r':
        this.#readRun(element, look);
        break;
      case 'tbl':
        this.#add(tableBlocks(element, (cell) => storyBlocks(cell, this.#context)));
        break;
      case 'altChunk':
        this.#add(this.#context.imported?.(attribute(element, 'id')) ?? []);
        break;
      case 'oMath':
        this.#readEquation(element, look);
        break;
      case 'hyperlink': {
        const [target, anchor] = [this.#context.part.linkById(attribute(element, 'id')), attribute(element, 'anchor')];
        this.#readChildren(element, { ...look, link: target && anchor ? `${target}#${anchor}` : target });
        break;
      }
      case 'fldSimple':
        this.#readChildren(element, {
          ...look,
          link: linkOfField(attribute(element, 'instr') ?? '') ?? look.link,
        });
        break;
      case 'AlternateContent':
        this.#readChildren(elements(element)[0], look);
        break;
      default:
        this.#readChildren(element, look);
    }
  }

  finish(): Block[] {
    this.#add([]);
    return this.#flow.finish();
  }

  #add(blocks: readonly Block[]): void {
    this.#flow.addParagraph(this.#paragraph);
    this.#flow.add(blocks);
  }

  #readChildren(parent: XmlElement | undefined, look: Look): void {
    for (const node of parent?.children ?? []) if (typeof node !== 'string') this.read(node, look);
  }

  #readParagraph(paragraph: XmlElement): void {
    const properties = child(paragraph, 'pPr');
    const styleId = valueAt(properties, 'pStyle');
    const style = styleWith(properties, this.#context.styles(styleId));
    this.#readChildren(paragraph, style.look);
    // A paragraph whose end is deleted runs on into the next, as a drop capital does.
    const mark = child(properties, 'rPr');
    const dropCap = attribute(child(properties, 'framePr'), 'dropCap') ?? 'none';
    if (child(mark, 'del') || child(mark, 'moveFrom') || dropCap !== 'none') return;
    this.#flow.addParagraph(this.#paragraph, { ...style.format, ...this.#context.numbering(style, styleId) });
  }

  #readEquation(equation: XmlElement, look: Look): void {
    const isHidden = (run: XmlElement): boolean | undefined =>
      elements(run, 'rPr').reduce((outer, properties) => lookOf(properties, outer), look).hidden;
    const runs = descendants(equation, 'r');
    if (runs.length > 0 && runs.every(isHidden) && this.#context.hidden.leavesOut('text')) return;
    this.#paragraph.writeFormula(equationLatex(equation));
  }

  #readRun(run: XmlElement, outer: Look): void {
    const properties = child(run, 'rPr');
    const styleId = valueAt(properties, 'rStyle');
    const { link } = this.#fields;
    const own = lookOf(properties, styleId ? { ...outer, ...this.#context.styles(styleId)?.look } : outer);
    const look = link ? { ...own, link } : own;
    for (const element of chosenElements(run)) {
      if (element.name === 'fldChar') this.#markField(attribute(element, 'fldCharType'));
      else if (this.#fields.inInstruction) this.#fields.instruct(textIn(element));
      else if (!(look.hidden && this.#context.hidden.leavesOut('text', hasContent(element))))
        this.#readContent(element, look, properties);
    }
  }

  #markField(type: string | undefined): void {
    if (type === 'begin') this.#fields.begin();
    else if (type === 'separate') this.#fields.separate();
    else this.#fields.end();
  }

  #readContent(element: XmlElement, look: Look, properties: XmlElement | undefined): void {
    const { part, languages, cite } = this.#context;
    const paragraph = this.#paragraph;
    switch (element.name) {
      case 't': {
        const text = textIn(element);
        languages.count(text, properties);
        paragraph.write(text.replace(/[\r\n]+/g, ' '), look);
        break;
      }
      case 'sym':
        paragraph.write(String.fromCharCode(Number.parseInt(attribute(element, 'char') ?? '', 16)), {
          ...look,
          font: attribute(element, 'font'),
        });
        break;
      case 'br':
        if (attribute(element, 'type') === 'page') paragraph.attach([{ type: 'page_break' }]);
        paragraph.write('\n', look);
        break;
      case 'footnoteReference':
      case 'endnoteReference':
        paragraph.write(cite?.(element) ?? '');
        break;
      case 'drawing':
      case 'pict':
      case 'object':
        paragraph.attach(
          drawingBlocks(element, part, this.#context.hidden, (content) => storyBlocks(content, this.#context)),
        );
        break;
      case 'ruby':
        this.#readChildren(child(element, 'rubyBase'), look);
        break;
      default:
        paragraph.write(CHARACTERS[element.name] ?? '', look);
    }
  }
}
