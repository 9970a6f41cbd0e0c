import { type Selectable, sql } from 'kysely';
import { isAnyOf } from '../conditions.ts';
import type { Db, Trx } from '../database/database.ts';
import { newId } from '../ids.ts';
import { insertRows } from '../insert-rows.ts';
import { toJson } from '../json.ts';
import type { Listing } from '../listing.ts';
import type { Tables } from '../tables.ts';

export type DataTable = Selectable<Tables['dataTables']>;
export type TableRevision = Selectable<Tables['tableRevisions']>;

/** Changes to a project's tables and rules, and the snapshots that runs take of them, go one at a time. */
export async function lockConfiguration(trx: Trx, projectId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('fascicle.tables'), hashtext(${projectId}))`.execute(trx);
}

export const listTables = (db: Db, projectId: string): Listing<DataTable> => ({
  rows: db.selectFrom('dataTables').selectAll().where('projectId', '=', projectId),
});

export function findTables(db: Db, projectId: string, ids: readonly string[]): Promise<DataTable[]> {
  return db.selectFrom('dataTables').selectAll().where('projectId', '=', projectId).where(isAnyOf('id', ids)).execute();
}

export function findTableByName(db: Db, projectId: string, name: string): Promise<DataTable | undefined> {
  return db
    .selectFrom('dataTables')
    .selectAll()
    .where('projectId', '=', projectId)
    .where('name', '=', name)
    .executeTakeFirst();
}

/** Adds the table or renames it, and adds the revision. */
export async function saveTable(
  trx: Trx,
  table: Omit<DataTable, 'createdAt'>,
  { number, schema }: Pick<TableRevision, 'number' | 'schema'>,
): Promise<void> {
  await insertRows('dataTables', [table], 'id').execute(trx);
  await trx
    .insertInto('tableRevisions')
    .values({ id: newId(), projectId: table.projectId, tableId: table.id, number, schema: toJson(schema) })
    .execute();
}

export async function removeTable(trx: Trx, id: string): Promise<void> {
  await trx.deleteFrom('dataTables').where('id', '=', id).execute();
}

/** By their own ids or by their tables', newest first. */
export function findRevisions(
  db: Db,
  projectId: string,
  by: 'id' | 'tableId',
  ids: readonly string[],
): Promise<TableRevision[]> {
  return db
    .selectFrom('tableRevisions')
    .selectAll()
    .where('projectId', '=', projectId)
    .where(isAnyOf(by, ids))
    .orderBy('number', 'desc')
    .execute();
}

/** One for each of the project's tables. */
export function findNewestRevisions(db: Db, projectId: string): Promise<TableRevision[]> {
  return db
    .selectFrom('tableRevisions')
    .distinctOn('tableId')
    .selectAll()
    .where('projectId', '=', projectId)
    .orderBy('tableId')
    .orderBy('number', 'desc')
    .execute();
}
