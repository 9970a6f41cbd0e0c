import { centreX, centreY, heightOf } from '../../document/box.ts';
import { countWhile, flatMap, shareOf } from '../../document/collections.ts';
import type { Direction, Line, Page } from '../../document/page.ts';
import { boxAround } from './geometry.ts';
import { type Grid, gridsOf, SNAP, type Stroke } from './grids.ts';
import { rowsOf, splitLine } from './row.ts';
import { type Cell, isNumeric, type Table } from './table.ts';

export interface RuledTable extends Table {
  /** The page's own lines that it took. */
  readonly lines: readonly Line[];
}

const MAX_GRIDS = 60;
/** A grid that runs through more of its lines than this is squared paper, or a graph's. */
const MAX_STRUCK = 0.2;
/** The labels of a chart or diagram fill less of its grid than this. */
const MIN_FILLED = 0.3;
/** With so many rows of several cells, a grid is a table however empty. */
const SURE_ROWS = 5;
/** A cell taller than this share of the page is the page's frame. */
const MAX_CELL_HEIGHT = 0.6;
/** A stroke that runs down this share of a grid rules a whole column. */
const FULL_HEIGHT = 0.8;
/** In points. */
const MIN_EMPTY_WIDTH = 20;
/** In points: a stroke nearer to a grid's side is its border. */
const BORDER = 8;
const MAX_PROMPT_LINES = 4;

/** The tables that ruling lines draw around the given lines of a page. */
export function ruledTables(page: Page, lines: readonly Line[], direction: Direction): RuledTable[] {
  const tables: RuledTable[] = [];
  const taken = new Set<Line>();
  const grids = gridsOf(page.rules).filter(({ box, down }) =>
    down.some(({ at }) => at > box.left + BORDER && at < box.right - BORDER),
  );
  for (const grid of grids.slice(-MAX_GRIDS)) {
    const { left, top, right, bottom } = grid.box;
    const inside = lines.filter(({ box }) => {
      const [x, y] = [centreX(box), centreY(box)];
      return x > left && x < right && y > top && y < bottom;
    });
    // A grid around a table is a frame.
    if (inside.length < 2 || inside.some((line) => taken.has(line))) continue;
    if (shareOf(inside, (line) => isStruck(line, grid)) > MAX_STRUCK) continue;
    const cells = cellsOf(grid, inside);
    if (!isTable(cells, page) && !isToFillIn(cells)) continue;
    const rows = flatMap(cells, (row) => unruledRows(row, direction));
    tables.push({
      box: grid.box,
      lines: inside,
      cells: direction === 'rtl' ? rows.map((row) => row.toReversed()) : rows,
    });
    for (const line of inside) taken.add(line);
  }
  return tables;
}

/** Whether a stroke runs through one of a line's words. */
function isStruck({ box, words }: Line, { down }: Grid): boolean {
  const y = centreY(box);
  return words.some(({ left, right }) => edgeBefore(down, right - SNAP, y, Number.NEGATIVE_INFINITY) > left + SNAP);
}

/** The place of the nearest stroke before a point that passes it, so that merged cells come out as one. */
function edgeBefore(strokes: readonly Stroke[], at: number, along: number, outer: number): number {
  for (let index = countWhile(strokes, (stroke) => stroke.at < at) - 1; index >= 0; index--) {
    const stroke = strokes[index] as Stroke;
    if (stroke.from <= along && along <= stroke.to) return stroke.at - outer > 2 * SNAP ? stroke.at : outer;
  }
  return outer;
}

/** The left edges of the columns that are ruled from top to bottom and wide enough to write in. */
function fullColumns({ box, across, down }: Grid): number[] {
  const inner = down.filter(({ at, from, to }) => at - box.left > 2 * SNAP && to - from > FULL_HEIGHT * heightOf(box));
  const edges = [box.left, ...inner.map(({ at }) => at)];
  const isRuled = (left: number, right: number): boolean =>
    right - left >= MIN_EMPTY_WIDTH &&
    across.filter(({ from, to }) => from <= left + SNAP && to >= right - SNAP).length > 2;
  return edges.filter((left, index) => isRuled(left, edges[index + 1] ?? box.right));
}

/** The lines by row and column, from the left. Of the rows and columns with no text, only full columns are kept. */
function cellsOf(grid: Grid, lines: readonly Line[]): Cell[][] {
  const { box, across, down } = grid;
  const placed = flatMap(lines, (whole) => {
    const y = centreY(whole.box);
    return splitLine(whole, (word) => edgeBefore(down, (word.left + word.right) / 2, y, box.left)).map(
      ({ place, line }) => ({ line, x: place, y: edgeBefore(across, y, centreX(line.box), box.top) }),
    );
  });
  const indexes = (edges: number[]): Map<number, number> =>
    new Map([...new Set(edges)].sort((a, b) => a - b).map((edge, index) => [edge, index]));
  const rows = indexes(placed.map(({ y }) => y));
  const filled = placed.map(({ x }) => x);
  // A chart has many columns, and labels in few of them.
  const ruled = fullColumns(grid);
  const columns = indexes(ruled.length <= 2 * new Set(filled).size + 1 ? [...filled, ...ruled] : filled);
  const cells = Array.from(rows, () => Array.from(columns, (): Line[] => []));
  for (const { line, x, y } of placed) cells[rows.get(y) ?? 0]?.[columns.get(x) ?? 0]?.push(line);
  return cells;
}

function isTable(cells: readonly Cell[][], page: Page): boolean {
  const filled = cells.flat().filter((cell) => cell.length > 0);
  const width = cells[0]?.filter((_, column) => cells.some((row) => row[column]?.length)).length ?? 0;
  const fullRows = cells.filter((row) => row.filter((cell) => cell.length > 0).length > 1).length;
  if (fullRows === 0 || (cells.length < 2 && width < 3)) return false;
  if (filled.length < MIN_FILLED * width * cells.length && fullRows < SURE_ROWS) return false;
  return fullRows > 1 || filled.every((cell) => heightOf(boxAround(cell)) < MAX_CELL_HEIGHT * page.height);
}

/** An exercise's prompts, one to a row, beside columns that are left for the answers. */
function isToFillIn(cells: readonly Cell[][]): boolean {
  const isPrompt = ({ length }: Cell = []): boolean => length > 0 && length <= MAX_PROMPT_LINES;
  return cells.length > 2 && [0, -1].some((side) => cells.every((row) => row.length > 1 && isPrompt(row.at(side))));
}

/** Tables of figures often rule only every few rows. Then each line of numbers is a row. */
function unruledRows(row: readonly Cell[], direction: Direction): (readonly Cell[])[] {
  const stacked = row.filter((cell) => cell.length > 1 && shareOf(cell, isNumeric) === 1);
  if (stacked.length < 2) return [row];
  const columnOf = new Map(row.flatMap((cell, column) => cell.map((line) => [line, column] as const)));
  const levels = rowsOf(row.flat(), direction);
  if (levels.filter(({ lines }) => lines.filter(isNumeric).length > 1).length < 2) return [row];
  const rows: Line[][][] = [];
  for (const { lines } of levels) {
    if (rows.length === 0 || lines.filter(isNumeric).length > 1) rows.push(row.map(() => []));
    for (const line of lines) rows.at(-1)?.[columnOf.get(line) ?? 0]?.push(line);
  }
  return rows;
}
