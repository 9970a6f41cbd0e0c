import type { Block } from '../document/block.ts';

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
