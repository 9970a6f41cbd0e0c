import { type Selectable, sql } from 'kysely';
import type { Viewer } from './api-keys.ts';
import { isAnyOf } from './conditions.ts';
import type { Db, Trx } from './database/database.ts';
import { newId } from './ids.ts';
import { toJson } from './json.ts';
import type { Listing } from './listing.ts';
import type { Tables } from './tables.ts';

export type Edit = Selectable<Tables['edits']>;

export async function recordEdit(
  trx: Trx,
  { projectId, keyId, keyName }: Viewer,
  edit: Pick<Edit, 'referenceId' | 'runId' | 'action' | 'changes'>,
): Promise<void> {
  await trx
    .insertInto('edits')
    .values({ ...edit, id: newId(), projectId, keyId, keyName, changes: toJson(edit.changes) })
    .execute();
}

/** Whether anyone has changed one of a reference's runs since a time. */
export async function hasRunEditsSince(db: Db, referenceId: string, since: Date): Promise<boolean> {
  const edits = db
    .selectFrom('edits')
    .select('id')
    .where('referenceId', '=', referenceId)
    .where('runId', 'is not', null)
    .where('createdAt', '>', since);
  return Boolean(await edits.limit(1).executeTakeFirst());
}

/** The title, language or metadata that a reference had before each change to them. */
export async function detailsOnceHeld(db: Db, referenceId: string): Promise<object[]> {
  const edits = await db
    .selectFrom('edits')
    .select('changes')
    .where('referenceId', '=', referenceId)
    .where('action', '=', 'UPDATE_REFERENCE')
    .execute();
  return edits.flatMap(({ changes }) => changes.map(({ before }) => before ?? {}));
}

/** Newest first. */
export const listEdits = (
  db: Db,
  projectId: string,
  by: 'referenceId' | 'runId',
  ids: readonly string[],
): Listing<Edit> => ({
  rows: db.selectFrom('edits').selectAll().where('projectId', '=', projectId).where(isAnyOf(by, ids)),
  descending: true,
});

/** The edits that changed each segment, newest first. */
export function listSegmentEdits(
  db: Db,
  projectId: string,
  ids: readonly string[],
): Listing<Edit & { segmentId: string }> {
  const rows = db
    .selectFrom('segments')
    .innerJoin('edits', 'edits.runId', 'segments.runId')
    .selectAll('edits')
    .select('segments.id as segmentId')
    .where('segments.projectId', '=', projectId)
    .where(isAnyOf('segments.id', ids))
    .where(sql<boolean>`changes @> jsonb_build_array(jsonb_build_object('segmentId', segments.id))`);
  return { rows, descending: true };
}
