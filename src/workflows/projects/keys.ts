import { FascicleError } from '../../document/fascicle-error.ts';
import {
  type ApiKey,
  findKey,
  generateKey,
  insertKey,
  keyTopic,
  markRevoked,
  type Viewer,
} from '../../store/api-keys.ts';
import type { Db } from '../../store/database/database.ts';
import { wake } from '../../store/database/wakeups.ts';
import { found } from '../../store/ids.ts';
import type { Role } from '../../store/model.ts';
import { namedSchema, validate } from '../validate.ts';

export interface IssuedKey {
  readonly apiKey: ApiKey;
  /** This is its only copy. */
  readonly key: string;
}

/** The operator reaches every project, and anyone else their own. */
export const reaches = (viewer: Viewer, projectId: string): boolean =>
  viewer.isOperator || viewer.projectId === projectId;

export async function issueKey(db: Db, projectId: string, name: string, role: Role): Promise<IssuedKey> {
  const key = generateKey();
  const id = await insertKey(db, { ...validate(namedSchema, { name }), projectId, role, key });
  return { apiKey: found(await findKey(db, id), 'key'), key };
}

export async function revokeKey(db: Db, viewer: Viewer, id: string): Promise<ApiKey> {
  const stored = await findKey(db, id);
  const key = found(stored && reaches(viewer, stored.projectId) ? stored : null, 'key');
  if (key.isOperator) {
    throw new FascicleError(
      'FORBIDDEN',
      "The operator's key cannot be revoked. Replace it by setting FASCICLE_ADMIN_KEY.",
    );
  }
  return db.transaction().execute(async (trx) => {
    await wake(trx, keyTopic(id));
    return markRevoked(trx, id);
  });
}
