import type { Block } from '../../document/block.ts';
import { bestOf } from '../../document/collections.ts';
import { checkLimit } from '../limits.ts';
import { Flow } from './flow.ts';
import { type PlacedRow, tableOf } from './table.ts';

export interface RowFormat {
  readonly isHeader: boolean;
  /** The left edge of each cell, in any unit. */
  readonly edges: readonly number[];
}

interface Row extends RowFormat {
  readonly cells: readonly Block[][];
}

interface OpenTable {
  readonly rows: Row[];
  cells: Block[][];
  flow: Flow;
}

/** Rebuilds the tables of Word 97 and RTF, which store only paragraphs, each with its depth, and marks that end cells. */
export class TableStack {
  readonly #body: Flow;
  readonly #open: OpenTable[] = [];

  constructor(body: Flow) {
    this.#body = body;
  }

  /** Where a paragraph of this depth goes. It ends the tables that are deeper. */
  flowAt(depth: number): Flow {
    checkLimit('nesting', depth);
    while (this.#open.length > Math.max(depth, 0)) this.#close();
    while (this.#open.length < depth) this.#open.push({ rows: [], cells: [], flow: new Flow() });
    return this.#open.at(-1)?.flow ?? this.#body;
  }

  endCell(depth: number): void {
    const blocks = this.flowAt(depth).finish();
    const table = this.#open.at(-1);
    if (!table) return;
    table.cells.push(blocks);
    table.flow = new Flow();
  }

  endRow(depth: number, format: RowFormat): void {
    this.flowAt(depth);
    const table = this.#open.at(-1);
    table?.rows.push({ ...format, cells: table.cells.splice(0) });
  }

  finish(): Block[] {
    return this.flowAt(0).finish();
  }

  #close(): void {
    const table = this.#open.pop();
    if (!table) return;
    const rows = [...table.rows, { isHeader: false, edges: [], cells: table.cells }];
    (this.#open.at(-1)?.flow ?? this.#body).add([...tableOf(onGrid(rows)), ...table.flow.finish()]);
  }
}

/** A merged cell is just a wider one, so the row with most cells gives the columns and the others snap to them. */
function onGrid(rows: readonly Row[]): PlacedRow[] {
  const widest = bestOf(rows, ({ cells }) => cells.length) ?? { edges: [], cells: [] };
  return rows.map(({ isHeader, edges, cells }) => {
    let column = -1;
    const placed = cells.map((blocks, i) => {
      const distance = (to: number): number => Math.abs((widest.edges[to] ?? Number.NaN) - (edges[i] ?? Number.NaN));
      const last = widest.cells.length - cells.length + i;
      column++;
      while (column < last && distance(column + 1) < distance(column)) column++;
      return { column, blocks };
    });
    return { isHeader, cells: placed };
  });
}
