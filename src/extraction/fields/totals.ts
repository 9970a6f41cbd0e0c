import type { Field } from '../../document/language/fields/field-vocabulary.ts';
import { amountOf, isSame, sumOf } from '../amounts.ts';
import type { ItemTable } from '../items/item-table.ts';
import { type Cell, type Sheet, snippetOf } from '../sheet.ts';
import { type Candidate, unlabelled, valuesOfConcepts } from './labelled-values.ts';
import { cellsAfter, cellUnder } from './neighbours.ts';
import { findAmounts, readAmount } from './readers.ts';

export interface Amount extends Candidate {
  readonly amount: number;
}

export type Totals = Readonly<
  Record<'total' | 'netTotal' | 'tax' | 'amountDue' | 'discount' | 'charge', readonly Amount[]>
>;

/** What is due is the total unless something has been paid. */
const DUE_AS_TOTAL = 0.8;
const UNLABELLED_SUM = 0.55;
const NET_AS_TOTAL = 0.4;
/** What arithmetic adds to a total's score, and what a total keeps that turns out to be a part of another. */
const ADDS_UP = 0.25;
const IS_PART = 0.5;
const CREDIBLE = 0.3;
/** Arithmetic is tried on this many of each sort, the last ones: totals close a document. */
const MAX_AMOUNTS = 24;

const isFigure = (cell: Cell, sheet: Sheet): boolean => {
  const amounts = findAmounts(cell.text, sheet.conventions);
  return (
    amounts.length > 0 &&
    !/\p{L}{4}/u.test(cell.text.slice(0, amounts[0]?.start) + cell.text.slice(amounts.at(-1)?.end))
  );
};

/** A row of totals ends with the greatest: "Total | 100.00 | 20.00 | 120.00". A column of them ends with their sum. */
function lastOfRun(sheet: Sheet, first: Amount): Amount[] {
  const as = (cell: Cell, score = first.score): Amount[] =>
    findAmounts(cell.text, sheet.conventions)
      .slice(-1)
      .map(({ start, end }) => snippetOf(cell, start, end))
      .map((snippet) => ({ ...first, ...snippet, cell, score, amount: amountOf(snippet, sheet.conventions) }));
  if (first.place === 'under') {
    const run = [first];
    for (let last = first; run.length < MAX_AMOUNTS; ) {
      const cell = cellUnder(sheet, last.cell, last);
      const [next] = cell && isFigure(cell, sheet) ? as(cell) : [];
      if (!next) break;
      if (isSame(next.amount, sumOf(run.map(({ amount }) => amount)))) return [next];
      run.push(next);
      last = next;
    }
    return run.length > 1 ? [{ ...first, score: first.score * IS_PART }] : [first];
  }
  const after = cellsAfter(sheet, first.cell);
  const end = after.findIndex((cell) => !isFigure(cell, sheet));
  const run = [first, ...after.slice(0, end < 0 ? undefined : end).flatMap((cell) => as(cell))];
  return [run.reduce((most, next) => (Math.abs(next.amount) > Math.abs(most.amount) ? next : most))];
}

function amountsOf(sheet: Sheet, field: Field, table: ItemTable | null): Amount[] {
  const weigh = (concept: string, weight: number, cell: Cell): number =>
    concept === field && !table?.rows.has(cell.row) ? weight : 0;
  const found = valuesOfConcepts(sheet, weigh, readAmount)
    .filter(({ cell, place }) => place === 'inline' || isFigure(cell, sheet))
    .map((candidate) => ({ ...candidate, amount: amountOf(candidate, sheet.conventions) }));
  // A label with an amount beside it does not also head the amount below.
  const beside = new Set(found.flatMap(({ labelCell, place }) => (place === 'beside' ? [labelCell] : [])));
  return found
    .filter(({ labelCell, place }) => place !== 'under' || !beside.has(labelCell))
    .flatMap((amount) =>
      field === 'tax' && amount.place !== 'under' ? lastBeside(sheet, amount) : lastOfRun(sheet, amount),
    );
}

