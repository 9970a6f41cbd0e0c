import type { Block, TableRow } from '../block.ts';
import { inlineFormula, isDisplayedFormula } from '../formulas/formula.ts';
import { renderImage } from './image.ts';
import { renderInlines } from './inlines.ts';
import { listMarkers } from './list-markers.ts';

/** A table's lines. Markdown demands a header row, so a table without one gets an empty one. */
export function* tableLines(rows: readonly TableRow[]): Generator<string> {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  if (width === 0) return;
  const header = rows[0]?.isHeader ? rows[0] : undefined;
  yield (header ? renderRow(header) : '|') + '  |'.repeat(width - (header?.cells.length || (header ? 1 : 0)));
  yield `|${' --- |'.repeat(width)}`;
  for (let index = header ? 1 : 0; index < rows.length; index++) yield renderRow(rows[index] as TableRow);
}

export const renderRow = (row: TableRow): string => `| ${row.cells.map(renderCell).join(' | ')} |`;

function renderCell({ blocks }: TableRow['cells'][number]): string {
  const lines = cellLines(blocks);
  return escapePipes(lines.length === 1 ? (lines[0] as string) : lines.join('<br>'));
}

const escapePipes = (text: string): string => (text.includes('|') ? text.replaceAll('|', '\\|') : text);

/** A cell holds no blocks in Markdown, so they become its lines. */
function cellLines(blocks: readonly Block[]): string[] {
  const [first] = blocks;
  if (blocks.length === 1 && first?.type === 'paragraph' && !first.furniture) return renderInlines(first.inlines);
  let markerOf = listMarkers();
  return blocks.flatMap((block) => {
    if (block.furniture) return [];
    if (block.type !== 'list_item') markerOf = listMarkers();
    switch (block.type) {
      case 'heading':
      case 'paragraph':
        return renderInlines(block.inlines);
      case 'list_item': {
        const { prefix } = markerOf(block);
        return cellLines(block.blocks).map((line, index) => (index === 0 ? prefix + line : line));
      }
      case 'quote':
        return cellLines(block.blocks);
      case 'code_block':
        if (isDisplayedFormula(block)) return renderInlines([inlineFormula(block.code)]);
        return renderInlines([{ type: 'code', text: block.code, style: {} }]);
      case 'table':
        return block.rows.map((row) => row.cells.map((cell) => cellLines(cell.blocks).join(' ')).join('; '));
      case 'image':
        return renderImage(block) || [];
      default:
        return [];
    }
  });
}
