import { shareOf } from '../../document/collections.ts';
import type { Direction } from '../../document/page.ts';
import { isNear, MIN_WORDY_SHARE, TIGHT_CELL_GAP, tightCellsIn, WORD_OR_NUMBER } from './aligned-tables.ts';
import { cellsOf } from './column-cells.ts';
import { boxAround, coverOf, type Interval } from './geometry.ts';
import { isBareMarker } from './list-marker.ts';
import type { Row } from './row.ts';
import { isRow, type Table } from './table.ts';

const MIN_COLUMNS = 3;
const MIN_ROWS = 3;
/** In points. */
const SAME_EDGE = 1;
const ITEM_NUMBER = /^\(?\w{1,4}[.)]$/;

/** Replaces by a table each run of rows whose cells stand hardly further apart than words, but keep strictly in line. */
export function withTightTables(items: readonly (Row | Table)[], direction: Direction): (Row | Table)[] {
  const result: (Row | Table)[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Row | Table;
    const found = mayHoldCells(item) && tightRunFrom(items, index);
    if (found) index += found.run.length - 1;
    result.push(found ? { box: boxAround(found.run), cells: cellsOf(found.run, found.columns, direction) } : item);
  }
  return result;
}

/** This is asked of every row of a book, so it builds nothing. */
function mayHoldCells(item: Row | Table | undefined): item is Row {
  if (!item || !isRow(item) || item.monospace) return false;
  const { words, size } = item;
  let cells = 1;
  for (let index = 1; index < words.length; index++) {
    const before = words[index - 1] as Interval;
    const word = words[index] as Interval;
    if (Math.max(word.left - before.right, before.left - word.right) >= TIGHT_CELL_GAP * size) cells++;
  }
  return cells >= MIN_COLUMNS;
}

function tightRunFrom(items: readonly (Row | Table)[], start: number): { run: Row[]; columns: Interval[] } | null {
  if (!mayHoldCells(items[start + 1])) return null;
  const run = [items[start] as Row];
  const cells = run.map(tightCellsIn);
  let columns = cells[0] as Interval[];
  for (
    let row = items[start + 1];
    mayHoldCells(row) && isNear(run.at(-1) as Row, row);
    row = items[start + run.length]
  ) {
    const own = tightCellsIn(row);
    const wider = coverOf([...columns, ...own], (TIGHT_CELL_GAP * row.size) / 2);
    if (own.length !== columns.length || wider.length !== columns.length) break;
    columns = wider;
    run.push(row);
    cells.push(own);
  }
  if (run.length < MIN_ROWS || columns.length < MIN_COLUMNS) return null;
  // Items of a list, lines that begin alike and the parts of a displayed formula line up too.
  const openings = run.map((row) => row.words[0]?.text ?? '');
  const words = run.flatMap((row) => row.words);
  if (new Set(openings).size === 1 || openings.every((text) => isBareMarker(text) || ITEM_NUMBER.test(text)))
    return null;
  if (shareOf(words, ({ text }) => WORD_OR_NUMBER.test(text)) < MIN_WORDY_SHARE) return null;
  return columns.every((_, column) => keepInLine(cells.slice(1).map((row) => row[column] as Interval)))
    ? { run, columns }
    : null;
}

/** The wide spaces of justified text fall under one another now and then, but not this exactly. */
function keepInLine(cells: readonly Interval[]): boolean {
  const agreeOn = (edgeOf: (cell: Interval) => number): boolean =>
    cells.every((cell) => Math.abs(edgeOf(cell) - edgeOf(cells[0] as Interval)) < SAME_EDGE);
  return (
    agreeOn(({ left }) => left) || agreeOn(({ right }) => right) || agreeOn(({ left, right }) => (left + right) / 2)
  );
}
