import DataLoader from 'dataloader';
import { groupBy } from '../../document/collections.ts';
import type { Db } from '../../store/database/database.ts';
import type { Context } from './context.ts';

export type Loader<Value> = (context: Context, key: string) => Promise<Value>;

type Find<Row> = (db: Db, projectId: string, keys: readonly string[]) => Promise<Row[]>;

/**
 * Gathers the keys that one operation asks for at the same time into one call. Nothing is cached: a subscription keeps its
 * context for life, and would be served stale rows.
 */
export function batch<Value>(load: (context: Context, keys: readonly string[]) => Promise<Value[]>): Loader<Value> {
  const loaders = new WeakMap<Context, DataLoader<string, Value>>();
  return (context, key) => {
    const loader =
      loaders.get(context) ?? new DataLoader((keys: readonly string[]) => load(context, keys), { cache: false });
    loaders.set(context, loader);
    return loader.load(key);
  };
}

/** Loads the rows of the viewer's project that have a key in a column. */
export const loadAll = <Row>(find: Find<Row>, column: keyof Row): Loader<Row[]> =>
  batch(async ({ services, viewer }, keys) => {
    const groups = groupBy(await find(services.db, viewer.projectId, keys), (row) => String(row[column]));
    return keys.map((key) => groups.get(key) ?? []);
  });

/** Loads the one such row. A null key has none. */
export function loadOne<Row>(
  find: Find<Row>,
  column: keyof Row,
): (context: Context, key: string | null) => Promise<Row | null> {
  const load = loadAll(find, column);
  return async (context, key) => (key === null ? null : ((await load(context, key))[0] ?? null));
}
