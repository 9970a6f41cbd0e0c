import type { Selectable } from 'kysely';
import { isAnyOf } from '../conditions.ts';
import type { Db, Trx } from '../database/database.ts';
import { toJson } from '../json.ts';
import { type LockedRun, nextVersion } from '../runs.ts';
import type { Tables } from '../tables.ts';
import type { Routing } from './model.ts';

/** A section without a destination is held. */
export async function saveRouting(trx: Trx, run: LockedRun, segmentId: string, routing: Routing): Promise<void> {
  await trx
    .updateTable('segments')
    .set({ routing: toJson(routing), held: routing.destination === null, runVersion: nextVersion(run) })
    .where('id', '=', segmentId)
    .execute();
}

export function findOrigins(
  db: Db,
  projectId: string,
  contentIds: readonly string[],
): Promise<Pick<Selectable<Tables['contents']>, 'id' | 'origin'>[]> {
  return db
    .selectFrom('contents')
    .select(['id', 'origin'])
    .where('projectId', '=', projectId)
    .where(isAnyOf('id', contentIds))
    .execute();
}

/** The results that a run serves or, with `published` false, those that wait to be served. */
export function findRunOrigins(
  db: Db,
  runId: string,
  published: boolean,
): Promise<Pick<Selectable<Tables['contents']>, 'id' | 'origin'>[]> {
  const contents = db.selectFrom('contents').select(['id', 'origin']);
  return contents.where('runId', '=', runId).where('published', '=', published).execute();
}