/** A tax line may give its base first: "VAT 20% of 100.00 | 20.00". */
function lastBeside(sheet: Sheet, first: Amount): Amount[] {
  const cell = cellsAfter(sheet, first.cell).findLast((other) => isFigure(other, sheet));
  const stretch = cell && findAmounts(cell.text, sheet.conventions).at(-1);
  const snippet = cell && stretch && snippetOf(cell, stretch.start, stretch.end);
  return [cell && snippet ? { ...first, ...snippet, cell, amount: amountOf(snippet, sheet.conventions) } : first];
}

const scaled = (amounts: readonly Amount[], factor: number): Amount[] =>
  amounts.map((amount) => ({ ...amount, score: amount.score * factor }));

const credible = (amounts: readonly Amount[]): number[] =>
  amounts.flatMap(({ score, amount }) => (score >= CREDIBLE && amount ? [Math.abs(amount)] : [])).slice(-MAX_AMOUNTS);

/** The amounts at the foot of a document. "Total" may be before tax or after it; arithmetic tells which. */
export function totalsOf(sheet: Sheet, table: ItemTable | null): Totals {
  const [total, netTotal, tax, amountDue, discount, charge, paid] = (
    ['total', 'netTotal', 'tax', 'amountDue', 'discount', 'charge', 'paid'] as const
  ).map((field) => amountsOf(sheet, field, table)) as [
    Amount[],
    Amount[],
    Amount[],
    Amount[],
    Amount[],
    Amount[],
    Amount[],
  ];
  const sums = (table?.sums ?? []).map((sum) => ({
    ...unlabelled(sum.cell, { start: 0, end: sum.cell.text.length }, UNLABELLED_SUM),
    ...sum,
    amount: amountOf(sum, sheet.conventions),
  }));
  const taxes = credible(tax);
  const gross = [
    ...total,
    ...scaled(amountDue, DUE_AS_TOTAL),
    ...sums,
    ...scaled(netTotal, taxes.length > 0 ? 0 : NET_AS_TOTAL),
  ];
  const [charges, discounts] = [sumOf(credible(charge)), sumOf(credible(discount))];
  const additions = [...taxes, sumOf(taxes), sumOf([...new Set(taxes)]), 0]
    .flatMap((added) => [added, added + charges, added + charges - discounts, added - discounts])
    .filter((added) => added !== 0);
  const bases = [...credible(netTotal), ...credible(total), ...credible(sums), ...(table ? [Math.abs(table.sum)] : [])];
  const wholes = credible(gross);
  const payments = credible(paid);
  const growsTo = (part: number, whole: number): boolean =>
    !isSame(part, whole) && additions.some((added) => isSame(part + added, whole));

  const parts: Amount[] = [];
  const judged = gross.slice(-4 * MAX_AMOUNTS).map((candidate) => {
    const amount = Math.abs(candidate.amount);
    const isPart = wholes.some((whole) => growsTo(amount, whole));
    const isRemainder = wholes.some((whole) =>
      payments.some((payment) => isSame(whole - payment, amount) && whole > amount),
    );
    if (isPart) parts.push(candidate);
    if (isPart || isRemainder || (amount === 0 && wholes.length > 0))
      return { ...candidate, score: candidate.score * IS_PART };
    const addsUp =
      bases.some((base) => growsTo(base, amount)) || (taxes.length === 0 && table && isSame(table.sum, amount));
    return addsUp && candidate.score >= CREDIBLE / 2 ? { ...candidate, score: candidate.score + ADDS_UP } : candidate;
  });
  const net = netTotal.map((candidate) =>
    wholes.some((whole) => taxes.some((added) => isSame(Math.abs(candidate.amount) + added, whole)))
      ? { ...candidate, score: candidate.score + ADDS_UP }
      : candidate,
  );
  return {
    total: judged,
    netTotal: [...net, ...parts],
    tax,
    amountDue: [...amountDue, ...scaled(judged, payments.length > 0 ? 0 : 0.6)],
    discount,
    charge,
  };
}
