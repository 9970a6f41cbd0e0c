import { countWhile, shareOf } from '../../document/collections.ts';
import type { Direction } from '../../document/page.ts';
import { cellsOf } from './column-cells.ts';
import { boxAround, coverOf, type Interval, startOf } from './geometry.ts';
import { isBareMarker } from './list-marker.ts';
import type { Row } from './row.ts';
import { isRow, type Table } from './table.ts';
import { isVerse } from './verse.ts';

/** In ems. Cells that stand closer than `CELL_GAP` are told apart only by the columns of the other rows. */
const CELL_GAP = 0.9;
export const TIGHT_CELL_GAP = 0.45;
const MAX_ROW_GAP = 2.6;
const MAX_COLUMNS = 60;
/** The share by which the sizes of a table's rows may differ. */
const SIZE_TOLERANCE = 0.3;
/** In ems: the wrapped end of a cell stands this far in from the margin, and this close under its row. */
const WRAPPED = { inset: 2, gap: 0.6 };
/** The shares of a table's cells that hold a word or a number, that are filled at all, and that fill it throughout. */
export const MIN_WORDY_SHARE = 0.6;
const FILLED = { least: 0.4, throughout: 0.9 };
/** In characters. */
const MAX_POINT_LABEL = 3;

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
  below.box.top - above.box.bottom < MAX_ROW_GAP * below.size &&
  Math.abs(above.size - below.size) < SIZE_TOLERANCE * below.size;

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
    const inset = startOf(row.box, row.direction) > margin + WRAPPED.inset * row.size;
    const wraps = accepted.end === index && inset && row.box.top - above.box.bottom < WRAPPED.gap * row.size;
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
  if (shareOf(lines, (line) => WORD_OR_NUMBER.test(line.text)) < MIN_WORDY_SHARE) return false;
  if (lines.length < FILLED.least * full.length * columns.length) return false;
  // So do the numbered points of a diagram, with gaps.
  const fills = full.length === run.length && lines.length >= FILLED.throughout * run.length * columns.length;
  if (!fills && lines.every((line) => line.text.length <= MAX_POINT_LABEL)) return false;
  return columns.length > 2 || !isVerse(lines, Math.max(...columns.map(({ left, right }) => right - left)));
}
