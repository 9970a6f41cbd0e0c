import type { RowFormat, TableStack } from '../blocks/table-stack.ts';
import type { Control } from './groups.ts';

const newRow = (): { isHeader: boolean; edges: number[] } => ({ isHeader: false, edges: [0] });

/** Follows the control words that define and end table rows. A row's definition may come before its cells, after, or both. */
export class Rows {
  readonly #tables: TableStack;
  #outer = newRow();
  #nested = newRow();
  #cellCount = 0;
  /** A full row that a new definition has followed. Word repeats the definition before `\row`; LibreOffice may omit `\row`. */
  #unended: RowFormat | undefined;

  constructor(tables: TableStack) {
    this.#tables = tables;
  }

  /** More text is about to be placed, so a row that was left unended is over. */
  beforeText(): void {
    if (this.#unended) this.#endOuter(this.#unended);
  }

  endCell(depth: number): void {
    this.#tables.endCell(depth);
    if (depth === 1) this.#cellCount++;
  }

  /** `nestedDepth` is set inside the definition of a nested row. */
  apply({ word, value = 0 }: Control, nestedDepth?: number): void {
    const row = nestedDepth ? this.#nested : this.#outer;
    if (word === 'row') this.#endOuter(this.#outer);
    else if (word === 'nestrow') this.#tables.endRow(nestedDepth ?? 2, this.#nested);
    else if (word === 'trhdr') row.isHeader = true;
    else if (word === 'trleft') row.edges[0] = value;
    else if (word === 'cellx') row.edges.push(value);
    else if (word === 'trowd' && nestedDepth) this.#nested = newRow();
    else if (word === 'trowd') {
      if (this.#cellCount > 0 && this.#cellCount === row.edges.length - 1) this.#unended = row;
      this.#outer = newRow();
    }
  }

  #endOuter(format: RowFormat): void {
    this.#tables.endRow(1, format);
    [this.#cellCount, this.#unended] = [0, undefined];
  }
}
