import type { Block } from '../../document/block.ts';
import { textBlocks } from './paragraph.ts';

/** Plain text, or blocks that are already made, as a shared string's are. */
export type CellContent = string | readonly Block[];

/** Blocks weigh several times their text, so a sheet's cell makes them when asked and does not keep them. */
export class SheetCell {
  readonly column: number;
  content: CellContent;

  constructor(column: number, content: CellContent) {
    this.column = column;
    this.content = content;
  }

  get blocks(): readonly Block[] {
    return typeof this.content === 'string' ? textBlocks(this.content) : this.content;
  }

  toJSON(): { blocks: readonly Block[] } {
    return { blocks: this.blocks };
  }
}
