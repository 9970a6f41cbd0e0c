import type { Block } from '../../document/block.ts';
import { type PlacedCell, tableOf } from '../blocks/table.ts';

/** A row's filled cells. */
type Row = PlacedCell[];

/** Rows that belong together, with the columns that they reach. */
interface Region {
  readonly rows: Row[];
  left: number;
  right: number;
}

/** A few cells in one column, beside other content, are titles or notes rather than a table. */
const MOST_TITLE_LINES = 4;

/** The tables, titles and notes that a sheet's rows make up. */
export function regionBlocks(rows: ReadonlyMap<number, Row>): Block[] {
  const bands: Region[] = [];
  for (const y of Float64Array.from(rows.keys()).sort()) {
    if (!rows.has(y - 1)) bands.push(emptyRegion());
    extend(bands.at(-1), inOrder(rows.get(y) ?? []));
  }
  const regions: Region[] = [];
  for (const band of bands.flatMap(sideBySide)) {
    const last = regions.at(-1);
    if (last && continues(last, band)) for (const row of band.rows) extend(last, row);
    else regions.push(band);
  }
  const isProse = ({ rows, left, right }: Region): boolean =>
    left === right && rows.length <= MOST_TITLE_LINES && regions.length > 1;
  return regions.flatMap((region) => (isProse(region) ? cellBlocks(region.rows) : titledTable(region)));
}

const cellBlocks = (rows: readonly Row[]): Block[] => rows.flat().flatMap(({ blocks }) => blocks);

const inOrder = (row: Row): Row =>
  row.some((cell, i) => cell.column < (row[i - 1]?.column ?? 0)) ? row.sort((a, b) => a.column - b.column) : row;

const emptyRegion = (): Region => ({ rows: [], left: Number.POSITIVE_INFINITY, right: 0 });

function extend(region: Region | undefined, row: Row): void {
  if (!region || row.length === 0) return;
  region.rows.push(row);
  region.left = Math.min(region.left, row[0]?.column ?? 0);
  region.right = Math.max(region.right, row.at(-1)?.column ?? 0);
}

/** A blank column is often only spacing. It parts two tables where both sides have full rows and one starts well above the other. */
function sideBySide(band: Region): Region[] {
  if (band.rows[0]?.length === band.right - band.left + 1) return [band];
  const used = new Set<number>();
  for (const row of band.rows) for (const { column } of row) used.add(column);
  const gap = [...used].find((column) => used.has(column - 1) && !used.has(column + 1) && column < band.right);
  if (gap === undefined) return [band];
  const [left, right] = [emptyRegion(), emptyRegion()];
  for (const row of band.rows) {
    const before = row.filter(({ column }) => column <= gap);
    extend(left, before);
    extend(right, row.slice(before.length));
  }
  const isFull = ({ rows, left, right }: Region): boolean =>
    right > left && rows.filter((row) => row.length > right - left).length > 1;
  const startsApart = band.rows
    .slice(0, 2)
    .every((row) => row.length > 1 && ((row[0]?.column ?? 0) > gap || (row.at(-1)?.column ?? 0) <= gap));
  return startsApart && isFull(left) && isFull(right) ? [left, right] : [band];
}

/**
 * Blank rows within a table are spacing. What follows them is something else where it reaches other columns, or opens
 * with one cell alone: a title or a note.
 */
function continues(table: Region, band: Region): boolean {
  const hasTitle = band.rows[0]?.length === 1 && table.right > table.left;
  return !hasTitle && band.left >= table.left && band.right <= table.right;
}

/** Lone cells above the first row that has several are titles, and that row is the header. */
function titledTable({ rows, left, right }: Region): Block[] {
  const isTitle = (row: Row): boolean => row.length === 1 && (row[0]?.column === left || right - left > 1);
  const start = Math.max(
    rows.findIndex((row) => !isTitle(row)),
    0,
  );
  return [
    ...cellBlocks(rows.slice(0, start)),
    ...tableOf(rows.slice(start).map((cells, i) => ({ isHeader: i === 0, cells }))),
  ];
}
