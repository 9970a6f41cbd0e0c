import type { Block, BlockOf } from '../block.ts';
import { isDisplayedFormula } from '../formulas/formula.ts';
import { escapeLatex, escapeLineStart, fenceFor } from './escape.ts';
import { renderImage } from './image.ts';
import { renderInlines } from './inlines.ts';
import { listMarkers } from './list-markers.ts';
import { tableLines } from './table.ts';

const PIECE_LENGTH = 65_536;
/** Other LaTeX is fenced, since a reader that knows no formulas could take a line of it for a block of another kind. */
const NEEDS_FENCE = /^[ \t]*(?:$|[#>]|[-+*] |```|~~~)|\$/m;

/** GitHub Flavored Markdown for the blocks, without their furniture. */
export const renderMarkdown = (blocks: readonly Block[]): string => [...streamMarkdown(blocks)].join('');

/** The same text in pieces, each of whole lines. */
export function* streamMarkdown(blocks: Iterable<Block>): Generator<string> {
  let piece = '';
  for (const line of linesOf(blocks)) {
    piece += `${line}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  if (piece) yield piece;
}

function* linesOf(blocks: Iterable<Block>): Generator<string> {
  let previous: Block | undefined;
  let markerOf = listMarkers();
  for (const block of blocks) {
    if (block.furniture) continue;
    let lines: Iterable<string>;
    let apart = previous !== undefined;
    if (block.type === 'list_item') {
      const inner = [...linesOf(block.blocks)];
      if (inner.length === 0) continue;
      if (previous?.type !== 'list_item') markerOf = listMarkers();
      const { prefix, needsBlankLine } = markerOf(block);
      if (previous?.type === 'list_item') apart = needsBlankLine || previous.blocks.at(-1)?.type === 'table';
      lines = inner.map((line, index) => (index === 0 ? prefix + line : line && ' '.repeat(prefix.length) + line));
    } else {
      lines = linesOfBlock(block);
    }
    for (const line of lines) {
      if (apart) yield '';
      apart = false;
      previous = block;
      yield line;
    }
  }
}

function linesOfBlock(block: Exclude<Block, BlockOf<'list_item'>>): Iterable<string> {
  switch (block.type) {
    case 'heading': {
      const text = renderInlines(block.inlines).join(' ');
      return text ? [`${'#'.repeat(block.level)} ${text.replace(/(?<=^| )#+$/, '\\$&')}`] : [];
    }
    case 'paragraph':
      return renderInlines(block.inlines).map(
        (line, index, all) => escapeLineStart(line) + (index < all.length - 1 ? '  ' : ''),
      );
    case 'code_block': {
      if (isDisplayedFormula(block) && !NEEDS_FENCE.test(block.code))
        return ['$$', ...escapeLatex(block.code).split('\n'), '$$'];
      const fence = fenceFor(block.code, 3);
      const language = /^[\w+#.-]+/.exec(block.language ?? '')?.[0] ?? '';
      return [fence + language, ...block.code.replace(/\r?\n$/, '').split(/\r\n?|\n/), fence];
    }
    case 'table':
      return tableLines(block.rows);
    case 'quote':
      return [...linesOf(block.blocks)].map((line) => (line ? `> ${line}` : '>'));
    case 'image':
      return [renderImage(block)].filter(Boolean);
    case 'horizontal_rule':
    case 'page_break':
      return ['***'];
  }
}
