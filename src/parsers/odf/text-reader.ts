import type { Block } from '../../document/block.ts';
import { Flow, listItem, type ParagraphFormat } from '../blocks/flow.ts';
import { imageBlock } from '../blocks/image.ts';
import { type ListCounter, letterOf } from '../blocks/list-counter.ts';
import type { Notes } from '../blocks/notes.ts';
import { type Look, Paragraph } from '../blocks/paragraph.ts';
import {
  attribute,
  child,
  descendants,
  elements,
  integerAttribute,
  textIn,
  type XmlElement,
} from '../containers/xml.ts';
import type { Hidden } from '../hidden.ts';
import { mathmlLatex } from '../html/mathml.ts';
import type { Styles } from './styles.ts';
import { tableBlocks } from './table.ts';

export interface TextContext {
  readonly styles: Styles;
  readonly hidden: Hidden;
  readonly notes: Notes;
  readonly headings: ListCounter;
  /** The next number of each list style at each level, for lists that carry on after a break. */
  readonly numbers: Map<string, number>;
  /** The content of an embedded object, such as a formula. */
  object(reference: string): XmlElement | undefined;
}

interface ListScope {
  readonly style: string | undefined;
  readonly level: number;
}

/** Deleted text is kept under `tracked-changes`. `title` and `desc` describe a shape; `number` repeats a label. */
const UNSHOWN = /^(tracked-changes|annotation|forms|title|desc|number|ruby-text|binary-data|script)$|-(decls|source)$/;
const SHAPE = /^(frame|custom-shape|g|rect|ellipse|circle|polygon|path|line|connector|caption)$/;
const MOST_SPACES = 200;

/** A section, a field or a shape that says so itself, and a paragraph that holds a field which hides it. */
function isLeftOut(element: XmlElement, { hidden }: TextContext): boolean {
  const flagged = element.name === 'p' || element.name === 'h' ? descendants(element, 'hidden-paragraph')[0] : element;
  if (attribute(flagged, 'display') !== 'none' && attribute(flagged, 'is-hidden') !== 'true') return false;
  return SHAPE.test(element.name) ? hidden.leavesOut('shapes') : hidden.leavesOut('text', /\S/.test(textIn(element)));
}

export function textBlocksOf(container: XmlElement | undefined, context: TextContext, list?: ListScope): Block[] {
  const flow = new Flow();
  for (const element of elements(container)) readBlock(element, flow, context, list);
  return flow.finish();
}

export function readBlock(element: XmlElement, flow: Flow, context: TextContext, list?: ListScope): void {
  if (isLeftOut(element, context)) return;
  if (element.name === 'p' || element.name === 'h') readParagraph(element, flow, context);
  else if (element.name === 'list' || element.name === 'numbered-paragraph')
    flow.add(listBlocks(element, context, list));
  else if (element.name === 'table') flow.add(tableBlocks(element, (cell) => textBlocksOf(cell, context)));
  else if (element.name === 'frame') flow.add(frameBlocks(element, context));
  else if (!UNSHOWN.test(element.name)) for (const inner of elements(element)) readBlock(inner, flow, context, list);
}

function readParagraph(element: XmlElement, flow: Flow, context: TextContext): void {
  const style = context.styles.of('paragraph', element);
  const paragraph = new Paragraph();
  readInlines(element, paragraph, style?.look ?? {}, context);
  if (style?.startsPage) flow.add([{ type: 'page_break' }]);
  flow.addParagraph(paragraph, element.name === 'h' ? headingFormat(element, context) : style?.format);
}

function headingFormat(element: XmlElement, { styles, headings }: TextContext): ParagraphFormat {
  const style = styles.of('paragraph', element);
  const heading = Math.max(integerAttribute(element, 'outline-level') ?? style?.format.heading ?? 1, 1);
  const isNumbered = style?.listStyle !== '' && attribute(element, 'is-list-header') !== 'true';
  return { heading, label: isNumbered ? headings.next(styles.outline, heading - 1).label : undefined };
}

function readInlines(parent: XmlElement, paragraph: Paragraph, look: Look, context: TextContext): void {
  for (const node of parent.children) {
    const isText = typeof node === 'string';
    if (!isText && isLeftOut(node, context)) continue;
    // A span may show its text again.
    const isHidden = look.hidden && (isText || node.name !== 'span');
    if (isHidden && context.hidden.leavesOut('text', /\S/.test(textIn(node)))) continue;
    if (isText) paragraph.write(node.replace(/[ \t\r\n]{2,}|[\t\r\n]/g, ' '), look);
    else if (node.name === 'span')
      readInlines(node, paragraph, { ...look, ...context.styles.of('text', node)?.look }, context);
    else if (node.name === 's')
      paragraph.write(' '.repeat(Math.min(Math.abs(integerAttribute(node, 'c') ?? 1), MOST_SPACES)), look);
    else if (node.name === 'tab') paragraph.write('\t', look);
    else if (node.name === 'line-break') paragraph.write('\n', look);
    else if (node.name === 'note') paragraph.write(context.notes.cite(textBlocksOf(child(node, 'note-body'), context)));
    else if (node.name === 'frame') readFrame(node, paragraph, context);
    else if (SHAPE.test(node.name)) paragraph.attach(textBlocksOf(node, context));
    else if (node.name === 'a') {
      const address = attribute(node, 'href');
      readInlines(node, paragraph, { ...look, link: address?.startsWith('#') ? undefined : address }, context);
      // Inside a paragraph, `title` is the field that shows the document's.
    } else if (node.name === 'title' || !UNSHOWN.test(node.name)) readInlines(node, paragraph, look, context);
  }
}

/** A formula stands in the line. Any other frame follows the paragraph. */
function readFrame(frame: XmlElement, paragraph: Paragraph, context: TextContext): void {
  const reference = attribute(child(frame, 'object'), 'href');
  const object = reference === undefined ? undefined : context.object(reference);
  if (object?.name !== 'math') paragraph.attach(frameBlocks(frame, context));
  else paragraph.writeFormula(mathmlLatex(object));
}

function frameBlocks(frame: XmlElement, context: TextContext): Block[] {
  if (!child(frame, 'image') || child(frame, 'table')) return textBlocksOf(frame, context);
  const [title, description] = [textIn(child(frame, 'title')), textIn(child(frame, 'desc'))];
  return [imageBlock(description ? { alt: description, title } : { alt: title })];
}

function listBlocks(list: XmlElement, context: TextContext, outer: ListScope | undefined): Block[] {
  const items = list.name === 'list' ? elements(list) : [list];
  const opening = child(items[0], 'p');
  const style =
    attribute(list, 'style-name') ?? outer?.style ?? (opening && context.styles.of('paragraph', opening)?.listStyle);
  const level = outer ? outer.level + 1 : (integerAttribute(list, 'level') ?? 1) - 1;
  const { format = 'bullet', start = 1 } = context.styles.listLevel(style, level) ?? {};
  const key = `${level} ${style}`;
  const continues =
    attribute(list, 'continue-numbering') === 'true' || attribute(list, 'continue-list') || list.name !== 'list';
  let next = (continues && context.numbers.get(key)) || start;
  return items.flatMap((item) => {
    const blocks = textBlocksOf(item, context, { style, level });
    if (item.name === 'list-header' || format === 'none' || !child(item, 'p')) return blocks;
    const number = integerAttribute(item, 'start-value') ?? next;
    next = number + 1;
    context.numbers.set(key, next);
    return listItem(
      format === 'bullet'
        ? { level, ordered: false }
        : { level, ordered: true, number, letter: letterOf(number, format) },
      blocks,
    );
  });
}
