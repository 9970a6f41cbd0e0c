import type { Db } from './database/database.ts';
import { newId } from './ids.ts';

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
