import type { Selectable } from 'kysely';
import { isAnyOf } from '../conditions.ts';
import type { Db, Trx } from '../database/database.ts';
import { insertRows } from '../insert-rows.ts';
import type { Tables } from '../tables.ts';

export type StoredSetup = Selectable<Tables['runSetups']>;

export async function insertSetup(trx: Trx, setup: StoredSetup): Promise<void> {
  await insertRows('runSetups', [setup]).execute(trx);
}

export function findSetups(db: Db, projectId: string, runIds: readonly string[]): Promise<StoredSetup[]> {
  return db
    .selectFrom('runSetups')
    .selectAll()
    .where('projectId', '=', projectId)
    .where(isAnyOf('runId', runIds))
    .execute();
}
