import type { Block } from '../../document/block.ts';
import { plainText } from '../../document/plain-text.ts';
import { asHeadings } from '../blocks/flow.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { type CellContent, SheetCell } from '../blocks/sheet-cell.ts';
import { checkLimit } from '../limits.ts';
import { regionBlocks } from './regions.ts';

/** The filled cells of a sheet. Empty ones cost nothing, however many the file claims. */
export class Sheet {
  readonly #rows = new Map<number, SheetCell[]>();
  #size = 0;

  set(row: number, column: number, content: CellContent): void {
    if (typeof content === 'string' ? content.trim() === '' : content.length === 0) return;
    checkLimit('cells', ++this.#size);
    const cells = this.#rows.get(row);
    if (cells) cells.push(new SheetCell(column, content));
    else this.#rows.set(row, [new SheetCell(column, content)]);
  }

  /** Makes a filled cell a link. */
  link(row: number, column: number, target: string | undefined): void {
    const cell = this.#rows.get(row)?.find((cell) => cell.column === column);
    if (cell && target) cell.content = textBlocks(plainText(cell.blocks), { link: target });
  }

  /** Its tables, and after them what is drawn over it, under its name. Nothing for an empty sheet. */
  blocks(name = '', drawings: readonly Block[] = []): Block[] {
    const content = [...regionBlocks(this.#rows), ...drawings];
    return content.length === 0 ? [] : [...asHeadings(2, textBlocks(name)), ...content];
  }
}

export function sharedString(strings: readonly Block[][], index: number): Block[] {
  const blocks = strings[index];
  if (!blocks) throw new Error(`The shared string ${index} is missing`);
  return blocks;
}
