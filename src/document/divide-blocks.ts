import type { Block, BlockOf, Inline, Place, TableRow } from './block.ts';
import { loadsOf } from './collections.ts';
import { isDisplayedFormula, isInlineFormula, soleFormula } from './formulas/formula.ts';
import { listMarkers } from './markdown/list-markers.ts';
import { renderMarkdown } from './markdown/render-markdown.ts';
import { renderRow } from './markdown/table.ts';
import { textOf } from './plain-text.ts';

const AFTER_SENTENCE = /(?<=[.!?…؟۔]["'»”)]? |[。\n])/;
const AFTER_WORD = /(?<= )/;
/** A longer formula is divided like any text. */
const LONGEST_FORMULA = 10_000;

/** A formula is kept whole, even where that makes a part too long. */
export function isIndivisible(blocks: readonly Block[]): boolean {
  const [block] = blocks;
  if (blocks.length !== 1 || !block) return false;
  if (block.type === 'code_block') return isDisplayedFormula(block) && block.code.length <= LONGEST_FORMULA;
  return block.type === 'paragraph' && (soleFormula(block.inlines)?.length ?? Infinity) <= LONGEST_FORMULA;
}

/**
 * Divides blocks that are too long into smaller ones, at the widest seam that they have: items, rows, lines,
 * sentences, words. It aims at `size` characters of Markdown; a part that is still too long can be divided again.
 */
export function divideBlocks(blocks: readonly Block[], size: number): Block[][] {
  const [block] = blocks;
  if (!block) return [];
  if (blocks.length > 1) return batch(numbered(blocks), (one) => renderMarkdown([one]).length + 1, size);
  const place = block.place && { place: block.place };
  return divideBlock(block, size).map((part) => part.map((one) => ({ ...place, ...one })));
}

function divideBlock(block: Block, size: number): Block[][] {
  switch (block.type) {
    case 'heading':
    case 'paragraph':
      return divideInlines(block.inlines, size).map((inlines) => [{ type: 'paragraph', inlines }]);
    case 'list_item':
    case 'quote': {
      if (renderMarkdown(block.blocks).length <= size / 2 || isIndivisible(block.blocks)) return [[...block.blocks]];
      return divideBlocks(block.blocks, size - 4).map((blocks, index) =>
        index === 0 || block.type === 'quote' ? [{ ...block, blocks }] : blocks,
      );
    }
    case 'code_block': {
      const lines = block.code.split(/(?<=\n)/);
      if (lines.length === 1)
        return [[{ type: 'paragraph', inlines: [{ type: 'code', text: block.code, style: {} }] }]];
      const room = size - renderMarkdown([{ ...block, code: '' }]).length;
      return batch(lines, (line) => line.length, room).map((part) => [{ ...block, code: part.join('') }]);
    }
    case 'table':
      return divideTable(block, size);
    case 'image':
      return [[{ type: 'paragraph', inlines: [{ type: 'text', text: block.alt ?? '', style: {} }] }]];
    default:
      return [];
  }
}

/** Each part repeats the header. A row too long even for that gives up its cells as plain blocks. */
function divideTable(table: BlockOf<'table'>, size: number): Block[][] {
  const header = table.rows.slice(0, table.rows[0]?.isHeader ? 1 : 0);
  const body = table.rows.slice(header.length);
  const [first] = body;
  const sample = renderMarkdown([{ ...table, rows: table.rows.slice(0, header.length + 1) }]);
  const room = size - sample.length + (first ? renderRow(first).length : 0);
  if (body.length < 2 || room <= 0) return table.rows.map((row) => row.cells.flatMap((cell) => cell.blocks));
  return batch(body, (row) => renderRow(row).length + 1, room).map((rows) => [
    { ...table, ...placeOf(rows), rows: [...header, ...rows] },
  ]);
}

/** Some rows of a long table stand on fewer pages than it does. */
function placeOf(rows: readonly TableRow[]): { place?: Place } {
  const places = rows.flatMap((row) => row.cells.flatMap((cell) => cell.blocks[0]?.place ?? []));
  const [first, last] = [places[0], places.at(-1)];
  return first && last ? { place: { ...first, lastPage: last.page } } : {};
}

function divideInlines(inlines: readonly Inline[], size: number): Inline[][] {
  if (inlines.some(isInlineFormula)) return divideAroundFormulas(inlines, size);
  const text = textOf(inlines);
  // Short text that is long as Markdown, such as a link to a very long address.
  if (text.length <= size / 4) return [[{ type: 'text', text, style: {} }]];
  let pieces = text.split(AFTER_SENTENCE);
  if (pieces.length === 1) pieces = text.split(AFTER_WORD);
  if (pieces.length === 1) pieces = [...text];
  const room = (size * text.length) / Math.max(renderMarkdown([{ type: 'paragraph', inlines }]).length, 1);
  let index = 0;
  let used = 0;
  return batch(pieces, (piece) => piece.length, room).map((part) => {
    const taken: Inline[] = [];
    for (let wanted = part.join('').length; wanted > 0; ) {
      const inline = inlines[index] as Inline;
      const slice = inline.text.slice(used, used + wanted);
      taken.push({ ...inline, text: slice });
      wanted -= slice.length;
      used += slice.length;
      if (used === inline.text.length) [index, used] = [index + 1, 0];
    }
    return taken;
  });
}

/** Seams lie in the text, or failing that between the inlines. */
function divideAroundFormulas(inlines: readonly Inline[], size: number): Inline[][] {
  const piecesAt = (seam: RegExp): Inline[][] => {
    const pieces: Inline[][] = [[]];
    for (const inline of inlines) {
      // The added letter lets a seam at the very end of a text be found.
      const parts = isInlineFormula(inline) ? [`${inline.text}x`] : `${inline.text}x`.split(seam);
      parts.forEach((part, at) => {
        const text = at === parts.length - 1 ? part.slice(0, -1) : part;
        if (at > 0) pieces.push([]);
        if (text) pieces.at(-1)?.push({ ...inline, text });
      });
    }
    return pieces.filter((piece) => piece.length > 0);
  };
  let pieces = piecesAt(AFTER_SENTENCE);
  if (pieces.length === 1) pieces = piecesAt(AFTER_WORD);
  if (pieces.length === 1) pieces = inlines.map((inline) => [inline]);
  if (pieces.length === 1) return [[{ type: 'code', text: textOf(inlines), style: {} }]];
  return batch(pieces, (piece) => textOf(piece).length + 2 * piece.length, size).map((part) => part.flat());
}

/** The items with their numbers stated, so that the second part of a list does not start again at one. */
function numbered(blocks: readonly Block[]): Block[] {
  let markerOf = listMarkers();
  return blocks.map((block) => {
    if (block.type !== 'list_item') {
      markerOf = listMarkers();
      return block;
    }
    const { number } = markerOf(block);
    return number === null ? block : { ...block, number };
  });
}

/** Consecutive items in batches that weigh at most `limit`; always two batches or more, so that dividing ends. */
function batch<T>(items: readonly T[], weigh: (item: T) => number, limit: number): T[][] {
  const batches = loadsOf(items, weigh, limit);
  const half = items.length >> 1;
  return batches.length > 1 ? batches : [items.slice(0, half), items.slice(half)];
}
