import { heightOf, overlapX } from '../../document/box.ts';
import { bestOf } from '../../document/collections.ts';
import { startOf } from '../../pdf/layout/geometry.ts';
import { type Cell, type Sheet, type Snippet, sharedHeight } from '../sheet.ts';

/** A label and its value may be set in different sizes, and so fall into neighbouring rows. */
const BESIDE = 0.35;
const ROWS_BESIDE = 2;
const ROWS_BELOW = 5;
/** The widest gap under a label, in its own heights. */
const MAX_DROP = 4;

const cellsNear = ({ rows }: Sheet, cell: Cell, from: number, to: number): Cell[] =>
  rows
    .slice(Math.max(0, cell.row + from), cell.row + to + 1)
    .flatMap((row) => (row.page.number === cell.page ? row.cells : []));

/** The cells that follow one on its line, nearest first: to its left, in Arabic. */
export function cellsAfter(sheet: Sheet, cell: Cell): Cell[] {
  const placeOf = ({ box }: Cell): number => startOf(box, cell.direction);
  return cellsNear(sheet, cell, -ROWS_BESIDE, ROWS_BESIDE)
    .filter((other) => placeOf(other) > placeOf(cell) && overlapX(other.box, cell.box) < 1)
    .filter((other) => sharedHeight(other.box, cell.box) >= BESIDE)
    .sort((a, b) => placeOf(a) - placeOf(b));
}

/** The cell next under some of a cell's text. A number may be flush right under a label that is flush left. */
export function cellUnder(sheet: Sheet, cell: Cell, { box }: Snippet): Cell | undefined {
  const near = cellsNear(sheet, cell, 1, ROWS_BELOW).filter(
    (other) => sharedHeight(other.box, box) < BESIDE && other.box.top - box.bottom < MAX_DROP * heightOf(box),
  );
  const under = near.filter((other) => overlapX(other.box, box) > 0);
  const nearest = under.filter(({ row }) => row === under[0]?.row);
  if (nearest.length > 0) return bestOf(nearest, (other) => overlapX(other.box, box));
  const [next] = cellsAfter(sheet, cell);
  return (
    next && near.find((other) => other.box.left > box.left && (other.words[0] ?? other.box).right <= next.box.left)
  );
}
