import { isSame, sumOf } from '../amounts.ts';
import type { Amount, Totals } from '../fields/totals.ts';

const CREDIBLE = 0.3;

const valuesOf = (amounts: readonly Amount[]): number[] =>
  amounts.flatMap(({ score, amount }) => (score >= CREDIBLE && !Number.isNaN(amount) ? [Math.abs(amount)] : []));

/**
 * The flag for line items that add up to none of the document's totals: net or with tax, before or after its discounts
 * and charges. A document that prints no total gets none.
 */
export function checkSum(amounts: readonly number[], adjustments: readonly number[], totals: Totals): string[] {
  const printed = [...totals.netTotal, ...totals.total].filter(({ score }) => score >= CREDIBLE);
  if (printed.length === 0 || amounts.length === 0) return [];
  const sum = sumOf(amounts);
  const [taxes, charges, discounts] = [totals.tax, totals.charge, totals.discount].map(valuesOf) as [
    number[],
    number[],
    number[],
  ];
  const adjusted = [
    Math.abs(sum),
    Math.abs(sum + sumOf(adjustments)),
    Math.abs(sum) + sumOf(charges) - sumOf(discounts),
  ];
  const reached = adjusted.flatMap((net) => [0, ...taxes, sumOf(taxes)].map((tax) => net + tax));
  if (valuesOf(printed).some((total) => reached.some((amount) => isSame(amount, total)))) return [];
  const nearest = printed.reduce((a, b) =>
    Math.abs(Math.abs(b.amount) - Math.abs(sum)) < Math.abs(Math.abs(a.amount) - Math.abs(sum)) ? b : a,
  );
  return [
    `The line items add up to ${Number(sum.toFixed(4))}, but page ${nearest.page} gives a total of ${nearest.text}.`,
  ];
}
