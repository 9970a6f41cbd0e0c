import { z } from 'zod';
import { groupBy, loadsOf } from '../../document/collections.ts';
import type { Db } from '../../store/database/database.ts';
import { type Cursor, countRows, type GroupKey, type Listing, readWindow, type Window } from '../../store/listing.ts';
import { refuse } from '../../workflows/validate.ts';
import { batch, type Divide, type Loader, ROWS_A_STATEMENT } from './batch.ts';
import type { Context } from './context.ts';

export const DEFAULT_PAGE_SIZE = 50;
const LARGEST_PAGE_SIZE = 1000;

export interface PageArgs {
  readonly first?: number | null;
  readonly last?: number | null;
  readonly after?: string | null;
  readonly before?: string | null;
}

export interface Page<Row> {
  readonly edges: { readonly cursor: string; readonly node: Row }[];
  readonly pageInfo: {
    readonly hasNextPage: boolean;
    readonly hasPreviousPage: boolean;
    readonly startCursor: string | null;
    readonly endCursor: string | null;
  };
  totalCount(): Promise<number>;
}

export type PagesResolver<Row, Args> = (
  parent: { readonly id: string },
  args: Args,
  context: Context,
) => Promise<Page<Row>>;

const cursorSchema = z.object({ id: z.uuid(), value: z.string().regex(/^-?\d{1,50}(\.\d{1,30})?(e-\d\d?)?$/) });

export const refuseCursor = (): never => refuse('That is not a cursor. Pass one just as the API gave it.');

export function parseCursor(cursor: string | null | undefined): Cursor | null {
  if (cursor == null) return null;
  const [id, value] = Buffer.from(cursor, 'base64url').toString().split(' ');
  return cursorSchema.safeParse({ id, value }).data ?? refuseCursor();
}

export function checkPageSize(size: number, largest = LARGEST_PAGE_SIZE): number {
  return size >= 0 && size <= largest ? size : refuse(`A page holds from 0 to ${largest} items, not ${size}.`);
}

function windowOf({ first, last, after, before }: PageArgs): Window {
  if (first != null && last != null) refuse('Give `first` or `last`, not both.');
  const size = checkPageSize(first ?? last ?? DEFAULT_PAGE_SIZE);
  return { size, fromEnd: last != null, after: parseCursor(after), before: parseCursor(before) };
}

export function pageInfoOf(
  edges: readonly { cursor: string }[],
  hasPreviousPage: boolean,
  hasNextPage: boolean,
): Page<never>['pageInfo'] {
  return {
    hasPreviousPage,
    hasNextPage,
    startCursor: edges[0]?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
}

function toPage<Row extends { id: string }>(
  rows: readonly Row[],
  { orderBy }: Listing<Row>,
  window: Window,
): Omit<Page<Row>, 'totalCount'> {
  const { size, fromEnd, after, before } = window;
  const edges = rows.slice(0, size).map((node) => ({
    node,
    cursor: Buffer.from(`${node.id} ${orderBy ? node[orderBy] : 0}`).toString('base64url'),
  }));
  if (fromEnd) edges.reverse();
  const more = rows.length > size;
  return { edges, pageInfo: pageInfoOf(edges, fromEnd ? more : after !== null, fromEnd ? before !== null : more) };
}

/** A page of a list that stands at the top of a query. */
export async function readPage<Row extends { id: string }>(
  db: Db,
  listing: Listing<Row>,
  args: PageArgs,
): Promise<Page<Row>> {
  const window = windowOf(args);
  const totalCount = async (): Promise<number> => (await countRows(db, listing)).get(null) ?? 0;
  return { ...toPage(await readWindow(db, listing, window), listing, window), totalCount };
}

/** Divides parents by the lengths of their lists, of which `most` rows each are read. It counts only where they may not fit. */
export const byLength =
  <Row>(
    parentColumn: GroupKey<Row>,
    listingOf: (db: Db, projectId: string, parentIds: readonly string[]) => Listing<Row>,
    most = Number.POSITIVE_INFINITY,
  ): Divide =>
  async ({ services: { db }, viewer }, ids) => {
    if (ids.length === 1 || ids.length * most <= ROWS_A_STATEMENT) return [ids];
    const lengths = await countRows(db, listingOf(db, viewer.projectId, ids), parentColumn);
    return loadsOf(ids, (id) => Math.min(lengths.get(id) ?? 0, most), ROWS_A_STATEMENT);
  };

/** Resolves a list that each of many parents has. Their pages share statements, and so do their counts. */
export function nestedPages<Row extends { id: string }, Args extends PageArgs>(
  parentColumn: GroupKey<Row>,
  listingOf: (db: Db, projectId: string, parentIds: readonly string[], args: Args) => Listing<Row>,
): PagesResolver<Row, Args> {
  const loaderFor = (args: Args): Loader<Page<Row>> => {
    const window = windowOf(args);
    const divide = byLength(parentColumn, (db, projectId, ids) => listingOf(db, projectId, ids, args), window.size + 1);
    return batch(async ({ services: { db }, viewer }, parentIds) => {
      const listing = listingOf(db, viewer.projectId, parentIds, args);
      // A lone parent's page is read without numbering all of its rows.
      const rows = await readWindow(db, listing, window, parentIds.length > 1 ? parentColumn : undefined);
      const groups = groupBy(rows, (row) => String(row[parentColumn]));
      let counts: Promise<Map<string | null, number>> | undefined;
      return parentIds.map((id) => ({
        ...toPage(groups.get(id) ?? [], listing, window),
        async totalCount() {
          counts ??= countRows(db, listing, parentColumn);
          return (await counts).get(id) ?? 0;
        },
      }));
    }, divide);
  };

  const loaders = new WeakMap<Context, Map<string, Loader<Page<Row>>>>();
  return (parent, args, context) => {
    const byArgs = loaders.get(context) ?? new Map<string, Loader<Page<Row>>>();
    const key = JSON.stringify(args);
    const load = byArgs.get(key) ?? loaderFor(args);
    loaders.set(context, byArgs.set(key, load));
    return load(context, parent.id);
  };
}
