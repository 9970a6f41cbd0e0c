import { heightOf } from '../../document/box.ts';
import { bestOf } from '../../document/collections.ts';
import { amountOf, isSame } from '../amounts.ts';
import { findAmounts } from '../fields/readers.ts';
import type { Cell, Sheet } from '../sheet.ts';
import type { Header } from './header.ts';
import type { Track } from './tracks.ts';

/** Items are looked for this many amounts above their sum. */
const MAX_ITEMS = 200;
const MAX_SUMS = 200;

/**
 * A header for items that have none, or one in an unknown language: rows of words that end in an amount, flush with
 * one another, and followed by their sum.
 */
export function headerlessTable({ rows, conventions }: Sheet): Header | null {
  const priced = rows.flatMap(({ cells }) => {
    const isRtl = cells.some(({ direction }) => direction === 'rtl');
    const [words, figure] = (isRtl ? [cells.at(-1), cells[0]] : [cells[0], cells.at(-1)]) as [Cell, Cell];
    const [amount] = findAmounts(figure.text, conventions);
    const isPriced = words !== figure && amount?.start === 0 && amount.end === figure.text.length;
    return isPriced ? [{ words, figure, amount: amountOf(figure, conventions) }] : [];
  });
  for (const [end, total] of priced.slice(0, MAX_SUMS).entries()) {
    let sum = 0;
    for (const [count, { words, figure, amount }] of priced
      .slice(Math.max(0, end - MAX_ITEMS), end)
      .reverse()
      .entries()) {
      const offset = Math.min(
        Math.abs(figure.box.right - total.figure.box.right),
        Math.abs(figure.box.left - total.figure.box.left),
      );
      if (offset > 2 * heightOf(figure.box)) break;
      sum += amount;
      const isTotal = (cell: Cell): boolean =>
        cell.labels.some(({ meanings }) => meanings.has('total') || meanings.has('netTotal'));
      if (isTotal(words) && words.terms.length <= 2) break;
      if (sum === 0 || !isSame(sum, total.amount) || (count === 0 && !isTotal(total.words))) continue;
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
  }
  return null;
}
