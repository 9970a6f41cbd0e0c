interface Link<T> {
  readonly option: T;
  readonly total: number;
  readonly before: Link<T> | null;
}

export interface Weighted {
  /** From 1. Two options at one position may both be taken only where the later one is `shared`. */
  readonly position: number;
  readonly shared: boolean;
  readonly weight: number;
}

/** Takes at most one option from each group, at rising positions, so that their weights add up to the most. */
export function heaviestChain<T extends Weighted>(groups: readonly (readonly T[])[], positions: number): T[] {
  // A Fenwick tree of the best chain that ends at or before each position.
  const tree = new Array<Link<T> | null>(positions + 1).fill(null);
  const bestUpTo = (position: number): Link<T> | null => {
    let best: Link<T> | null = null;
    for (let i = position; i > 0; i -= i & -i) {
      const link = tree[i];
      if (link && link.total > (best?.total ?? 0)) best = link;
    }
    return best;
  };
  for (const group of groups) {
    const links = group.map((option): Link<T> => {
      const before = bestUpTo(option.position - (option.shared ? 0 : 1));
      return { option, before, total: option.weight + (before?.total ?? 0) };
    });
    for (const link of links) {
      for (let i = link.option.position; i <= positions; i += i & -i) {
        if (link.total > (tree[i]?.total ?? 0)) tree[i] = link;
      }
    }
  }
  const chain: T[] = [];
  for (let link = bestUpTo(positions); link; link = link.before) chain.push(link.option);
  return chain.reverse();
}
