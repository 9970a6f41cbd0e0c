import { type Insertable, type Selectable, sql } from 'kysely';
import { CHAPTER_TYPES, isChapterType, type SplitStatus } from '../splitting/book/book-split.ts';
import { allOf, isAnyOf } from './conditions.ts';
import type { Db, Trx } from './database/database.ts';
import { toJson } from './json.ts';
import type { Listing } from './listing.ts';
import type { PageProgress, RunState, Tally } from './model.ts';
import { hasTraits, type ReferenceTraits } from './references.ts';
import type { Tables } from './tables.ts';

export type Run = Selectable<Tables['splitRuns']>;
export type RunChange = Partial<Run>;

/** A run under its lock, with where it stands among its reference's runs. */
export interface LockedRun extends Run {
  readonly currentRunId: string | null;
  readonly pendingRunId: string | null;
  readonly statedLanguage: string | null;
}

export interface RunFilter extends ReferenceTraits {
  readonly state?: readonly RunState[] | null;
  readonly splitStatus?: readonly SplitStatus[] | null;
  readonly needsReview?: boolean | null;
}

export function listRuns(db: Db, projectId: string, filter: RunFilter): Listing<Run> {
  const rows = db
    .selectFrom('splitRuns')
    .innerJoin('references', 'references.id', 'splitRuns.referenceId')
    .selectAll('splitRuns')
    .where('splitRuns.projectId', '=', projectId)
    .where(
      allOf(
        hasTraits(filter),
        filter.state && isAnyOf('state', filter.state),
        filter.splitStatus && sql`analysis ->> 'status' = any(${filter.splitStatus})`,
        filter.needsReview != null && sql`((tally -> 'needingReview')::int > 0) = ${filter.needsReview}`,
      ),
    );
  return { rows, descending: true };
}

export function findRuns(db: Db, projectId: string, ids: readonly string[]): Promise<Run[]> {
  return db.selectFrom('splitRuns').selectAll().where('projectId', '=', projectId).where(isAnyOf('id', ids)).execute();
}

export function findNewestRun(db: Db, referenceId: string): Promise<Run | undefined> {
  const runs = db.selectFrom('splitRuns').selectAll().where('referenceId', '=', referenceId);
  return runs.orderBy('id', 'desc').limit(1).executeTakeFirst();
}

/** The runs that are unfinished or have changed since a time. */
export function findActiveRuns(db: Db, projectId: string, since: Date): Promise<Pick<Run, 'id' | 'version'>[]> {
  return db
    .selectFrom('splitRuns')
    .select(['id', 'version'])
    .where('projectId', '=', projectId)
    .where((where) => where.or([where('finishedAt', 'is', null), where('updatedAt', '>=', since)]))
    .orderBy('id')
    .execute();
}

export function insertRun(trx: Trx, row: Insertable<Tables['splitRuns']>): Promise<Run> {
  return trx.insertInto('splitRuns').values(row).returningAll().executeTakeFirstOrThrow();
}

/** Locks the run's reference and then the run. */
export function lockRun(trx: Trx, projectId: string, id: string): Promise<LockedRun | undefined> {
  return trx
    .selectFrom('references')
    .innerJoin('splitRuns', 'splitRuns.referenceId', 'references.id')
    .selectAll('splitRuns')
    .select(['currentRunId', 'pendingRunId', 'statedLanguage'])
    .where('splitRuns.projectId', '=', projectId)
    .where('splitRuns.id', '=', id)
    .forNoKeyUpdate(['references', 'splitRuns'])
    .executeTakeFirst();
}

/** The version that a run, and whatever of it has changed, has once the transaction that locked it commits. */
export const nextVersion = (run: LockedRun): number => run.version + 1;

export function saveRun(trx: Trx, run: LockedRun, change: RunChange): Promise<Run> {
  const columns = Object.entries(change).map(([name, value]) => [
    name,
    value?.constructor === Object ? toJson(value) : value,
  ]);
  return trx
    .updateTable('splitRuns')
    .set({ ...Object.fromEntries(columns), version: nextVersion(run), updatedAt: sql`clock_timestamp()` })
    .where('id', '=', run.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Makes this attempt the only one whose analysis counts. Returns nothing where none is wanted any more. */
export function claimAnalysis(db: Db, projectId: string, id: string, attemptToken: string): Promise<Run | undefined> {
  return db
    .updateTable('splitRuns')
    .set({ attemptToken })
    .where('projectId', '=', projectId)
    .where('id', '=', id)
    .where('state', '=', 'RUNNING')
    .where('planClosed', '=', false)
    .returningAll()
    .executeTakeFirst();
}

/** Says whether the attempt still counts. */
export async function saveAnalysisProgress(db: Db, run: Run, progress: PageProgress): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('splitRuns')
    .set({ analysisProgress: toJson(progress), version: sql`version + 1`, updatedAt: sql`clock_timestamp()` })
    .where('id', '=', run.id)
    .where('attemptToken', '=', run.attemptToken)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** It has no join, nor a `not in` that could become one: planned without statistics, as a new run is, that takes the square. */
export async function tallyRun(trx: Trx, id: string): Promise<Tally> {
  const unfinished = sql`status in ('QUEUED', 'RUNNING')`;
  const { rows } = await sql<Tally>`
    select segments, chapters, flagged + flagged_rows as needing_review, held, held_rows, waiting_rows, work.*
    from (
      select
        count(*) as segments,
        count(*) filter (where section is null and type = any(${CHAPTER_TYPES.filter(isChapterType)})) as chapters,
        count(*) filter (where needs_review) as flagged,
        count(*) filter (where held) as held
      from segments where run_id = ${id} and not removed
    ) as plan, (
      select
        count(*) filter (where needs_review) as flagged_rows,
        count(*) filter (where state = 'HELD') as held_rows,
        count(*) filter (where state = 'WAITING') as waiting_rows
      from table_rows where run_id = ${id} and (needs_review or state = 'WAITING')
    ) as open_rows, (
      select
        count(*) filter (where ${unfinished}) as unfinished,
        count(*) filter (where ${unfinished} and from_edit) as unfinished_edits,
        count(*) filter (where status = 'SUCCEEDED') as succeeded,
        count(*) filter (where status = 'FAILED') as failed,
        count(*) filter (where unread_pages <> '{}') as partly_read
      from work_items
      where run_id = ${id} and segment_id <> all(array(select id from segments where run_id = ${id} and removed))
    ) as work
  `.execute(trx);
  return rows[0] ?? EMPTY_TALLY;
}

export const EMPTY_TALLY: Tally = {
  segments: 0,
  chapters: 0,
  needingReview: 0,
  held: 0,
  heldRows: 0,
  waitingRows: 0,
  unfinished: 0,
  unfinishedEdits: 0,
  succeeded: 0,
  failed: 0,
  partlyRead: 0,
};
