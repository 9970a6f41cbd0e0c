/** The upper median; 0 for no values. */
export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The value that this share of the values lies below; 0 for no values. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(share * values.length))] ?? 0;
}

/** The least value that has half of the weight at or below it. */
export function weightedMedian(entries: Iterable<readonly [value: number, weight: number]>): number | undefined {
  const sorted = [...entries].sort(([a], [b]) => a - b);
  let rest = sorted.reduce((sum, [, weight]) => sum + weight, 0) / 2;
  for (const [value, weight] of sorted) {
    rest -= weight;
    if (rest <= 0) return value;
  }
  return undefined;
}

/** How many of the sorted items come before the first that fails the test: a binary search. */
export function countWhile<T>(sorted: readonly T[], holds: (item: T) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The share of items for which a test holds; 0 for no items. */
export const shareOf = <T>(items: readonly T[], holds: (item: T, index: number) => unknown): number =>
  items.filter(holds).length / Math.max(1, items.length);

/** For hot paths: the array's own `flatMap` adds each item through V8's runtime, at several times the cost. */
export function flatMap<T, U>(items: readonly T[], map: (item: T, index: number) => readonly U[]): U[] {
  const all: U[] = [];
  for (let index = 0; index < items.length; index++)
    for (const mapped of map(items[index] as T, index)) all.push(mapped);
  return all;
}

export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item of the highest worth. */
export function bestOf<T>(items: Iterable<T>, worthOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let most = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const worth = worthOf(item);
    if (worth > most) [best, most] = [item, worth];
  }
  return best;
}

/** Consecutive items in runs, a new one wherever `breaks` holds between two neighbours. */
export function runsOf<T>(items: readonly T[], breaks: (before: T, item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    const before = run?.at(-1);
    if (run && before !== undefined && !breaks(before, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Consecutive items in loads that weigh at most `limit`. An item that is heavier is a load of its own. */
export function loadsOf<T>(items: readonly T[], weigh: (item: T) => number, limit: number): T[][] {
  const loads: T[][] = [];
  let weight = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const own = weigh(item);
    weight += own;
    if (weight > limit) {
      loads.push([]);
      weight = own;
    }
    loads.at(-1)?.push(item);
  }
  return loads;
}
