import { bestOf } from '../../document/collections.ts';
import type { Field } from '../../document/language/fields/field-vocabulary.ts';
import { isSame, sumOf } from '../amounts.ts';
import type { ItemTable } from '../items/item-table.ts';
import type { Sheet } from '../sheet.ts';
import { findCurrencies } from '../values/currencies.ts';
import { type Amount, labelledAmounts, withAmount } from './labelled-amounts.ts';
import { unlabelled } from './labelled-values.ts';
import { findAmounts } from './readers.ts';

export type Totals = Readonly<
  Record<'total' | 'netTotal' | 'tax' | 'amountDue' | 'discount' | 'charge', readonly Amount[]>
>;

/** What is due is the total unless something has been paid, and so is the subtotal unless there is tax. */
const DUE_AS_TOTAL = 0.8;
const TOTAL_AS_DUE = 0.6;
const NET_AS_TOTAL = 0.4;
const UNLABELLED_SUM = 0.55;
/** Low enough to be flagged. */
const GREATEST = 0.28;
const CREDIBLE = 0.3;
/** Above this, a label says more than "total". */
const EXPLICIT = 0.75;
/** What arithmetic adds to a total's score, and what a total keeps that turns out to be a part of another. */
const ADDS_UP = 0.25;
const IS_PART = 0.5;
/** Arithmetic is tried on this many of each sort, the last ones: totals close a document. */
const MAX_AMOUNTS = 24;

const scaled = (amounts: readonly Amount[], factor: number): Amount[] =>
  amounts.map((amount) => ({ ...amount, score: amount.score * factor }));

const confirmed = (amount: Amount): Amount => ({ ...amount, score: amount.score + ADDS_UP });

/** The different amounts, without their signs, that arithmetic may rely on. */
export const credible = (amounts: readonly Amount[]): number[] =>
  [...new Set(amounts.flatMap(({ score, amount }) => (score >= CREDIBLE && amount ? [Math.abs(amount)] : [])))].slice(
    -MAX_AMOUNTS,
  );

/** With no label to go by, the greatest amount that has a currency is offered. */
function greatestAmount(sheet: Sheet): Amount[] {
  const amounts = sheet.cells
    .flatMap((cell) => findAmounts(cell.text, sheet.conventions).map((stretch) => unlabelled(cell, stretch, GREATEST)))
    .filter(
      ({ text, cell }) => text.length > cell.text.length / 2 && findCurrencies(text, sheet.conventions).length > 0,
    )
    .map((candidate) => withAmount(sheet, candidate));
  const greatest = bestOf(amounts, ({ amount }) => Math.abs(amount));
  return greatest ? [greatest] : [];
}

const growsTo = (part: number, additions: readonly number[], whole: number): boolean =>
  !isSame(part, whole) && additions.some((added) => isSame(part + added, whole));

/** The amounts at the foot of a document. "Total" may be before tax or after it; arithmetic tells which. */
export function totalsOf(sheet: Sheet, table: ItemTable | null): Totals {
  const find = (field: Field): Amount[] => labelledAmounts(sheet, field, table?.rows ?? new Set());
  const total = find('total');
  const net = find('netTotal');
  const tax = find('tax');
  const due = find('amountDue');
  const discount = find('discount');
  const charge = find('charge');
  const sums = (table?.sums ?? []).map((sum) =>
    withAmount(sheet, { ...unlabelled(sum.cell, { start: 0, end: 0 }, UNLABELLED_SUM), ...sum }),
  );
  const payments = credible(find('paid'));
  const taxes = credible(tax).length > 0 ? [...credible(tax), sumOf(credible(tax))] : [];
  const [charges, discounts] = [sumOf(credible(charge)), sumOf(credible(discount))];
  const additions = [0, ...taxes].flatMap((added) => [
    added,
    added + charges,
    added + charges - discounts,
    added - discounts,
  ]);

  const stated = [...total, ...scaled(due, DUE_AS_TOTAL), ...sums].slice(-4 * MAX_AMOUNTS);
  const wholes = credible(stated);
  const bases = [...credible([...net, ...total, ...sums]), Math.abs(table?.sum ?? 0)];
  const isPart = ({ amount, score }: Amount): boolean =>
    wholes.some((whole) => growsTo(Math.abs(amount), score > EXPLICIT ? taxes : additions, whole));
  const isRemainder = ({ amount }: Amount): boolean =>
    wholes.some(
      (whole) =>
        amount === 0 || (whole > Math.abs(amount) && growsTo(Math.abs(amount), [...payments, sumOf(payments)], whole)),
    );
  const addsUp = ({ amount }: Amount): boolean =>
    bases.some((base) => base > 0 && growsTo(base, additions, Math.abs(amount))) ||
    (taxes.length === 0 && isSame(table?.sum ?? Number.NaN, amount));

  const judged = stated.map((each) => {
    if (isPart(each) || isRemainder(each)) return { ...each, score: each.score * IS_PART };
    return addsUp(each) && each.score >= CREDIBLE / 2 ? confirmed(each) : each;
  });
  const standIns = taxes.length > 0 ? [] : scaled(net, NET_AS_TOTAL);
  const isBeforeTax = ({ amount }: Amount): boolean => wholes.some((whole) => growsTo(Math.abs(amount), taxes, whole));
  return {
    total: wholes.length > 0 ? judged : [...judged, ...standIns, ...greatestAmount(sheet)],
    netTotal: [...net, ...stated.filter(isPart)].map((each) => (isBeforeTax(each) ? confirmed(each) : each)),
    tax: tax.map((each) =>
      bases.some((base) => wholes.some((whole) => growsTo(base, [Math.abs(each.amount)], whole)))
        ? confirmed(each)
        : each,
    ),
    amountDue: [...due, ...scaled(judged, payments.length > 0 ? 0 : TOTAL_AS_DUE)],
    discount,
    charge,
  };
}
