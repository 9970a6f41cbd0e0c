import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Span } from '../document/span.ts';
import type { Subheading } from '../splitting/book/book-split.ts';
import { allOf, isAnyOf } from './conditions.ts';
import type { Db, Trx } from './database/database.ts';
import { sha256 } from './ids.ts';
import { insertRows } from './insert-rows.ts';
import { toJson } from './json.ts';
import type { Failure, PageProgress, SplitterConfig } from './model.ts';
import { type LockedRun, nextVersion } from './runs.ts';
import type { Tables } from './tables.ts';

type WorkItem = Selectable<Tables['workItems']>;

export type NewWorkItem = Pick<WorkItem, 'segmentId' | 'revision' | 'destination' | 'fromEdit'>;

/** One go at a work item. A null token stands for whichever attempt is the latest. */
export interface Attempt {
  readonly runId: string;
  readonly key: string;
  readonly token: string | null;
}

/** All that an attempt needs, so that it starts with one statement. */
export interface ClaimedWork {
  readonly segmentId: string;
  readonly revision: number;
  readonly attempts: number;
  readonly title: string;
  readonly path: readonly string[];
  readonly spans: readonly [Span, ...Span[]];
  readonly subheadings: readonly Subheading[];
  readonly referenceId: string;
  readonly fileName: string | null;
  readonly sourceBlobKey: string;
  readonly readingBlobKey: string;
  readonly language: string;
  readonly config: SplitterConfig;
}

export type Outcome =
  | { readonly status: 'SUCCEEDED'; readonly unreadPages: readonly number[] }
  | { readonly status: 'FAILED'; readonly error: Failure };

const UNFINISHED = sql<boolean>`status in ('QUEUED', 'RUNNING')`;

/** Queues the items that do not exist yet, and returns their keys. */
export async function insertWorkItems(trx: Trx, run: LockedRun, items: readonly NewWorkItem[]): Promise<string[]> {
  if (items.length === 0) return [];
  const rows = items.map((item) => ({
    ...item,
    key: sha256(JSON.stringify([run.projectId, run.id, item.segmentId, item.revision, item.destination])),
    runId: run.id,
    status: 'QUEUED' as const,
    runVersion: nextVersion(run),
  }));
  const inserted = await sql<{ key: string }>`
    ${insertRows('workItems', rows)} on conflict (key) do nothing returning key
  `.execute(trx);
  return inserted.rows.map((row) => row.key);
}

/** A work item lives only as long as its revision is current, which is what fences off attempts at an old one. */
export async function deleteWorkItems(trx: Trx, segmentIds: readonly string[]): Promise<void> {
  if (segmentIds.length > 0) await trx.deleteFrom('workItems').where(isAnyOf('segmentId', segmentIds)).execute();
}

/** Takes the run's lock before the item's, as every transaction does, and gives the change a version. */
const withRunVersion = (projectId: string, runId: string): RawBuilder<unknown> => sql`
  with run as (
    update split_runs set version = version + 1
    where project_id = ${projectId} and id = ${runId} and state = 'RUNNING'
    returning *
  )`;

/** Makes this attempt the only one whose result counts. Returns nothing where none is wanted any more. */
export async function claimWork(db: Db, projectId: string, attempt: Attempt): Promise<ClaimedWork | undefined> {
  const { rows } = await sql<ClaimedWork>`
    ${withRunVersion(projectId, attempt.runId)}
    update work_items
    set status = 'RUNNING', attempt_token = ${attempt.token}, attempts = attempts + 1, run_version = run.version
    from run, segments, "references", splitter_versions
    where key = ${attempt.key} and ${UNFINISHED} and segments.id = segment_id
      and "references".id = run.reference_id and splitter_versions.id = run.splitter_version_id
    returning
      segment_id, segments.revision, attempts, segments.title, path, spans, subheadings,
      run.reference_id, file_name, source_blob_key, run.reading_blob_key, config,
      coalesce(stated_language, run.analysis ->> 'language') as language
  `.execute(db);
  return rows[0];
}

/** Says whether the attempt still counts. */
export async function saveWorkProgress(
  db: Db,
  projectId: string,
  attempt: Attempt,
  progress: PageProgress,
): Promise<boolean> {
  const { rows } = await sql`
    ${withRunVersion(projectId, attempt.runId)}
    update work_items set progress = ${toJson(progress)}, run_version = run.version
    from run where key = ${attempt.key} and work_items.attempt_token = ${attempt.token}
    returning key
  `.execute(db);
  return rows.length > 0;
}

/** The fence: returns the item only if it is still wanted, and from this attempt. */
export function finishWork(
  trx: Trx,
  run: LockedRun,
  { key, token }: Attempt,
  outcome: Outcome,
): Promise<Pick<WorkItem, 'fromEdit'> | undefined> {
  return trx
    .updateTable('workItems')
    .set(outcome.status === 'FAILED' ? { error: toJson(outcome.error) } : { unreadPages: [...outcome.unreadPages] })
    .set({ status: outcome.status, attemptToken: null, progress: null, runVersion: nextVersion(run) })
    .where('key', '=', key)
    .where(allOf(UNFINISHED, token && sql`attempt_token = ${token}`))
    .returning('fromEdit')
    .executeTakeFirst();
}

/** Queues a run's failed items again, or one segment's. */
export function requeueFailedWork(
  trx: Trx,
  run: LockedRun,
  segmentId?: string,
): Promise<Pick<WorkItem, 'key' | 'segmentId'>[]> {
  return trx
    .updateTable('workItems')
    .set({ status: 'QUEUED', error: null, runVersion: nextVersion(run) })
    .where('runId', '=', run.id)
    .where(allOf(sql`status = 'FAILED'`, segmentId && sql`segment_id = ${segmentId}`))
    .returning(['key', 'segmentId'])
    .execute();
}

export async function skipUnfinishedWork(trx: Trx, run: LockedRun): Promise<void> {
  await trx
    .updateTable('workItems')
    .set({ status: 'SKIPPED', attemptToken: null, progress: null, runVersion: nextVersion(run) })
    .where('runId', '=', run.id)
    .where(UNFINISHED)
    .execute();
}
