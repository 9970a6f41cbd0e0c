import { type Box, union } from '../../document/box.ts';
import type { Direction, Line } from '../../document/page.ts';

/** A stretch along the page's width. */
export interface Interval {
  readonly left: number;
  readonly right: number;
}

interface Boxed {
  readonly box: Box;
}

/** Where reading begins. It grows along the direction of reading, so one rule serves both directions. */
export const startOf = ({ left, right }: Interval, direction: Direction): number =>
  direction === 'rtl' ? -right : left;

export const endOf = ({ left, right }: Interval, direction: Direction): number => (direction === 'rtl' ? -left : right);

/** The box around one or more things. */
export function boxAround(things: readonly Boxed[]): Box {
  let { box } = things[0] as Boxed;
  for (let index = 1; index < things.length; index++) box = union(box, (things[index] as Boxed).box);
  return box;
}

/** Sorted by a number. What a page draws is mostly in order already, and is then not even copied. */
export function sortedBy<T>(items: readonly T[], keyOf: (item: T) => number): readonly T[] {
  for (let index = 1; index < items.length; index++) {
    if (keyOf(items[index] as T) < keyOf(items[index - 1] as T)) return items.toSorted((a, b) => keyOf(a) - keyOf(b));
  }
  return items;
}

export const fromTop = <T extends Boxed>(things: readonly T[]): readonly T[] => sortedBy(things, ({ box }) => box.top);

/** What the intervals cover, from left to right, with gaps narrower than `minGap` closed. */
export function coverOf(intervals: readonly Interval[], minGap: number): Interval[] {
  const cover: { left: number; right: number }[] = [];
  for (const { left, right } of sortedBy(intervals, ({ left }) => left)) {
    const last = cover.at(-1);
    if (last && left - last.right < minGap) last.right = Math.max(last.right, right);
    else cover.push({ left, right });
  }
  return cover;
}

export const gapsOf = (cover: readonly Interval[]): Interval[] =>
  cover.slice(1).map((next, index) => ({ left: (cover[index] as Interval).right, right: next.left }));

/** As `quantile`, but between two values it takes the lower: a few gaps or widths are judged by their smaller. */
export const lowerQuantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;

/** A third is enough for right to left: such pages quote much Latin code and formulae, and the reverse is rare. */
export function directionOf(lines: readonly Line[]): Direction {
  const balance = lines.reduce((sum, line) => sum + line.text.length * (line.direction === 'rtl' ? 2 : -1), 0);
  return balance > 0 ? 'rtl' : 'ltr';
}

/** The value that most of the lines' letters have. */
export function commonest<T>(lines: readonly Line[], read: (line: Line) => T): T | undefined {
  const weights = new Map<T, number>();
  let best: T | undefined;
  let bestWeight = -1;
  for (const line of lines) {
    const value = read(line);
    const weight = (weights.get(value) ?? 0) + line.text.length;
    weights.set(value, weight);
    if (weight <= bestWeight) continue;
    best = value;
    bestWeight = weight;
  }
  return best;
}
