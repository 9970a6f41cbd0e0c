import type { Db } from '../../src/store/database/database.ts';
import { newId } from '../../src/store/ids.ts';
import { type LimitChanges, setLimits } from '../../src/store/project-limits.ts';

/** A bare project, for tests below the API. Returns its id. */
export async function addProject(db: Db, limits: LimitChanges = {}) {
  const id = newId();
  await db.insertInto('projects').values({ id, name: id }).execute();
  await setLimits(db, id, limits);
  return id;
}
