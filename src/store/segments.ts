import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { ChapterType } from '../splitting/book/book-split.ts';
import { allOf, isAnyOf } from './conditions.ts';
import type { Db, Trx } from './database/database.ts';
import { insertRows } from './insert-rows.ts';
import type { Listing } from './listing.ts';
import type { Failure, IngestionStatus, PageProgress, ReviewState } from './model.ts';
import { hasTraits, type ReferenceTraits } from './references.ts';
import { type LockedRun, nextVersion } from './runs.ts';
import type { Tables } from './tables.ts';

export type SegmentRow = Omit<Selectable<Tables['segments']>, 'routing' | 'closed' | 'needsReview' | 'reviewOrder'>;

/** A segment with the state of its work. */
export interface Segment extends Selectable<Tables['segments']> {
  readonly status: IngestionStatus;
  readonly attempts: number | null;
  readonly progress: PageProgress | null;
  readonly error: Failure | null;
  readonly unreadPages: readonly number[] | null;
  /** The run's version when the segment or its work last changed. */
  readonly changedAt: number;
}

export interface SegmentFilter extends ReferenceTraits {
  /** Lists sections in place of chapters. */
  readonly sections?: boolean;
  readonly labels?: readonly string[] | null;
  readonly type?: readonly ChapterType[] | null;
  readonly ingestionStatus?: readonly IngestionStatus[] | null;
  readonly reviewState?: readonly ReviewState[] | null;
  readonly needsReview?: boolean | null;
  readonly held?: boolean | null;
}

const STATUS = sql<IngestionStatus>`coalesce(work_items.status, case when held then 'PENDING' else 'SKIPPED' end)`;
const CHANGED_AT = sql<number>`greatest(segments.run_version, work_items.run_version)`;

type SegmentQuery = SelectQueryBuilder<Tables, 'segments', Segment>;

const segmentsOf = (db: Db, projectId: string): SegmentQuery =>
  db
    .selectFrom('segments')
    .leftJoin('workItems', 'workItems.segmentId', 'segments.id')
    .selectAll('segments')
    .select([STATUS.as('status'), 'attempts', 'progress', 'error', 'unreadPages', CHANGED_AT.as('changedAt')])
    .where('segments.projectId', '=', projectId) as SegmentQuery;

const filtered = (db: Db, projectId: string, filter: SegmentFilter): SegmentQuery =>
  segmentsOf(db, projectId)
    .innerJoin('references', 'references.id', 'segments.referenceId')
    .where(
      allOf(
        sql`not removed`,
        filter.sections ? sql`section is not null` : sql`section is null`,
        filter.labels && isAnyOf('segments.title', filter.labels),
        hasTraits(filter),
        filter.type && isAnyOf('type', filter.type),
        filter.reviewState && isAnyOf('reviewState', filter.reviewState),
        filter.ingestionStatus && sql`${STATUS} = any(${filter.ingestionStatus})`,
        filter.needsReview != null && sql`needs_review = ${filter.needsReview}`,
        filter.held != null && sql`held = ${filter.held}`,
      ),
    );

export const listRunSegments = (
  db: Db,
  projectId: string,
  runIds: readonly string[],
  filter: SegmentFilter,
): Listing<Segment> => ({
  rows: filtered(db, projectId, filter).where(isAnyOf('segments.runId', runIds)),
  orderBy: 'position',
});

/** The segments of each reference's current run. */
export const listCurrentSegments = (db: Db, projectId: string, filter: SegmentFilter): Listing<Segment> => ({
  rows: filtered(db, projectId, filter).where(sql<boolean>`segments.run_id = current_run_id`),
});

/** What waits for a person in the runs that can still be edited, worst first. */
export const listReviewQueue = (db: Db, projectId: string, filter: SegmentFilter): Listing<Segment> => ({
  rows: filtered(db, projectId, filter).where(sql<boolean>`needs_review and segments.run_id = latest_run_id`),
  orderBy: 'reviewOrder',
});

/** Those that were merged away are found too. */
export function findSegments(db: Db, projectId: string, ids: readonly string[]): Promise<Segment[]> {
  return segmentsOf(db, projectId).where(isAnyOf('segments.id', ids)).execute();
}

/** Every segment of the runs, in order. */
export function findRunSegments(db: Db, projectId: string, runIds: readonly string[]): Promise<Segment[]> {
  return segmentsOf(db, projectId)
    .where(isAnyOf('segments.runId', runIds))
    .where('removed', '=', false)
    .orderBy('position')
    .execute();
}

export function findChangedSegments(db: Db, projectId: string, runId: string, since: number): Promise<Segment[]> {
  return segmentsOf(db, projectId)
    .where('segments.runId', '=', runId)
    .where(CHANGED_AT, '>', since)
    .orderBy('position')
    .execute();
}

export async function saveSegments(trx: Trx, rows: readonly SegmentRow[]): Promise<void> {
  if (rows.length > 0) await insertRows('segments', rows, 'id').execute(trx);
}

/** Nobody will review the segments of a run that has been closed. */
export async function closeSegments(trx: Trx, run: LockedRun): Promise<void> {
  await trx
    .updateTable('segments')
    .set({ held: false, closed: true, runVersion: nextVersion(run) })
    .where('runId', '=', run.id)
    .where('needsReview', '=', true)
    .execute();
}
