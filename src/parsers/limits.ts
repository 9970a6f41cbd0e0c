import type { Block } from '../document/block.ts';
import { FascicleError } from '../document/fascicle-error.ts';
import { SheetCell } from './blocks/sheet-cell.ts';

const LIMITS = {
  unpackedBytes: { most: 500_000_000, unit: 'bytes once unpacked' },
  entries: { most: 50_000, unit: 'files in its archive' },
  pixels: { most: 100_000_000, unit: 'pixels' },
  nesting: { most: 256, unit: 'levels of nesting' },
  cells: { most: 2_000_000, unit: 'table cells' },
  characters: { most: 200_000_000, unit: 'characters of text' },
  // V8's longest string has 536 million.
  answer: { most: 500_000_000, unit: 'characters once written as JSON' },
} as const;

export function checkLimit(limit: keyof typeof LIMITS, amount: number): void {
  const { most, unit } = LIMITS[limit];
  if (amount <= most) return;
  const message = `The file has more than ${most.toLocaleString('en')} ${unit}, which is the limit. Split or simplify it.`;
  throw new FascicleError('LIMIT_EXCEEDED', message);
}

/** A small file can name one long string or one row a million times. That is free until someone writes it out. */
export function checkSize(document: readonly Block[]): void {
  let characters = 0;
  let cells = 0;
  const visit = (blocks: readonly Block[]): void => {
    for (const block of blocks) {
      if (block.type === 'paragraph' || block.type === 'heading') {
        for (const inline of block.inlines)
          characters += inline.text.length + (inline.type === 'link' ? inline.target.length : 0);
      } else if (block.type === 'list_item' || block.type === 'quote') visit(block.blocks);
      else if (block.type === 'code_block') characters += block.code.length;
      else if (block.type === 'table') {
        cells += block.rows.length * block.rows.reduce((width, row) => Math.max(width, row.cells.length), 0);
        checkLimit('cells', cells);
        for (const row of block.rows)
          for (const cell of row.cells) {
            if (cell instanceof SheetCell && typeof cell.content === 'string') characters += cell.content.length;
            else visit(cell.blocks);
          }
      }
      characters++;
    }
    if (characters > LIMITS.characters.most) checkLimit('characters', characters);
  };
  visit(document);
}
