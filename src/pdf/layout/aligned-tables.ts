import { countWhile, shareOf } from '../../document/collections.ts';
import type { Direction, Line } from '../../document/page.ts';
import { boxAround, coverOf, gapsOf, type Interval, lowerQuantile, startOf } from './geometry.ts';
import { isBareMarker } from './list-marker.ts';
import { type Row, splitLine } from './row.ts';
import { isNumeric, isRow, type Table } from './table.ts';
import { isVerse } from './verse.ts';

/** In ems. Cells that stand closer than `CELL_GAP` are told apart only by the columns of the other rows. */
const CELL_GAP = 0.9;
export const TIGHT_CELL_GAP = 0.45;
const MAX_ROW_GAP = 2.6;
const MAX_COLUMNS = 60;

/** Replaces each run of rows whose cells line up in columns by a table. */
export function withAlignedTables(rows: readonly Row[], direction: Direction): (Row | Table)[] {
  const items: (Row | Table)[] = [];
  for (let index = 0; index < rows.length; ) {
    const row = rows[index] as Row;
    if (cellCount(row) < 2) {
      items.push(row);
      index++;
      continue;
    }
    const { run, columns } = runFrom(rows, index);
    index += run.length;
    if (!isTable(run, columns)) {
      for (const one of run) items.push(one);
      continue;
    }
    const above = items.at(-1);
    if (above && isRow(above) && isNear(above, row) && headsColumns(above, columns)) run.unshift(items.pop() as Row);
    items.push({ box: boxAround(run), cells: cellsOf(run, finerColumns(run, columns), direction) });
  }
  return items;
}

function cellCount(row: Row): number {
  if (row.lines.length < 2 || row.monospace) return 1;
  return cellsIn(row).length;
}

/** A bullet or an item's number is no cell: it goes with the text after it. */
function spansOf({ words: [first, second] }: Row, parts: readonly Interval[]): readonly Interval[] {
  if (!first || !second || !isBareMarker(first.text)) return parts;
  return [...parts, { left: Math.min(first.left, second.left), right: Math.max(first.right, second.right) }];
}

const cellsIn = (row: Row): Interval[] =>
  coverOf(
    spansOf(
      row,
      row.lines.map(({ box }) => box),
    ),
    CELL_GAP * row.size,
  );

export const isNear = (above: Row, below: Row): boolean =>
  below.box.top - above.box.bottom < MAX_ROW_GAP * below.size && Math.abs(above.size - below.size) < 0.3 * below.size;

export const tightCellsIn = (row: Row): Interval[] => coverOf(row.words, TIGHT_CELL_GAP * row.size);

function headsColumns(row: Row, columns: readonly Interval[]): boolean {
  const cells = tightCellsIn(row);
  const headed = columns.filter((column) => cells.some((cell) => overlaps(cell, column)));
  return (
    headed.length >= Math.max(2, columns.length - 1) && coverOf([...columns, ...cells], 1).length === columns.length
  );
}

/**
 * Narrow cells run together into one line, and so do labels that are wider than what they label. A gap between words
 * that stays open in every row below the labels parts them.
 */
function finerColumns(run: readonly Row[], columns: readonly Interval[]): readonly Interval[] {
  const [labels, ...rows] = run as [Row, ...Row[]];
  if (rows.length < 2) return columns;
  const body = coverOf(
    rows.flatMap((row) => spansOf(row, row.words)),
    CELL_GAP * labels.size,
  );
  const unfilled = cellsIn(labels).filter((cell) => !body.some((column) => overlaps(cell, column)));
  return body.length + unfilled.length > columns.length ? coverOf([...body, ...unfilled], 0) : columns;
}

const overlaps = (a: Interval, b: Interval): boolean => a.left < b.right && a.right > b.left;

