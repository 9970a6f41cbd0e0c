import { squash } from '../../../document/fold.ts';

/** Titles are compared by their first letters; the rest adds cost and no certainty. */
const MAX_LETTERS = 80;

function gramsOf(title: string, size: number): Set<string> {
  const letters = ` ${squash(title).slice(0, MAX_LETTERS)} `;
  const grams = new Set<string>();
  for (let i = 0; letters.length > 2 && i + size <= letters.length; i++) grams.add(letters.slice(i, i + size));
  return grams;
}

/**
 * How alike two titles are, from 0 to 1, by the pairs of letters that they share: a measure that survives dropped
 * letters, swapped ligatures and words in another order. One title inside the other counts for a little less.
 */
export function titleSimilarity(a: string, b: string): number {
  return pairSimilarity(pairsOf(a), pairsOf(b));
}

export const pairsOf = (title: string): ReadonlySet<string> => gramsOf(title, 2);

/** One title is inside another that has this share of its pairs. A long title holds a few pairs by chance. */
const CONTAINED = { pairs: 6, share: 0.8 };

export function pairSimilarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const [fewer, more] = a.size <= b.size ? [a, b] : [b, a];
  if (fewer.size === 0) return 0;
  let shared = 0;
  for (const pair of fewer) if (more.has(pair)) shared++;
  const whole = (2 * shared) / (a.size + b.size);
  const contained = fewer.size >= CONTAINED.pairs && shared >= CONTAINED.share * fewer.size ? shared / fewer.size : 0;
  return Math.max(whole, (whole + contained) / 2);
}

/** A triple of letters in more titles than this tells none of them apart. */
const MAX_POSTINGS = 150;
const MAX_FOUND = 12;

/** A search for the items whose titles share most triples of letters with a given one. */
export function indexTitles<T extends { readonly title: string }>(items: readonly T[]): (title: string) => T[] {
  const postings = new Map<string, T[]>();
  for (const item of items) {
    for (const gram of gramsOf(item.title, 3)) {
      const list = postings.get(gram);
      if (list) list.push(item);
      else postings.set(gram, [item]);
    }
  }
  return (title) => {
    const counts = new Map<T, number>();
    const lists = [...gramsOf(title, 3)]
      .map((gram) => postings.get(gram) ?? [])
      .filter((list) => list.length <= MAX_POSTINGS);
    for (const list of lists) for (const item of list) counts.set(item, (counts.get(item) ?? 0) + 1);
    const likeness = ([item, count]: [T, number]): number => count / (item.title.length + title.length);
    return [...counts]
      .filter(([, count]) => count >= lists.length / 4)
      .sort((a, b) => likeness(b) - likeness(a))
      .slice(0, MAX_FOUND)
      .map(([item]) => item);
  };
}
