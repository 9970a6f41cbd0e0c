import { bestOf } from '../../document/collections.ts';
import type { Field } from '../../document/language/fields/field-vocabulary.ts';
import { amountOf, isSame, sumOf } from '../amounts.ts';
import { type Cell, type Sheet, snippetOf } from '../sheet.ts';
import { findCurrencies } from '../values/currencies.ts';
import { type Candidate, valuesOfConcepts } from './labelled-values.ts';
import { cellsAfter, cellUnder } from './neighbours.ts';
import { findAmounts, readAmount } from './readers.ts';

export interface Amount extends Candidate {
  /** NaN where it is ambiguous. */
  readonly amount: number;
}

/** What a score keeps for one of several amounts under a heading, and for a bare whole number, as in "Net 30". */
const ONE_OF_SEVERAL = 0.5;
const BARE = 0.7;
const MAX_RUN = 12;

export const withAmount = (sheet: Sheet, candidate: Candidate): Amount => ({
  ...candidate,
  amount: amountOf(candidate, sheet.conventions),
});

/** It holds amounts, and no words. */
function isFigures({ conventions }: Sheet, { text }: Cell): boolean {
  const amounts = findAmounts(text, conventions);
  return amounts.length > 0 && !/\p{L}{4}/u.test(text.slice(0, amounts[0]?.start) + text.slice(amounts.at(-1)?.end));
}

/** The amounts of another cell, as values of the same label. */
const amountsIn = (sheet: Sheet, cell: Cell, like: Amount): Amount[] =>
  findAmounts(cell.text, sheet.conventions).map(({ start, end }) =>
    withAmount(sheet, { ...like, ...snippetOf(cell, start, end), cell, end }),
  );

/** Under a heading of a table of tax rates, the document's amount is the sum that ends the column. */
function footOfColumn(sheet: Sheet, first: Amount): Amount {
  const run = [first];
  for (let last = first; run.length < MAX_RUN; run.push(last)) {
    const cell = cellUnder(sheet, last.cell, last);
    const figures = sheet.rows[cell?.row ?? -1]?.cells.filter((each) => isFigures(sheet, each)) ?? [];
    const next = cell && figures.includes(cell) && figures.length > 1 && amountsIn(sheet, cell, first).at(-1);
    if (!next) break;
    if (isSame(next.amount, sumOf(run.map(({ amount }) => amount)))) return next;
    last = next;
  }
  return run.length > 1 ? { ...first, score: first.score * ONE_OF_SEVERAL } : first;
}

/** The amounts from one to the end of its row, or to the next words. */
function restOfRow(sheet: Sheet, first: Amount): Amount[] {
  const after = cellsAfter(sheet, first.cell);
  const stop = after.findIndex(({ text }) => /\p{L}{4}/u.test(text));
  const own = amountsIn(sheet, first.cell, first).filter(
    ({ end }) => end > first.end && !/\p{L}{4}|:/u.test(first.cell.text.slice(first.end, end)),
  );
  return [
    first,
    ...own,
    ...after.slice(0, stop < 0 ? undefined : stop).flatMap((cell) => amountsIn(sheet, cell, first)),
  ];
}

/** In "Total | 100.00 | 20.00 | 120.00" the total is the greatest; in "VAT 20% of 100.00 | 20.00" the tax is the last. */
function settled(sheet: Sheet, first: Amount, field: Field): Amount {
  if (first.place === 'under') return footOfColumn(sheet, first);
  const row = restOfRow(sheet, first);
  const isSum = field === 'total' || field === 'amountDue';
  return (isSum ? bestOf(row.toReversed(), ({ amount }) => Math.abs(amount)) : row.at(-1)) ?? first;
}

/** The amounts that a field's labels give, outside the rows of the line items. */
export function labelledAmounts(sheet: Sheet, field: Field, itemRows: ReadonlySet<number>): Amount[] {
  const found = valuesOfConcepts(
    sheet,
    (concept, weight, cell) => (concept === field && !itemRows.has(cell.row) ? weight : 0),
    readAmount,
  )
    .filter(({ cell, place }) => place === 'inline' || isFigures(sheet, cell))
    .map((candidate) => withAmount(sheet, candidate));
  // A label with an amount beside it does not also head the amount below.
  const answered = new Set(found.flatMap(({ labelCell, place }) => (place === 'beside' ? [labelCell] : [])));
  const isBare = ({ text }: Amount): boolean =>
    !/[.,٫]/.test(text) && findCurrencies(text, sheet.conventions).length === 0;
  return found
    .filter(({ labelCell, place }) => place !== 'under' || !answered.has(labelCell))
    .map((amount) => settled(sheet, amount, field))
    .map((amount) =>
      isBare(amount) && sheet.conventions.decimalMark ? { ...amount, score: amount.score * BARE } : amount,
    );
}
