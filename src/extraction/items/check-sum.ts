import { bestOf } from '../../document/collections.ts';
import { isSame, sumOf } from '../amounts.ts';
import type { Amount } from '../fields/labelled-amounts.ts';
import { credible, type Totals } from '../fields/totals.ts';

/**
 * The flag for line items that add up to none of the document's totals: net or with tax, before or after its discounts
 * and charges. A document that prints no total gets none.
 */
export function checkSum(amounts: readonly number[], adjustments: readonly number[], totals: Totals): string[] {
  const printed = [...totals.netTotal, ...totals.total].filter((total) => credible([total]).length > 0);
  const sum = sumOf(amounts.map((amount) => amount || 0));
  const size = Math.abs(sum);
  const nearest = bestOf(printed, ({ amount }) => -Math.abs(Math.abs(amount) - size));
  if (!nearest || amounts.length === 0) return [];
  const taxes = credible(totals.tax);
  const charges = sumOf(credible(totals.charge));
  const discounts = sumOf(credible(totals.discount));
  const nets = [size, Math.abs(sum + sumOf(adjustments)), size + charges, size + charges - discounts];
  const grosses = nets.flatMap((net) => [...taxes, sumOf(taxes)].map((tax) => net + tax));
  const meet = (sums: readonly number[], stated: readonly Amount[]): boolean =>
    credible(stated).some((total) => sums.some((each) => isSame(each, total)));
  if (meet(nets, printed) || meet(grosses, totals.total)) return [];
  return [
    `The line items add up to ${Number(sum.toFixed(4))}, but page ${nearest.page} gives a total of ${nearest.text}.`,
  ];
}
