import type { Block } from '../../document/block.ts';
import { plainText } from '../../document/plain-text.ts';
import { asHeadings } from '../blocks/flow.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { type CellContent, SheetCell } from '../blocks/sheet-cell.ts';
import type { Hidden } from '../hidden.ts';
import { checkLimit } from '../limits.ts';
import { Axis } from './axis.ts';
import { showsNothing } from './number-format.ts';
import { regionBlocks } from './regions.ts';

/** The filled cells of a sheet. Empty ones cost nothing, however many the file claims. */
export class Sheet {
  readonly rowAxis = new Axis();
  readonly columnAxis = new Axis();
  readonly #hidden: Hidden;
  readonly #rows = new Map<number, SheetCell[]>();
  /** The last row and column of each merged cell, by its first. */
  readonly #merged = new Map<string, readonly [number, number]>();
  #size = 0;

  constructor(hidden: Hidden) {
    this.#hidden = hidden;
  }

  /** `pattern` is the cell's number format. */
  set(row: number, column: number, content: CellContent, pattern?: string): void {
    if (typeof content === 'string' ? content.trim() === '' : content.length === 0) return;
    if (showsNothing(pattern) && this.#hidden.leavesOut('cells')) return;
    checkLimit('cells', ++this.#size);
    const cells = this.#rows.get(row);
    if (cells) cells.push(new SheetCell(column, content));
    else this.#rows.set(row, [new SheetCell(column, content)]);
  }

  merge(row: number, column: number, lastRow: number, lastColumn: number): void {
    if (lastRow > row || lastColumn > column) this.#merged.set(`${row} ${column}`, [lastRow, lastColumn]);
  }

  /** Makes a filled cell a link. */
  link(row: number, column: number, target: string | undefined): void {
    const cell = this.#rows.get(row)?.find((cell) => cell.column === column);
    if (cell && target) cell.content = textBlocks(plainText(cell.blocks), { link: target });
  }

  /** Its tables, and after them what is drawn over it, under its name. Nothing for an empty sheet. */
  blocks(name = '', drawings: readonly Block[] = [], isHidden = false): Block[] {
    if (isHidden && this.#hidden.leavesOut('sheets', this.#size + drawings.length > 0)) return [];
    const content = [...regionBlocks(this.#shownRows()), ...drawings];
    return content.length === 0 ? [] : [...asHeadings(2, textBlocks(name)), ...content];
  }

  /** What is hidden leaves no gap, which would part a table. A merged cell shows for as long as any part of it does. */
  #shownRows(): ReadonlyMap<number, SheetCell[]> {
    if (this.#hidden.isIncluded || !(this.rowAxis.hidesAny || this.columnAxis.hidesAny)) return this.#rows;
    const [rowAt, columnAt] = [this.rowAxis.counter(), this.columnAxis.counter()];
    const shown = new Map<number, SheetCell[]>();
    for (const [row, cells] of this.#rows) {
      const y = rowAt(row);
      const kept = shown.get(y) ?? [];
      for (const { column, content } of cells) {
        const [lastRow, lastColumn] = this.#merged.get(`${row} ${column}`) ?? [row, column];
        if (rowAt(lastRow + 1) === y) this.#hidden.leavesOut('rows');
        else if (columnAt(lastColumn + 1) === columnAt(column)) this.#hidden.leavesOut('columns');
        else kept.push(new SheetCell(columnAt(column), content));
      }
      if (kept.length > 0) shown.set(y, kept);
    }
    return shown;
  }
}

export function sharedString(strings: readonly Block[][], index: number): Block[] {
  const blocks = strings[index];
  if (!blocks) throw new Error(`The shared string ${index} is missing`);
  return blocks;
}
