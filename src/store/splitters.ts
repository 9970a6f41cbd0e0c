import type { Selectable } from 'kysely';
import { isAnyOf } from './conditions.ts';
import type { Db } from './database/database.ts';
import { newId } from './ids.ts';
import { toJson } from './json.ts';
import type { Listing } from './listing.ts';
import type { SplitterConfig } from './model.ts';
import type { Tables } from './tables.ts';

export type Splitter = Selectable<Tables['splitters']>;
export type SplitterVersion = Selectable<Tables['splitterVersions']>;

export const listSplitters = (db: Db, projectId: string): Listing<Splitter> => ({
  rows: db.selectFrom('splitters').selectAll().where('projectId', '=', projectId),
});

export function findSplitters(db: Db, projectId: string, ids: readonly string[]): Promise<Splitter[]> {
  return db.selectFrom('splitters').selectAll().where('projectId', '=', projectId).where(isAnyOf('id', ids)).execute();
}

/** Returns nothing where the name is taken. */
export function insertSplitter(db: Db, projectId: string, name: string): Promise<Splitter | undefined> {
  return db
    .insertInto('splitters')
    .values({ id: newId(), projectId, name })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** Returns nothing where the splitter already has a version of that number. */
export function insertSplitterVersion(
  db: Db,
  version: Pick<SplitterVersion, 'projectId' | 'splitterId' | 'number'> & { readonly config: SplitterConfig },
): Promise<SplitterVersion | undefined> {
  return db
    .insertInto('splitterVersions')
    .values({ ...version, id: newId(), config: toJson(version.config) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** By their own ids or by their splitters', newest first. */
export function findSplitterVersions(
  db: Db,
  projectId: string,
  by: 'id' | 'splitterId',
  ids: readonly string[],
): Promise<SplitterVersion[]> {
  return db
    .selectFrom('splitterVersions')
    .selectAll()
    .where('projectId', '=', projectId)
    .where(isAnyOf(by, ids))
    .orderBy('number', 'desc')
    .execute();
}