/** The rows from `start` that bridge none of the gaps between the columns so far. */
function runFrom(rows: readonly Row[], start: number): { run: Row[]; columns: Interval[] } {
  let columns = cellsIn(rows[start] as Row);
  let accepted = { end: start + 1, columns };
  for (let index = start + 1; index < rows.length && columns.length <= MAX_COLUMNS; index++) {
    const [above, row] = [rows[index - 1], rows[index]] as [Row, Row];
    if (!isNear(above, row)) break;
    const widen = (cells: Interval[]): Interval[] | undefined => {
      const wider = coverOf([...columns, ...cells], 1);
      const apart = new Set(columns.map(({ left }) => countWhile(wider, (column) => column.left <= left)));
      return apart.size === columns.length ? wider : undefined;
    };
    const cells = cellsIn(row);
    const wider = widen(cells) ?? widen(tightCellsIn(row));
    if (!wider) break;
    columns = wider;
    // A lone cell ends a table only as the wrapped end of the row above.
    const margin = Math.min(...columns.map((column) => startOf(column, row.direction)));
    const inset = startOf(row.box, row.direction) > margin + 2 * row.size;
    const wraps = accepted.end === index && inset && row.box.top - above.box.bottom < 0.6 * row.size;
    if (cells.length > 1 || wraps) accepted = { end: index + 1, columns };
    else if (!inset && index - accepted.end >= 2) break;
  }
  return { run: rows.slice(start, accepted.end), columns: accepted.columns };
}

export const WORD_OR_NUMBER = /\p{L}{3}|[\p{Lo}\p{Lu}]{2}|^[^\p{L}=]*\d[^\p{L}=]*$/u;

function isTable(run: readonly Row[], columns: readonly Interval[]): boolean {
  const full = run.filter((row) => cellCount(row) > 1);
  if (full.length < (columns.length > 2 ? 2 : 3) || full.length < run.length / 4) return false;
  const lines = full.flatMap((row) => row.lines);
  // The parts of a displayed formula line up too.
  if (shareOf(lines, (line) => WORD_OR_NUMBER.test(line.text)) < 0.6) return false;
  if (lines.length < 0.4 * full.length * columns.length) return false;
  // So do the numbered points of a diagram, with gaps.
  const fills = full.length === run.length && lines.length >= 0.9 * run.length * columns.length;
  if (!fills && lines.every((line) => line.text.length <= 3)) return false;
  return columns.length > 2 || !isVerse(lines, Math.max(...columns.map(({ left, right }) => right - left)));
}

export function cellsOf(run: readonly Row[], columns: readonly Interval[], direction: Direction): Line[][][] {
  const borders = gapsOf(columns).map(({ left, right }) => (left + right) / 2);
  const columnAt = (x: number): number => {
    const fromLeft = countWhile(borders, (border) => border <= x);
    return direction === 'rtl' ? columns.length - 1 - fromLeft : fromLeft;
  };
  const levels = run.map((row, index) => {
    const cells = columns.map((): Line[] => []);
    for (const whole of row.lines) {
      for (const { place, line } of splitLine(whole, (word) => columnAt((word.left + word.right) / 2)))
        cells[place]?.push(line);
    }
    const gap = (row.box.top - (run[index - 1]?.box.bottom ?? Number.NEGATIVE_INFINITY)) / row.size;
    return { cells, gap, keyed: cells[0]?.length !== 0 };
  });
  const rowGap = lowerQuantile(
    levels.slice(1).flatMap(({ gap, keyed }) => (keyed ? gap : [])),
    0.75,
  );

  // A level goes on with the row above if it stands closer than rows do, or only adds words to its later cells.
  const table: Line[][][] = [];
  for (const { cells, gap, keyed } of levels) {
    const above = table.at(-1);
    const wraps = (cell: Line[], column: number): boolean =>
      cell.length === 0 || (above?.[column]?.length !== 0 && !cell.some(isNumeric));
    const closer = gap < rowGap - 0.25;
    if (above && gap < 0.7 && (keyed ? closer && cells.every(wraps) : closer || cells.every(wraps))) {
      for (const [column, cell] of cells.entries()) above[column]?.push(...cell);
    } else table.push(cells);
  }
  return table;
}
