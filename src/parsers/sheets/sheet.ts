import type { Block } from '../../document/block.ts';
import { asHeadings } from '../blocks/flow.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { checkLimit } from '../limits.ts';
import { type Row, regionBlocks } from './regions.ts';

const isFilled = ({ blocks }: Row[number]): boolean => blocks.length > 0;

/** The filled cells of a sheet. Empty ones cost nothing, however many the file claims. */
export class Sheet {
  readonly #rows = new Map<number, Row>();
  #size = 0;

  set(row: number, column: number, blocks: readonly Block[]): void {
    if (blocks.length === 0) return;
    checkLimit('cells', ++this.#size);
    const cells = this.#rows.get(row);
    if (cells) cells.push({ column, blocks });
    else this.#rows.set(row, [{ column, blocks }]);
  }

  /** A whole row of plain values. */
  setRow(row: number, values: readonly string[]): void {
    const all = values.map((value, column) => ({ column, blocks: textBlocks(value) }));
    const cells = all.every(isFilled) ? all : all.filter(isFilled);
    this.#size += cells.length;
    checkLimit('cells', this.#size);
    if (cells.length > 0) this.#rows.set(row, cells);
  }

  /** Makes a filled cell a link. */
  link(row: number, column: number, target: string | undefined): void {
    const cells = this.#rows.get(row) ?? [];
    const at = cells.findIndex((cell) => cell.column === column);
    const [block] = cells[at]?.blocks ?? [];
    if (!target || block?.type !== 'paragraph') return;
    cells[at] = { column, blocks: textBlocks(block.inlines.map(({ text }) => text).join(''), { link: target }) };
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
