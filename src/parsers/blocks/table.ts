import type { Block, TableRow } from '../../document/block.ts';
import { checkLimit } from '../limits.ts';
import { SheetCell } from './sheet-cell.ts';

export interface PlacedCell {
  /** Where the cell starts. Only the order of columns matters, so a position on the page will do. */
  readonly column: number;
  readonly blocks: readonly Block[];
}

export interface PlacedRow {
  readonly isHeader: boolean;
  readonly cells: readonly PlacedCell[];
}

const EMPTY_CELL = { blocks: [] };

const isBold = (block: Block): boolean =>
  block.type === 'heading' || (block.type === 'paragraph' && block.inlines.every(({ style }) => style.bold));

/**
 * The grid of these cells. A merged cell stands in its first position and leaves the others empty. Blank rows go, as do
 * columns where no cell starts. A table of one cell is only a frame around its content.
 */
export function tableOf(placed: readonly PlacedRow[]): Block[] {
  const filled = placed.filter(({ cells }) => cells.some(({ blocks }) => blocks.length > 0));
  const starts = new Set<number>();
  for (const { cells } of filled) for (const { column } of cells) starts.add(column);
  if (starts.size * filled.length <= 1) return filled[0]?.cells.flatMap(({ blocks }) => blocks) ?? [];
  checkLimit('cells', starts.size * filled.length);

  const indexOf = new Map([...starts].sort((a, b) => a - b).map((column, index) => [column, index]));
  const rows = filled.map((row, i): TableRow => {
    const cells = new Array<TableRow['cells'][number]>(starts.size).fill(EMPTY_CELL);
    for (const cell of row.cells)
      cells[indexOf.get(cell.column) ?? 0] = cell instanceof SheetCell ? cell : { blocks: cell.blocks };
    return { isHeader: row.isHeader || (i === 0 && row.cells.every(({ blocks }) => blocks.every(isBold))), cells };
  });
  return [{ type: 'table', rows }];
}
