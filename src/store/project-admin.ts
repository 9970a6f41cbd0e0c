import { type Selectable, sql } from 'kysely';
import type { Db } from './database/database.ts';
import { newId } from './ids.ts';
import type { Tables } from './tables.ts';

export type Project = Selectable<Tables['projects']>;
export type ApiKey = Omit<Selectable<Tables['apiKeys']>, 'keyHash' | 'consoleKeyHash'>;

const KEY_FIELDS = ['id', 'projectId', 'name', 'role', 'isOperator', 'hint', 'createdAt', 'revokedAt'] as const;

export function listProjects(db: Db): Promise<Project[]> {
  return db.selectFrom('projects').selectAll().orderBy('id').execute();
}

export function findProject(db: Db, by: 'id' | 'name', value: string): Promise<Project | undefined> {
  return db.selectFrom('projects').selectAll().where(by, '=', value).executeTakeFirst();
}

/** Returns nothing where the name is taken. */
export function insertProject(db: Db, name: string): Promise<Project | undefined> {
  return db
    .insertInto('projects')
    .values({ id: newId(), name })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

export function listKeys(db: Db, projectId: string): Promise<ApiKey[]> {
  return db.selectFrom('apiKeys').select(KEY_FIELDS).where('projectId', '=', projectId).orderBy('id').execute();
}

export function findKey(db: Db, id: string): Promise<ApiKey | undefined> {
  return db.selectFrom('apiKeys').select(KEY_FIELDS).where('id', '=', id).executeTakeFirst();
}

export function markRevoked(db: Db, id: string): Promise<ApiKey> {
  return db
    .updateTable('apiKeys')
    .set({ revokedAt: sql`coalesce(revoked_at, now())` })
    .where('id', '=', id)
    .returning(KEY_FIELDS)
    .executeTakeFirstOrThrow();
}
