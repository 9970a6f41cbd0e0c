import { generateKey, setOperatorKey } from '../store/api-keys.ts';
import type { Db } from '../store/database/database.ts';
import { ensureDefaultProject } from '../store/projects.ts';

/**
 * Sees to it that the default project and the operator's key exist. A configured key replaces the stored one. Returns a
 * key only when it made one: that is the one chance to show it.
 */
export async function firstStart(db: Db, configuredKey: string | null): Promise<string | null> {
  const key = configuredKey ?? generateKey();
  const projectId = await ensureDefaultProject(db);
  const stored = await db.transaction().execute((trx) => setOperatorKey(trx, projectId, key, configuredKey !== null));
  return stored && configuredKey === null ? key : null;
}
