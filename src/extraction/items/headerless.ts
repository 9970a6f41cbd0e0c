import { heightOf } from '../../document/box.ts';
import { bestOf } from '../../document/collections.ts';
import { amountOf, isSame } from '../amounts.ts';
import { findAmounts } from '../fields/readers.ts';
import { type Cell, offsetOf, type Sheet } from '../sheet.ts';
import type { Header } from './header.ts';
import type { Track } from './tracks.ts';

/** A row of words that ends in an amount. */
interface PricedRow {
  readonly words: Cell;
  readonly figure: Cell;
  readonly amount: number;
}

/** Items are looked for this many amounts above their sum. */
const MAX_ITEMS = 200;
const MAX_SUMS = 200;
/** How far an item's amount may be out of line with the sum, in its heights. */
const MAX_OFFSET = 2;
/** A row with a total's label and no more words than this is a subtotal. */
const SUBTOTAL_TERMS = 2;

const isTotal = ({ labels }: Cell): boolean =>
  labels.some(({ meanings }) => meanings.has('total') || meanings.has('netTotal'));

function pricedRowsOf({ rows, conventions }: Sheet): PricedRow[] {
  return rows.flatMap(({ cells }) => {
    const isRtl = cells.some(({ direction }) => direction === 'rtl');
    const [words, figure] = (isRtl ? [cells.at(-1), cells[0]] : [cells[0], cells.at(-1)]) as [Cell, Cell];
    const [amount] = findAmounts(figure.text, conventions);
    const isPriced = words !== figure && amount?.start === 0 && amount.end === figure.text.length;
    return isPriced ? [{ words, figure, amount: amountOf(figure, conventions) }] : [];
  });
}

/** The row from which those above a total add up to it. `above` starts with the nearest. */
function firstItemOf(total: PricedRow, above: readonly PricedRow[]): PricedRow | undefined {
  let sum = 0;
  for (const row of above) {
    const { words, figure, amount } = row;
    if (offsetOf(figure.box, total.figure.box) > MAX_OFFSET * heightOf(figure.box)) break;
    if (isTotal(words) && words.terms.length <= SUBTOTAL_TERMS) break;
    sum += amount;
    // Two equal amounts are an item and its total only where a label says so.
    const mayBeChance = row === above[0] && !isTotal(total.words);
    if (sum !== 0 && isSame(sum, total.amount) && !mayBeChance) return row;
  }
  return undefined;
}

/** It takes up no row, and has the columns of the first item. */
function headerOver({ words, figure }: PricedRow, { rows }: Sheet): Header {
  const cells = rows[words.row]?.cells ?? [];
  const described = bestOf(cells, ({ text }) => text.replace(/\P{L}/gu, '').length);
  const tracks = cells.map(
    (cell): Track => ({
      box: cell.box,
      terms: [],
      heading: cell === figure ? 'amount' : cell === described ? 'description' : null,
      weight: 1,
    }),
  );
  return { first: words.row, last: words.row - 1, tracks };
}

/**
 * A header for items that have none, or one in an unknown language: rows of words that end in an amount, flush with
 * one another, and followed by their sum.
 */
export function headerlessTable(sheet: Sheet): Header | null {
  const priced = pricedRowsOf(sheet);
  for (const [at, total] of priced.slice(0, MAX_SUMS).entries()) {
    const first = firstItemOf(total, priced.slice(Math.max(0, at - MAX_ITEMS), at).reverse());
    if (first) return headerOver(first, sheet);
  }
  return null;
}
