import type { Block, BlockOf } from '../document/block.ts';
import type { Box } from '../document/box.ts';

type Unplaced<B> = B extends Block ? Omit<B, 'place' | 'blocks' | 'rows'> : never;

interface WireRow {
  readonly is_header: boolean;
  readonly cells: readonly { readonly blocks: readonly WireBlock[] }[];
}

/** A block as callers get it. A PDF's blocks have a `page` and a `box`, and a `last_page` where they run on. */
export type WireBlock = (
  | Unplaced<Exclude<Block, BlockOf<'list_item' | 'quote' | 'table'>>>
  | (Unplaced<BlockOf<'list_item' | 'quote'>> & { readonly blocks: readonly WireBlock[] })
  | (Unplaced<BlockOf<'table'>> & { readonly table: { readonly rows: readonly WireRow[] } })
) & { readonly page?: number; readonly box?: Box; readonly last_page?: number };

/** The blocks as the REST parser sends them: the model, with its keys in snake case and a table's rows under `table`. */
export const blocksToJson = (blocks: readonly Block[]): string => JSON.stringify(blocks.map(wireBlock));

const isSameOnWire = (block: Block): boolean => !block.place && block.type !== 'table' && !('blocks' in block);

function wireBlock(block: Block): object {
  if (isSameOnWire(block)) return block;
  const { place, ...content } = block;
  const where = place && { page: place.page, last_page: place.lastPage, box: place.box };
  if ('blocks' in content) return { ...content, blocks: content.blocks.map(wireBlock), ...where };
  if (content.type !== 'table') return { ...content, ...where };
  const { rows, ...rest } = content;
  const wireRows = rows.map(({ isHeader, cells }) => ({
    is_header: isHeader,
    cells: cells.map((cell) => (cell.blocks.every(isSameOnWire) ? cell : { blocks: cell.blocks.map(wireBlock) })),
  }));
  return { ...rest, table: { rows: wireRows }, ...where };
}
