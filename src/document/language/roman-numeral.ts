const NUMERALS = [
  ['m', 1000],
  ['cm', 900],
  ['d', 500],
  ['cd', 400],
  ['c', 100],
  ['xc', 90],
  ['l', 50],
  ['xl', 40],
  ['x', 10],
  ['ix', 9],
  ['v', 5],
  ['iv', 4],
  ['i', 1],
] as const;

/** In lower case. */
export function toRoman(value: number): string {
  const numeral = NUMERALS.find(([, worth]) => worth <= value);
  return numeral ? numeral[0] + toRoman(value - numeral[1]) : '';
}

/** No chapter or page of front matter is numbered higher, and the letters D and M are more often initials. */
const VALUES = new Map(Array.from({ length: 199 }, (_, i) => [toRoman(i + 1), i + 1]));

export const fromRoman = (text: string): number | null => VALUES.get(text.toLowerCase()) ?? null;
