import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Span } from '../document/span.ts';
import type { Subheading } from '../splitting/book/book-split.ts';
import { allOf, isAnyOf } from './conditions.ts';
import type { Db, Trx } from './database/database.ts';
import { waking } from './database/wakeups.ts';
import { sha256 } from './ids.ts';
import { insertRows } from './insert-rows.ts';
import { toJson } from './json.ts';
import type { Failure, PageProgress, SplitterConfig } from './model.ts';
import type { SectionFacts } from './packets/model.ts';
import { type LockedRun, nextVersion } from './runs.ts';
import type { Tables } from './tables.ts';

type WorkItem = Selectable<Tables['workItems']>;

export type NewWorkItem = Pick<WorkItem, 'segmentId' | 'revision' | 'destination' | 'fromEdit'>;

/** One go at a work item. A null token stands for whichever attempt is the latest. */
export interface Attempt {
  readonly projectId: string;
  readonly runId: string;
  readonly key: string;
  readonly token: string | null;
}

/** All that an attempt needs, so that it starts with one statement. */
export interface ClaimedWork {
  readonly token: string;
  readonly segmentId: string;
  readonly revision: number;
  readonly attempts: number;
  readonly title: string;
  readonly path: readonly string[];
  readonly spans: readonly [Span, ...Span[]];
  readonly subheadings: readonly Subheading[];
  readonly section: SectionFacts | null;
  readonly projectId: string;
  readonly referenceId: string;
  readonly fileName: string | null;
  readonly sourceBlobKey: string;
  readonly readingBlobKey: string;
  readonly language: string;
  readonly config: SplitterConfig;
}

export interface Outcome {
  /** Null where the attempt succeeded. */
  readonly error: Failure | null;
  readonly unreadPages: readonly number[];
}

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
const withRunVersion = ({ projectId, runId }: Attempt): RawBuilder<unknown> => sql`
  with run as (
    update split_runs set version = version + 1
    where project_id = ${projectId} and id = ${runId} and state = 'RUNNING'
    returning *
  )`;

/**
 * Makes these attempts, all of one run, the only ones whose results count, and wakes the topic. Those that are not wanted
 * are left out.
 */
export async function claimWork(
  db: Db,
  attempts: readonly [Attempt, ...Attempt[]],
  topic: string,
): Promise<ClaimedWork[]> {
  const [keys, tokens] = [attempts.map(({ key }) => key), attempts.map(({ token }) => token)];
  const { rows } = await sql<ClaimedWork>`
    ${withRunVersion(attempts[0])}, claimed as (
      update work_items
      set
        status = 'RUNNING', attempts = attempts + 1, run_version = run.version,
        attempt_token = (${tokens}::uuid[])[array_position(${keys}::text[], key)]
      from run where key = any(${keys}) and ${UNFINISHED}
      returning work_items.attempt_token as token, segment_id, work_items.revision, attempts
    )
    select
      claimed.*, segments.title, path, spans, subheadings, section,
      run.project_id, run.reference_id, file_name, source_blob_key, run.reading_blob_key,
      (select config from splitter_versions where id = run.splitter_version_id),
      coalesce(stated_language, run.analysis ->> 'language') as language, ${waking(topic)}
    from claimed join segments on segments.id = segment_id, run join "references" on "references".id = run.reference_id
  `.execute(db);
  return rows;
}

/** Says whether the attempt still counts. */
export async function saveWorkProgress(db: Db, attempt: Attempt, progress: PageProgress): Promise<boolean> {
  const { rows } = await sql`
    ${withRunVersion(attempt)}
    update work_items set progress = ${toJson(progress)}, run_version = run.version
    from run where key = ${attempt.key} and work_items.attempt_token = ${attempt.token}
    returning key
  `.execute(db);
  return rows.length > 0;
}

/** The fence: finishes the items that are still wanted from these attempts, and returns those attempts' indices. */
export async function finishWork(
  trx: Trx,
  run: LockedRun,
  attempts: readonly (Attempt & Outcome)[],
): Promise<{ index: number; fromEdit: boolean }[]> {
  const ended = attempts.map(({ key, token, error, unreadPages }, index) => ({
    index,
    key,
    token,
    error,
    unread: unreadPages,
  }));
  const { rows } = await sql<{ index: number; fromEdit: boolean }>`
    update work_items
    set
      status = case when ended.error is null then 'SUCCEEDED' else 'FAILED' end, error = ended.error,
      unread_pages = unread, attempt_token = null, progress = null, run_version = ${nextVersion(run)}
    from json_to_recordset(${toJson(ended)}) as ended (index int, key text, token uuid, error jsonb, unread int[])
    where work_items.key = ended.key and work_items.key = any(${attempts.map(({ key }) => key)})
      and ${UNFINISHED} and (token is null or token = attempt_token)
    returning index, from_edit
  `.execute(trx);
  return rows;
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
