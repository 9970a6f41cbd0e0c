import type { Block } from '../../document/block.ts';
import { Fields } from '../blocks/fields.ts';
import { Flow, type ParagraphFormat } from '../blocks/flow.ts';
import { type Look, Paragraph } from '../blocks/paragraph.ts';
import { type RowFormat, TableStack } from '../blocks/table-stack.ts';
import type { Hidden } from '../hidden.ts';
import { type Changes, lookOf, numberOf, SPRM } from './properties.ts';
import { inlinePicture } from './shapes.ts';
import { type Style, type Styles, styleWith } from './styles.ts';
import type { TextRuns } from './text-runs.ts';
import type { Range, WordFile } from './word-file.ts';

export interface StoryContext {
  readonly file: WordFile;
  readonly hidden: Hidden;
  readonly content: TextRuns;
  readonly styles: Styles;
  readonly fonts: readonly string[];
  readonly numbering: (style: Style) => ParagraphFormat;
  /** The mark of the note cited at a position. Only the body has notes and floating shapes. */
  readonly noteAt?: (position: number) => string | undefined;
  readonly shapesAt?: (position: number) => Block[];
}

const MARK = {
  picture: '\x01',
  cell: '\x07',
  shape: '\x08',
  page: '\f',
  fieldBegin: '\x13',
  fieldResult: '\x14',
  fieldEnd: '\x15',
};
const CHARACTERS = new Map(Object.entries({ '\v': '\n', '\x0e': '\n', '\x1e': '-' }));
// biome-ignore lint/suspicious/noControlCharactersInRegex: Word marks structure with them
const TOKEN = /[^\0-\x1f]+|./gs;

/** The paragraphs and tables in a range of characters. */
export function storyBlocks(range: Range, context: StoryContext, body = new Flow()): Block[] {
  const { content, styles, numbering } = context;
  const [tables, paragraph, fields] = [new TableStack(body), new Paragraph(), new Fields()];
  let start = range.start;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these end a cell, a section and a paragraph
  for (const { 0: mark, index } of `${content.text.slice(range.start, range.end)}\r`.matchAll(/[\x07\f\r]/g)) {
    const end = range.start + index;
    const { style: styleIndex, changes } = content.paragraphAt(end);
    const style = styleWith(changes, styles(styleIndex));
    const endIsDeleted = readText({ start, end: Math.min(end + 1, range.end) }, style.look, paragraph, fields, context);
    start = end + 1;

    const isSet = (operation: number): boolean => numberOf(changes, operation) === 1;
    const depth = end === range.end ? 0 : (numberOf(changes, SPRM.tableDepth) ?? (isSet(SPRM.inTable) ? 1 : 0));
    const endsCell = mark === MARK.cell || isSet(SPRM.endsInnerCell);
    if (isSet(SPRM.endsInnerRow) || (mark === MARK.cell && isSet(SPRM.endsRow)))
      tables.endRow(depth, rowFormat(changes));
    else if (endsCell || !endIsDeleted) {
      if (mark === MARK.page) paragraph.attach([{ type: 'page_break' }]);
      const counts = end < range.end && (mark !== MARK.page || !paragraph.isBlank);
      tables.flowAt(depth).addParagraph(paragraph, { ...style.format, ...(counts && numbering(style)) });
      if (endsCell) tables.endCell(depth);
    }
  }
  return tables.finish();
}

function rowFormat(changes: Changes): RowFormat {
  const definition = changes.get(SPRM.cellEdges) ?? Buffer.alloc(0);
  const edges = Array.from({ length: definition[2] ?? 0 }, (_, i) => definition.readInt16LE(3 + 2 * i));
  return { edges, isHeader: numberOf(changes, SPRM.headerRow) === 1 };
}

/** Writes a paragraph's text, and returns whether its last character is a tracked deletion. */
function readText(range: Range, base: Look, paragraph: Paragraph, fields: Fields, context: StoryContext): boolean {
  let isDeleted = false;
  for (const { start, text, changes } of context.content.runs(range)) {
    const characterStyle = numberOf(changes, SPRM.characterStyle);
    const look = lookOf(
      changes,
      characterStyle === undefined ? base : { ...base, ...context.styles(characterStyle)?.look },
    );
    isDeleted = ((numberOf(changes, SPRM.deleted) ?? 0) & 1) === 1;
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      if (token === MARK.fieldBegin) fields.begin();
      else if (token === MARK.fieldResult) fields.separate();
      else if (token === MARK.fieldEnd) fields.end();
      else if (fields.inInstruction) fields.instruct(token);
      else if (!isDeleted && !(look.hidden && context.hidden.leavesOut('text', /\S/.test(token))))
        writeToken(token, start + index, changes, { ...look, link: fields.link }, paragraph, context);
    }
  }
  return isDeleted;
}

function writeToken(
  token: string,
  position: number,
  changes: Changes,
  look: Look,
  paragraph: Paragraph,
  context: StoryContext,
): void {
  const note = context.noteAt?.(position);
  const symbol = changes.get(SPRM.symbol);
  if (note) paragraph.write(note);
  else if (token === MARK.shape) paragraph.attach(context.shapesAt?.(position) ?? []);
  else if (token === MARK.picture && !changes.has(SPRM.isFieldData))
    paragraph.attach(inlinePicture(context.file, numberOf(changes, SPRM.picture) ?? -1));
  else {
    const font = context.fonts[symbol?.readUInt16LE(0) ?? numberOf(changes, SPRM.font) ?? -1];
    const text = symbol ? token.replaceAll('(', symbol.toString('utf16le', 2)) : (CHARACTERS.get(token) ?? token);
    paragraph.write(text, { ...look, font });
  }
}
