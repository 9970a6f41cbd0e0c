import { FascicleError } from '../document/fascicle-error.ts';
import { findViewer, type Viewer } from '../store/api-keys.ts';
import type { Db } from '../store/database/database.ts';
import { ROLES, type Role } from '../store/model.ts';
import { noteActivity } from '../workflows/projects/share-database.ts';
import { throttle } from './throttle.ts';

export const keyIn = (authorization: unknown): string | undefined =>
  typeof authorization === 'string' ? /^bearer +(\S.*)$/i.exec(authorization)?.[1] : undefined;

/** Each call counts against the project's request rate. */
export async function authenticate(db: Db, authorization: unknown): Promise<Viewer> {
  const key = keyIn(authorization);
  if (!key) throw new FascicleError('UNAUTHENTICATED', 'Send an API key, as "Authorization: Bearer <key>".');
  const viewer = await findViewer(db, key);
  if (!viewer) throw new FascicleError('UNAUTHENTICATED', 'That API key is unknown, or has been revoked.');
  noteActivity(viewer.projectId);
  await throttle(db, viewer);
  return viewer;
}

export function authorise(viewer: Viewer, role: Role): Viewer {
  if (ROLES.indexOf(viewer.role) >= ROLES.indexOf(role)) return viewer;
  throw new FascicleError('FORBIDDEN', `This takes a key with the role ${role}, and yours has ${viewer.role}.`);
}
