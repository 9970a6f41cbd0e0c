import { type Insertable, type RawBuilder, type Selectable, type SqlBool, sql, type Updateable } from 'kysely';
import { fold } from '../document/fold.ts';
import type { SplitStatus } from '../splitting/book/book-split.ts';
import { allOf, isAnyOf } from './conditions.ts';
import type { Db, Trx } from './database/database.ts';
import { found } from './ids.ts';
import { toJson } from './json.ts';
import type { Listing } from './listing.ts';
import type { Metadata, RunState } from './model.ts';
import type { Tables } from './tables.ts';

export type Reference = Selectable<Tables['references']>;

/** What every list can be narrowed by, through the reference that its rows belong to. */
export interface ReferenceTraits {
  readonly referenceIds?: readonly string[] | null;
  readonly language?: string | null;
  readonly metadata?: Metadata | null;
}

export interface ReferenceFilter extends ReferenceTraits {
  readonly titleContains?: string | null;
  readonly splitStatus?: readonly SplitStatus[] | null;
  readonly runState?: readonly RunState[] | null;
  readonly needsReview?: boolean | null;
}

/** Regional forms match too. The planner can estimate ILIKE on a column, and search depends on its doing so. */
const isInLanguage = (pattern: string): RawBuilder<SqlBool> =>
  sql`("references".language ilike ${pattern} or "references".language ilike ${`${pattern}-%`})`;

/** A condition on a query that joins "references". */
export const hasTraits = ({ referenceIds, language, metadata }: ReferenceTraits): RawBuilder<SqlBool> =>
  allOf(
    referenceIds && isAnyOf('references.id', referenceIds),
    language && isInLanguage(language.replace(/[\\%_]/g, '\\$&')),
    metadata && sql`"references".metadata @> ${toJson(metadata)}`,
  );

export function listReferences(db: Db, projectId: string, filter: ReferenceFilter): Listing<Reference> {
  const rows = db
    .selectFrom('references')
    .leftJoin('splitRuns as current', 'current.id', 'references.currentRunId')
    .leftJoin('splitRuns as latest', 'latest.id', 'references.latestRunId')
    .selectAll('references')
    .where('references.projectId', '=', projectId)
    .where(
      allOf(
        hasTraits(filter),
        filter.titleContains && sql`strpos(folded_title, ${fold(filter.titleContains)}) > 0`,
        filter.splitStatus && sql`current.analysis ->> 'status' = any(${filter.splitStatus})`,
        filter.runState && isAnyOf('latest.state', filter.runState),
        filter.needsReview != null &&
          sql`coalesce((latest.tally -> 'needingReview')::int > 0, false) = ${filter.needsReview}`,
      ),
    );
  return { rows, descending: true };
}

export function findReferences(db: Db, projectId: string, ids: readonly string[]): Promise<Reference[]> {
  return db.selectFrom('references').selectAll().where('projectId', '=', projectId).where(isAnyOf('id', ids)).execute();
}

export const requireReference = async (db: Db, projectId: string, id: string): Promise<Reference> =>
  found((await findReferences(db, projectId, [id]))[0], 'reference');

/** For a signed URL, which stands in for a project's key. */
export function findSignedReference(db: Db, id: string): Promise<Reference | undefined> {
  return db.selectFrom('references').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findReferenceByHash(db: Db, projectId: string, sha256: string): Promise<Reference | undefined> {
  return db
    .selectFrom('references')
    .selectAll()
    .where('projectId', '=', projectId)
    .where('sha256', '=', sha256)
    .executeTakeFirst();
}

/** Where the project already holds these bytes, that row is returned instead. */
export function insertReference(db: Db, row: Insertable<Tables['references']>): Promise<Reference> {
  return db
    .insertInto('references')
    .values(row)
    .onConflict((conflict) => conflict.columns(['projectId', 'sha256']).doUpdateSet({ sha256: row.sha256 }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Whatever changes a reference or its runs takes this lock first, so no two of them can deadlock. */
export function lockReference(trx: Trx, projectId: string, id: string): Promise<Reference | undefined> {
  return trx
    .selectFrom('references')
    .selectAll()
    .where('projectId', '=', projectId)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

export function updateReference(trx: Trx, id: string, change: Updateable<Tables['references']>): Promise<Reference> {
  return trx.updateTable('references').set(change).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

/** Counts the page as OCRed, once however often it is saved. Says whether the reference is still there to own the blob. */
export async function saveRecognisedPage(db: Db, referenceId: string, blobKey: string): Promise<boolean> {
  const { rows } = await sql`
    with owner as (select id, project_id from "references" where id = ${referenceId} for key share),
    saved as (insert into recognised_pages select ${blobKey}, id from owner on conflict do nothing returning 1),
    counted as (insert into usage (project_id, pages_ocred) select project_id, 1 from owner, saved)
    select id from owner
  `.execute(db);
  return rows.length > 0;
}

/** Its runs, segments, work items, contents, chunks and history go with it. Returns the ids of the runs. */
export async function removeReference(trx: Trx, id: string): Promise<string[]> {
  const runs = await trx
    .deleteFrom('splitRuns')
    .where('referenceId', '=', id)
    .returning(['id', 'splitterVersionId'])
    .execute();
  const versionIds = runs.map((run) => run.splitterVersionId);
  await trx.deleteFrom('splitterVersions').where('splitterId', 'is', null).where(isAnyOf('id', versionIds)).execute();
  await trx.deleteFrom('references').where('id', '=', id).execute();
  return runs.map((run) => run.id);
}
