import type { PageSpan } from '../../document/span.ts';

/** Enough of an id's hexadecimal digits to order two of the same millisecond. */
const ID_DIGITS = 24;

const digitsOf = (value: number, width: number): string =>
  String(Math.min(Math.max(Math.floor(value), 0), 10 ** width - 1)).padStart(width, '0');

/** A number that sorts rows by upload and then in page order, whichever of their sections was finished first. */
export function placeOf(referenceId: string, [first]: readonly PageSpan[], position: number): string {
  const upload = BigInt(`0x${referenceId.replaceAll('-', '').slice(0, ID_DIGITS)}`);
  return upload + digitsOf(first?.pageStart ?? 0, 5) + digitsOf(first?.yStart ?? 0, 5) + digitsOf(position, 7);
}
