import { useEffect, useState } from 'react';
import type { List } from '../api/use-list.ts';
import { type Command, stepTo } from '../ui/commands.tsx';

export interface Queue<Item> {
  readonly item: Item | undefined;
  readonly index: number;
  readonly total: number;
  readonly next: Command;
  readonly previous: Command;
}

/**
 * One item of a list at a time. It stays on screen however the list is reordered, so that a key never lands on an item
 * that nobody has looked at. Once it leaves the list, the one that takes its place follows.
 */
export function useQueue<Item extends { id: string }>(list: List<Item>): Queue<Item> {
  const nodes = list.data?.nodes ?? [];
  const [shown, show] = useState({ id: '', index: 0 });
  const found = nodes.findIndex(({ id }) => id === shown.id);
  const index = found >= 0 ? found : Math.max(0, Math.min(shown.index, nodes.length - 1));
  const item = nodes[index];
  if (item && (item.id !== shown.id || index !== shown.index)) show({ id: item.id, index });

  const { hasNextPage, fetchNextPage } = list;
  const nearEnd = hasNextPage && index >= nodes.length - 3;
  useEffect(() => void (nearEnd && fetchNextPage()), [nearEnd, fetchNextPage]);

  const go = (to: Item): void => show({ id: to.id, index: nodes.indexOf(to) });
  return {
    item,
    index,
    total: list.data?.totalCount ?? 0,
    next: stepTo('j', 'Skip', nodes[index + 1], go),
    previous: stepTo('k', 'Back', nodes[index - 1], go),
  };
}
