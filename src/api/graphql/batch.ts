import DataLoader from 'dataloader';
import { groupBy, loadsOf } from '../../document/collections.ts';
import type { Db } from '../../store/database/database.ts';
import type { Context } from './context.ts';

export type Loader<Value> = (context: Context, key: string) => Promise<Value>;

type Find<Row> = (db: Db, projectId: string, keys: readonly string[]) => Promise<Row[]>;

/** Divides keys among statements, so that none brings more than the thread can take in at once. */
export type Divide = (context: Context, keys: readonly string[]) => Promise<readonly (readonly string[])[]>;

export const ROWS_A_STATEMENT = 2000;

/** For keys that each have about this many rows. */
const evenly =
  (rowsEach: number): Divide =>
  async (_context, keys) =>
    loadsOf(keys, () => rowsEach, ROWS_A_STATEMENT);

/**
 * Gathers the keys that one answer asks for at the same time into as few calls as `divide` allows. Each call waits until the
 * answer has taken in the one before, so nothing more is read for an answer that has been stopped. Nothing is cached: a
 * mutation would be served stale rows.
 */
export function batch<Value>(
  load: (context: Context, keys: readonly string[]) => Promise<Value[]>,
  divide: Divide,
): Loader<Value> {
  async function loadInParts(context: Context, keys: readonly string[]): Promise<Promise<Value>[]> {
    const values = new Map<string, Promise<Value>>();
    let before: Promise<unknown> | undefined;
    for (const part of await divide(context, [...new Set(keys)])) {
      const loading = before
        ? before.then(() => context.answer.rest()).then(() => load(context, part))
        : load(context, part);
      for (const [i, key] of part.entries())
        values.set(
          key,
          loading.then((loaded) => loaded[i] as Value),
        );
      before = loading;
    }
    return keys.map((key) => values.get(key) as Promise<Value>);
  }

  const loaders = new WeakMap<Context, DataLoader<string, Promise<Value>>>();
  return (context, key) => {
    const loader =
      loaders.get(context) ??
      new DataLoader((keys: readonly string[]) => loadInParts(context, keys), {
        cache: false,
        batchScheduleFn: (dispatch) => void context.answer.rest().then(dispatch),
      });
    loaders.set(context, loader);
    return loader.load(key) as Promise<unknown> as Promise<Value>;
  };
}

/** Loads the rows of the viewer's project that have a key in a column. */
export const loadAll = <Row>(find: Find<Row>, column: keyof Row, divide = evenly(20)): Loader<Row[]> =>
  batch(async ({ services, viewer }, keys) => {
    const groups = groupBy(await find(services.db, viewer.projectId, keys), (row) => String(row[column]));
    return keys.map((key) => groups.get(key) ?? []);
  }, divide);

/** Loads the one such row. A null key has none. */
export function loadOne<Row>(
  find: Find<Row>,
  column: keyof Row,
): (context: Context, key: string | null) => Promise<Row | null> {
  const load = loadAll(find, column, evenly(1));
  return async (context, key) => (key === null ? null : ((await load(context, key))[0] ?? null));
}
