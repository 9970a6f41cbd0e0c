import { type Selectable, sql } from 'kysely';
import type { PageSpan } from '../../document/span.ts';
import { allOf, isAnyOf } from '../conditions.ts';
import type { ContentCondition } from '../contents.ts';
import type { Db, Trx } from '../database/database.ts';
import { insertRows, updateRows } from '../insert-rows.ts';
import type { Tables } from '../tables.ts';

export type Row = Selectable<Tables['tableRows']>;

const HELD = ['id', 'referenceId', 'runId', 'contentId', 'key', 'state', 'place', 'position'] as const;

/** What others need to know of a row that holds a key. */
export type KeyHolder = Pick<Row, (typeof HELD)[number]> & { readonly spans: readonly PageSpan[] };

/**
 * Rows of different uploads bear on one another, as parents and as duplicates, so a project's change one transaction at a
 * time. Take it after the references' locks.
 */
export async function lockRows(trx: Trx, projectId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('fascicle.rows'), hashtext(${projectId}))`.execute(trx);
}

export async function saveRows(trx: Trx, rows: readonly Row[]): Promise<void> {
  if (rows.length > 0) await insertRows('tableRows', rows, 'id').execute(trx);
}

/** What is derived from a row and from others. */
const JUDGED = [
  'stale',
  'state',
  'problems',
  'needsReview',
  'parentId',
  'duplicateOfId',
  'waitUntil',
  'timedOut',
  'servedRevision',
] as const;

/** Leaves the rest of each row alone, which is nearly all of its bulk. */
export async function saveJudgements(trx: Trx, rows: readonly Row[]): Promise<void> {
  await updateRows('tableRows', rows, JUDGED).execute(trx);
}

export function findRows(db: Db, projectId: string, ids: readonly string[]): Promise<Row[]> {
  return db.selectFrom('tableRows').selectAll().where('projectId', '=', projectId).where(isAnyOf('id', ids)).execute();
}

export async function hasRows(db: Db, tableId: string): Promise<boolean> {
  return Boolean(
    await db.selectFrom('tableRows').select('id').where('tableId', '=', tableId).limit(1).executeTakeFirst(),
  );
}

/** A run's own rows count once they are published, or at once where the run has yet to take over. */
export interface RowScope {
  readonly runId: string;
  readonly referenceId: string;
  readonly isCurrent: boolean;
}

export function findStaleRows(trx: Trx, { runId, isCurrent }: RowScope): Promise<Row[]> {
  return trx
    .selectFrom('tableRows')
    .selectAll()
    .where('runId', '=', runId)
    .where(allOf(sql`stale`, isCurrent && sql`published`))
    .orderBy('id')
    .execute();
}

/** The rows with these keys in the run, and among what other uploads have published. */
export function findKeyHolders(trx: Trx, scope: RowScope, keys: readonly string[]): Promise<KeyHolder[]> {
  const own = allOf(sql`run_id = ${scope.runId}`, scope.isCurrent && sql`published`);
  return trx
    .selectFrom('tableRows')
    .select(HELD)
    .select(sql<PageSpan[]>`(select origin -> 'spans' from contents where id = content_id)`.as('spans'))
    .where(isAnyOf('key', keys))
    .where(sql<boolean>`(${own} or (published and reference_id <> ${scope.referenceId}))`)
    .orderBy('place')
    .execute();
}

/** Marks the rows that have one of the keys, or name it as their parent's. Returns the ids of their runs. */
export async function markDependents(trx: Trx, keys: readonly string[]): Promise<string[]> {
  if (keys.length === 0) return [];
  const { rows } = await sql<{ runId: string }>`
    with marked as (
      update table_rows set stale = true
      where ${isAnyOf('parentKey', keys)} or ${isAnyOf('key', keys)} returning run_id
    )
    select distinct run_id from marked`.execute(trx);
  return rows.map(({ runId }) => runId);
}

/** Follows their contents. Returns the keys of those that were not yet published. */
export async function publishRows(trx: Trx, runId: string): Promise<string[]> {
  const rows = await trx
    .updateTable('tableRows')
    .set({ published: true, stale: true })
    .where('runId', '=', runId)
    .where('published', '=', false)
    .returning('key')
    .execute();
  return rows.flatMap(({ key }) => key ?? []);
}

export async function timeOutRows(trx: Trx, runId: string, deadline: Date): Promise<void> {
  await trx
    .updateTable('tableRows')
    .set({ timedOut: true, stale: true })
    .where('runId', '=', runId)
    .where('state', '=', 'WAITING')
    .where('waitUntil', '<=', deadline)
    .execute();
}

const DELETED = ['id', 'referenceId', 'runId', 'segmentId', 'tableId', 'key', 'servedRevision'] as const;
export type DeletedRow = Pick<Row, (typeof DELETED)[number]>;

/** The rows of some contents, in whatever table. With `unservedOnly`, those that are served stay. */
export async function deleteRows(
  trx: Trx,
  projectId: string,
  which: ContentCondition,
  unservedOnly: boolean,
): Promise<DeletedRow[]> {
  const { rows: contents } = await sql<{ id: string }>`
    select contents.id from contents join segments on segments.id = segment_id
    where contents.project_id = ${projectId} and origin is not null and ${which}`.execute(trx);
  if (contents.length === 0) return [];
  await lockRows(trx, projectId);
  const ids = contents.map(({ id }) => id);
  return trx
    .deleteFrom('tableRows')
    .where(allOf(isAnyOf('contentId', ids), unservedOnly && sql`served_revision is null`))
    .returning(DELETED)
    .execute();
}

/** All the rows of some sections' results. */
export function findContentRows(trx: Trx, contentIds: readonly string[]): Promise<Row[]> {
  return trx.selectFrom('tableRows').selectAll().where(isAnyOf('contentId', contentIds)).orderBy('position').execute();
}

/** Where, in a run, rows name one of these keys as their parent's. */
export function findChildContents(
  trx: Trx,
  runId: string,
  keys: readonly string[],
): Promise<Pick<Row, 'parentKey' | 'contentId'>[]> {
  const children = trx.selectFrom('tableRows').select(['parentKey', 'contentId']).distinct();
  return children.where(isAnyOf('parentKey', keys)).where('runId', '=', runId).execute();
}
