import type { Block, Inline } from './block.ts';

export const textOf = (inlines: readonly Inline[]): string => inlines.map((inline) => inline.text).join('');

/** The words of the blocks with no markup and no furniture, a line to a block or table cell. */
export const plainText = (blocks: readonly Block[]): string =>
  blocks
    .map((block) => (block.furniture ? '' : textOfBlock(block)))
    .filter(Boolean)
    .join('\n');

function textOfBlock(block: Block): string {
  switch (block.type) {
    case 'heading':
    case 'paragraph':
      return textOf(block.inlines);
    case 'list_item':
    case 'quote':
      return plainText(block.blocks);
    case 'code_block':
      return block.code;
    case 'table':
      return plainText(block.rows.flatMap((row) => row.cells.flatMap((cell) => cell.blocks)));
    default:
      return '';
  }
}
