import { type Selectable, sql } from 'kysely';
import { allOf, isAnyOf } from '../conditions.ts';
import type { Db, Trx } from '../database/database.ts';
import { insertRows } from '../insert-rows.ts';
import type { Listing } from '../listing.ts';
import type { Tables } from '../tables.ts';

export type RowCorrection = Selectable<Tables['rowCorrections']>;

export async function insertCorrections(trx: Trx, corrections: readonly RowCorrection[]): Promise<void> {
  if (corrections.length > 0) await insertRows('rowCorrections', corrections).execute(trx);
}

/** A reference's, oldest first: all of them, or those made after the thing with the id `since`. */
export function findCorrectionsSince(db: Db, referenceId: string, since: string | null): Promise<RowCorrection[]> {
  return db
    .selectFrom('rowCorrections')
    .selectAll()
    .where(allOf(sql`reference_id = ${referenceId}`, since !== null && sql`id > ${since}`))
    .orderBy('id')
    .execute();
}

export function findCorrections(db: Db, projectId: string, ids: readonly string[]): Promise<RowCorrection[]> {
  const corrections = db.selectFrom('rowCorrections').selectAll();
  return corrections.where('projectId', '=', projectId).where(isAnyOf('id', ids)).execute();
}

/** By their ids. */
export async function findCorrectedColumns(db: Db, tableId: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select distinct change ->> 'column' as id from row_corrections where table_id = ${tableId} and change ->> 'kind' = 'VALUE'
  `.execute(db);
  return rows.map(({ id }) => id);
}

/** Those that count in the references' latest runs, newest first. A rekeying only follows from another. */
export const listCorrections = (
  db: Db,
  projectId: string,
  referenceIds: readonly string[],
): Listing<RowCorrection> => ({
  rows: db
    .selectFrom('rowCorrections')
    .innerJoin('references', 'references.id', 'rowCorrections.referenceId')
    .innerJoin('splitRuns', 'splitRuns.id', 'references.latestRunId')
    .selectAll('rowCorrections')
    .where('rowCorrections.projectId', '=', projectId)
    .where(isAnyOf('rowCorrections.referenceId', referenceIds))
    .where(sql<boolean>`change ->> 'kind' <> 'REKEYING' and coalesce(row_corrections.id > corrections_since, true)`),
  descending: true,
});
