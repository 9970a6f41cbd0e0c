import { numberOf, type Start } from './start.ts';

/** Two numbers this many starts apart, or fewer, vouch for the count between them. */
const REACH = 12;

/** A book that counts its chapters once through, and has this number in another place, is bound out of order. */
export function isBoundElsewhere(number: number, numbers: readonly (number | null)[]): boolean {
  return numbers.includes(number) && new Set(numbers).size >= numbers.length - 1;
}

/** Each start's own number or, where it shows none or was misread, the one that the count around it leaves. */
export function recount(starts: readonly Start[]): (number | null)[] {
  const own = starts.map(numberOf);
  const numbers = [...own];
  for (const [from, first] of own.entries()) {
    if (first === null || numbers[from] !== first) continue;
    const span = own.slice(from + 1, from + 1 + REACH).findIndex((number, i) => number === first + i + 1);
    for (let i = 1; i <= span; i++) {
      if (own[from + i] === null || !isBoundElsewhere(first + i, own)) numbers[from + i] = first + i;
    }
  }
  return numbers.map((number, i) => {
    const after = numbers[i + 1] ?? 0;
    return number ?? (after > 1 && numbers[i - 1] !== after - 1 ? after - 1 : null);
  });
}
