import type { Selectable } from 'kysely';
import type { Db, Trx } from '../database/database.ts';
import { insertRows } from '../insert-rows.ts';
import type { Tables } from '../tables.ts';

export type StoredRule = Selectable<Tables['routingRules']>;

/** Oldest first. A project has few. */
export function findRules(db: Db, projectId: string): Promise<StoredRule[]> {
  return db.selectFrom('routingRules').selectAll().where('projectId', '=', projectId).orderBy('id').execute();
}

export async function saveRule(trx: Trx, rule: StoredRule): Promise<void> {
  await insertRows('routingRules', [rule], 'id').execute(trx);
}

export function removeRule(db: Db, projectId: string, id: string): Promise<{ id: string } | undefined> {
  return db
    .deleteFrom('routingRules')
    .where('projectId', '=', projectId)
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirst();
}
