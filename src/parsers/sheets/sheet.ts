import type { Block } from '../../document/block.ts';
import { asHeadings } from '../blocks/flow.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { type PlacedCell, tableOf } from '../blocks/table.ts';
import { checkLimit } from '../limits.ts';

type Row = PlacedCell[];

/** Rows that belong together, with the columns that they reach. */
interface Region {
  readonly rows: Row[];
  left: number;
  right: number;
}

/** The filled cells of a sheet. Empty ones cost nothing, however many the file claims. */
export class Sheet {
  readonly #rows = new Map<number, Row>();
  #size = 0;

  /** Cells of a row come from left to right. */
  set(row: number, column: number, blocks: readonly Block[]): void {
    if (blocks.length === 0) return;
    checkLimit('cells', ++this.#size);
    const cells = this.#rows.get(row);
    if (cells) cells.push({ column, blocks });
    else this.#rows.set(row, [{ column, blocks }]);
  }

  /** Makes a filled cell a link. */
  link(row: number, column: number, target: string): void {
    const cells = this.#rows.get(row) ?? [];
    const at = cells.findIndex((cell) => cell.column === column);
    const [block] = cells[at]?.blocks ?? [];
    if (block?.type !== 'paragraph') return;
    cells[at] = { column, blocks: textBlocks(block.inlines.map(({ text }) => text).join(''), { link: target }) };
  }

  /** Its tables, and after them what is drawn over it, under its name. Nothing for an empty sheet. */
  blocks(name = '', drawings: readonly Block[] = []): Block[] {
    const content = [...this.#regions().flatMap(regionBlocks), ...drawings];
    return content.length === 0 ? [] : [...asHeadings(2, textBlocks(name)), ...content];
  }

  /** Blank rows start a new table only where the rows after them use other columns: within a table they are spacing. */
  #regions(): Region[] {
    const bands: Region[] = [];
    for (const y of Float64Array.from(this.#rows.keys()).sort()) {
      const row = this.#rows.get(y) ?? [];
      const [left, right] = [row[0]?.column ?? 0, row.at(-1)?.column ?? 0];
      const band = bands.at(-1);
      if (band && this.#rows.has(y - 1)) extend(band, { rows: [row], left, right });
      else bands.push({ rows: [row], left, right });
    }
    const regions: Region[] = [];
    for (const band of bands) {
      const last = regions.at(-1);
      if (last && continues(last, band)) extend(last, band);
      else regions.push(band);
    }
    return regions;
  }
}

function extend(region: Region, { rows, left, right }: Region): void {
  for (const row of rows) region.rows.push(row);
  region.left = Math.min(region.left, left);
  region.right = Math.max(region.right, right);
}

/** One cell alone between blank rows is a title or a note, unless the table is one column wide. */
function continues(table: Region, band: Region): boolean {
  const hasTitle = band.rows[0]?.length === 1 && table.right > table.left;
  return !hasTitle && band.left >= table.left && band.right <= table.right;
}

/** Lone cells above the first row that has several are titles, and that row is the header. */
function regionBlocks({ rows, left, right }: Region): Block[] {
  const isTitle = (row: Row): boolean => row.length === 1 && (row[0]?.column === left || right - left > 1);
  const start = Math.max(
    rows.findIndex((row) => !isTitle(row)),
    0,
  );
  const titles = rows.slice(0, start).flatMap(([cell]) => cell?.blocks ?? []);
  return [...titles, ...tableOf(rows.slice(start).map((cells, i) => ({ isHeader: i === 0, cells })))];
}
