import type { Block, HeadingLevel, Inline } from '../../document/block.ts';
import { displayedFormula, inlineFormula, soleFormula } from '../../document/formulas/formula.ts';
import type { Notes } from './notes.ts';
import type { Paragraph } from './paragraph.ts';
import { typedItem } from './typed-item.ts';

export interface ListPosition {
  readonly level: number;
  readonly ordered: boolean;
  readonly number?: number;
  /** The label of an item that is counted in letters or Roman numerals, such as "b)". */
  readonly letter?: string | undefined;
}

/** What a paragraph is. A heading wins over a list item, and that over a role. */
export interface ParagraphFormat {
  /** From 1; 0 says that it is none, whatever it inherits. */
  readonly heading?: number;
  readonly item?: ListPosition | undefined;
  /** The number that the program draws before it, such as "Chapter 2". A heading keeps it as text. */
  readonly label?: string | undefined;
  /** The depth that a list style gives an item whose own list has only one level. */
  readonly listDepth?: number;
  readonly role?: 'quote' | 'code';
}

const DEEPEST_LIST_LEVEL = 32;

/** A heading is bold by nature: only bold that sets words apart is kept. */
function headingBlock(level: number, inlines: readonly Inline[], label?: string): Block {
  const allBold = inlines.every(({ style }) => style.bold);
  const words = allBold
    ? inlines.map(({ style: { bold: _, ...style }, ...inline }) => ({ ...inline, style }))
    : inlines;
  const prefix: Inline[] = label?.trim() ? [{ type: 'text', text: `${label.trim()} `, style: {} }] : [];
  return { type: 'heading', level: Math.min(level, 6) as HeadingLevel, inlines: [...prefix, ...words] };
}

/** Markdown counts only in digits, and "see b" needs its b: as in a PDF, the letter opens the text of a bullet. */
function withLetter(letter: string, blocks: readonly Block[]): Block[] {
  const [first, ...rest] = blocks;
  return first?.type === 'paragraph'
    ? [{ ...first, inlines: [{ type: 'text', text: `${letter} `, style: {} }, ...first.inlines] }, ...rest]
    : [{ type: 'paragraph', inlines: [{ type: 'text', text: letter, style: {} }] }, ...blocks];
}

/** An item that holds these blocks, followed by the items nested in it. A numbered heading is no item. */
export function listItem({ level, ordered, number, letter }: ListPosition, blocks: readonly Block[]): Block[] {
  const end = blocks.findIndex(({ type }) => type === 'list_item' || type === 'heading');
  const own = end < 0 ? blocks : blocks.slice(0, end);
  if (own.length === 0) return [...blocks];
  if (letter) return listItem({ level, ordered: false }, withLetter(letter, blocks));
  const depth = Math.min(Math.max(level, 0), DEEPEST_LIST_LEVEL);
  const item: Block =
    number === undefined
      ? { type: 'list_item', level: depth, ordered, blocks: own }
      : { type: 'list_item', level: depth, ordered, number, blocks: own };
  return end < 0 ? [item] : [item, ...blocks.slice(end)];
}

/** A sequence of blocks being built: a document's body, a cell, a note. */
export class Flow {
  readonly #blocks: Block[] = [];
  readonly #notes: Notes | undefined;
  #code: string[] = [];
  #quoted: Block[] | undefined;
  #notesCited = 0;

  /** With `notes`, each chapter ends with its own, so that they stay with it when the document is split. */
  constructor(notes?: Notes) {
    this.#notes = notes;
  }

  /** Takes the paragraph's content. Neighbouring lines of code, or of a quotation, become one block. */
  addParagraph(paragraph: Paragraph, { heading, item, label, listDepth, role }: ParagraphFormat = {}): void {
    if (role !== 'code' && paragraph.isEmpty) return;
    if (role === 'code' && !heading && !item) this.#code.push(paragraph.takeText());
    const inlines = paragraph.takeInlines();
    if (inlines.length > 0) {
      const formula = soleFormula(inlines);
      const block: Block = { type: 'paragraph', inlines };
      if (heading === 1) this.add(this.#notes?.take(this.#notesCited) ?? []);
      if (heading) this.add([headingBlock(heading, inlines, label)]);
      else if (item) this.add(listItem(listDepth && !item.level ? { ...item, level: listDepth } : item, [block]));
      else if (role === 'quote') this.#quote(block);
      else if (formula) this.add([displayedFormula(formula)]);
      else this.add([typedItem(inlines) ?? block]);
    }
    this.add(paragraph.takeAttached());
  }

  add(blocks: readonly Block[]): void {
    if (blocks.length === 0) return;
    this.#endCode();
    this.#quoted = undefined;
    this.#notesCited = this.#notes?.count ?? 0;
    for (const block of blocks) this.#blocks.push(block);
  }

  /** Sets down the notes cited so far. */
  endChapter(): void {
    this.add(this.#notes?.take() ?? []);
  }

  finish(): Block[] {
    this.#endCode();
    this.endChapter();
    // A copy has no spare capacity, which a million cells would each keep.
    return this.#blocks.slice();
  }

  #quote(block: Block): void {
    if (!this.#quoted || this.#code.length > 0) {
      const blocks: Block[] = [];
      this.add([{ type: 'quote', blocks }]);
      this.#quoted = blocks;
    }
    this.#quoted.push(block);
  }

  #endCode(): void {
    if (this.#code.length === 0) return;
    const code = this.#code.splice(0).join('\n').replace(/^\n+/, '').trimEnd();
    if (code) this.#blocks.push({ type: 'code_block', language: null, code });
  }
}

/** The same blocks with each paragraph as a heading. */
export const asHeadings = (level: number, blocks: readonly Block[]): Block[] =>
  blocks.map((block) => {
    if (block.type === 'code_block' && block.language === 'math')
      return headingBlock(level, [inlineFormula(block.code)]);
    return block.type === 'paragraph' ? headingBlock(level, block.inlines) : block;
  });
