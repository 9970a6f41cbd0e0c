/** Adds an item to its key's batch, and resolves with that item's result. With `now`, the batch waits no longer. */
export type Gatherer<Item, Result> = (key: string, item: Item, now?: boolean) => Promise<Result>;

interface Limits<Item> {
  readonly waitMs: number;
  readonly size: number;
  /** How many items one counts as. */
  readonly weightOf?: (item: Item) => number;
}

interface Batch<Item, Result> {
  readonly items: Item[];
  readonly results: Promise<readonly Result[]>;
  hurry(): void;
}

/**
 * Handles together the items that arrive under one key within `waitMs`, until there are `size` of them, and those that
 * arrive while the batch before is handled. A statement costs the database far more than a row does, so work items share
 * their statements. Where a batch fails, each item is tried alone: none fails for another.
 */
export function gather<Item, Result>(
  { waitMs, size, weightOf = () => 1 }: Limits<Item>,
  handle: (items: readonly [Item, ...Item[]]) => Promise<readonly Result[]>,
): Gatherer<Item, Result> {
  const open = new Map<string, Batch<Item, Result>>();
  const handling = new Map<string, Promise<unknown>>();

  function start(key: string, first: Item): Batch<Item, Result> {
    const items: [Item, ...Item[]] = [first];
    let hurry = (): void => {};
    const due = new Promise<void>((resolve) => {
      hurry = resolve;
    });
    const timer = setTimeout(hurry, waitMs);
    const results = Promise.allSettled([due, handling.get(key)]).then(() => {
      clearTimeout(timer);
      open.delete(key);
      const handled = handle(items).finally(() => handling.delete(key));
      handling.set(key, handled);
      return handled;
    });
    const batch = { items, results, hurry };
    open.set(key, batch);
    return batch;
  }

  return async (key, item, now = false) => {
    open.get(key)?.items.push(item);
    const { items, results, hurry } = open.get(key) ?? start(key, item);
    const index = items.length - 1;
    if (now || items.reduce((sum, each) => sum + weightOf(each), 0) >= size) hurry();
    try {
      return (await results)[index] as Result;
    } catch (error) {
      if (items.length === 1) throw error;
      return (await handle([item]))[0] as Result;
    }
  };
}
