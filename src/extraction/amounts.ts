import type { Snippet } from './sheet.ts';
import { normalise } from './values/normalise.ts';
import type { Conventions } from './values/reading.ts';

/** Printed amounts are rounded, so a sum may miss by a cent. */
const ROUNDING = 0.0151;

/** For checking sums only: values keep their printed digits. NaN where it is no one amount. */
export function amountOf(snippet: Snippet | undefined, conventions: Conventions): number {
  return Number(normalise(snippet?.text ?? '', 'MONEY', conventions).value ?? Number.NaN);
}

export const sumOf = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/** Signs do not count: a credit note may print its lines with a minus and its total without. */
export const isSame = (a: number, b: number): boolean => Math.abs(Math.abs(a) - Math.abs(b)) < ROUNDING;
