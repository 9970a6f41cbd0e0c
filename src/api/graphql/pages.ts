import { z } from 'zod';
import { groupBy } from '../../document/collections.ts';
import type { Db } from '../../store/database/database.ts';
import { type Cursor, countRows, type GroupKey, type Listing, readWindow, type Window } from '../../store/listing.ts';
import { refuse } from '../../workflows/validate.ts';
import { batch, type Loader } from './batch.ts';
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

function parseCursor(cursor: string | null | undefined): Cursor | null {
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

/** Resolves a list that each of many parents has: one statement for all of their pages, and one for all of their counts. */
export function nestedPages<Row extends { id: string }, Args extends PageArgs>(
  parentColumn: GroupKey<Row>,
  listingOf: (db: Db, projectId: string, parentIds: readonly string[], args: Args) => Listing<Row>,
): PagesResolver<Row, Args> {
  const loaderFor = (args: Args): Loader<Page<Row>> =>
    batch(async ({ services: { db }, viewer }, parentIds) => {
      const listing = listingOf(db, viewer.projectId, parentIds, args);
      const window = windowOf(args);
      const groups = groupBy(await readWindow(db, listing, window, parentColumn), (row) => String(row[parentColumn]));
      let counts: Promise<Map<string | null, number>> | undefined;
      return parentIds.map((id) => ({
        ...toPage(groups.get(id) ?? [], listing, window),
        async totalCount() {
          counts ??= countRows(db, listing, parentColumn);
          return (await counts).get(id) ?? 0;
        },
      }));
    });

  const loaders = new WeakMap<Context, Map<string, Loader<Page<Row>>>>();
  return (parent, args, context) => {
    const byArgs = loaders.get(context) ?? new Map<string, Loader<Page<Row>>>();
    const key = JSON.stringify(args);
    const load = byArgs.get(key) ?? loaderFor(args);
    loaders.set(context, byArgs.set(key, load));
    return load(context, parent.id);
  };
}
