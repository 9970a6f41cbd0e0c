import type { Selectable } from 'kysely';
import type { Db } from './database/database.ts';
import { newId } from './ids.ts';
import type { Tables } from './tables.ts';

export type Project = Selectable<Tables['projects']>;

/** Returns the default project's id. Several nodes may call this at once. */
export async function ensureDefaultProject(db: Db): Promise<string> {
  await db
    .insertInto('projects')
    .values({ id: newId(), name: 'default', isDefault: true })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const project = await db.selectFrom('projects').select('id').where('isDefault', '=', true).executeTakeFirstOrThrow();
  return project.id;
}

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
