import type { Box } from '../../document/box.ts';
import { shareOf } from '../../document/collections.ts';
import type { Line } from '../../document/page.ts';
import type { Row } from './row.ts';

export type Cell = readonly Line[];

/** A table as found on the page. Its columns are in reading order. */
export interface Table {
  readonly box: Box;
  readonly cells: readonly (readonly Cell[])[];
}

export const isRow = (item: Row | Table): item is Row => 'words' in item;

const NUMERIC = /^[^\p{L}]*\d[^\p{L}]*$/u;
const MAX_HEADER_LETTERS = 40;

export const isNumeric = (line: Line): boolean => NUMERIC.test(line.text);

/** The first row is a header if it is set apart from the second, or labels three columns or more with words. */
export function hasHeader({ cells }: Table): boolean {
  const [first = [], second = []] = cells;
  const [top, next] = [first.flat(), second.flat()];
  if (top.every((line) => line.bold) && !next.every((line) => line.bold)) return true;
  if (top.every((line) => next.every((other) => other.colour !== line.colour))) return true;
  const isLabel = (cell: Cell): boolean => cell.reduce((sum, line) => sum + line.text.length, 0) <= MAX_HEADER_LETTERS;
  if (!first.every(isLabel) || top.some(isNumeric) || top.every(({ text }) => /^\p{Ll}/u.test(text))) return false;
  return first.length > 2 || shareOf(next, isNumeric) > 0 || !top.some((line) => line.text.endsWith(':'));
}
