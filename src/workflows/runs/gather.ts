/** Adds an item to its key's batch, and resolves with that item's result. With `now`, the batch waits no longer. */
export type Gatherer<Item, Result> = (key: string, item: Item, now?: boolean) => Promise<Result>;

interface Batch<Item, Result> {
  readonly items: Item[];
  readonly results: Promise<readonly Result[]>;
  close(): void;
}

/**
 * Handles the items that arrive under one key within `waitMs` together, up to `size` of them. A statement costs the database far more than a
 * row does, so work items share their statements. Where a batch fails, each item is tried alone: none fails for another.
 */
export function gather<Item, Result>(
  { waitMs, size }: { readonly waitMs: number; readonly size: number },
  handle: (items: readonly [Item, ...Item[]]) => Promise<readonly Result[]>,
): Gatherer<Item, Result> {
  const open = new Map<string, Batch<Item, Result>>();

  function start(key: string, first: Item): Batch<Item, Result> {
    const items: [Item, ...Item[]] = [first];
    let close = (): void => {};
    const closed = new Promise<void>((resolve) => {
      const timer = setTimeout(() => close(), waitMs);
      close = (): void => {
        clearTimeout(timer);
        open.delete(key);
        resolve();
      };
    });
    const batch = { items, close, results: closed.then(() => handle(items)) };
    open.set(key, batch);
    return batch;
  }

  return async (key, item, now = false) => {
    open.get(key)?.items.push(item);
    const { items, results, close } = open.get(key) ?? start(key, item);
    const index = items.length - 1;
    if (now || items.length >= size) close();
    try {
      return (await results)[index] as Result;
    } catch (error) {
      if (items.length === 1) throw error;
      return (await handle([item]))[0] as Result;
    }
  };
}
