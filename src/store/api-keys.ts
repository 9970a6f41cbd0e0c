import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from './database/database.ts';
import { newId, sha256 } from './ids.ts';
import type { Role } from './model.ts';
import { DEFAULT_LIMITS } from './project-limits.ts';

/** Whoever holds a key. */
export interface Viewer {
  readonly projectId: string;
  readonly keyId: string;
  readonly keyName: string;
  readonly role: Role;
  /** Runs the service itself, beyond being an admin of the default project. */
  readonly isOperator: boolean;
  readonly requestsPerMinute: number;
}

export interface NewKey {
  readonly projectId: string;
  readonly name: string;
  readonly role: Role;
  readonly key: string;
}

const KEY_PREFIX = 'fsk_';

export const generateKey = (): string => KEY_PREFIX + randomBytes(32).toString('base64url');

/** A key that someone chose may be short, so only a generated one shows its start. */
const storedFormOf = (key: string): { keyHash: string; hint: string } => ({
  keyHash: sha256(key),
  hint: key.startsWith(KEY_PREFIX) && key.length > 40 ? key.slice(0, 8) : '',
});

/** Returns the key's id. The key itself is not kept. */
export async function insertKey(db: Db, { key, ...row }: NewKey): Promise<string> {
  const id = newId();
  await db
    .insertInto('apiKeys')
    .values({ id, ...row, ...storedFormOf(key) })
    .execute();
  return id;
}

/** Says whether the key was stored. */
export async function setOperatorKey(db: Db, projectId: string, key: string, replace: boolean): Promise<boolean> {
  const stored = storedFormOf(key);
  const row = await db
    .insertInto('apiKeys')
    .values({ id: newId(), projectId, name: 'operator', role: 'ADMIN', isOperator: true, ...stored })
    .onConflict((conflict) => {
      const operator = conflict.column('isOperator').where(sql<boolean>`is_operator`);
      // Replacing the operator's key signs the console out.
      const consoleKeyHash = sql<string>`case when api_keys.key_hash = excluded.key_hash then api_keys.console_key_hash end`;
      return replace ? operator.doUpdateSet({ ...stored, consoleKeyHash, revokedAt: null }) : operator.doNothing();
    })
    .returning('id')
    .executeTakeFirst();
  return row !== undefined;
}

/** Gives the operator a second key, in place of the last such. */
export async function setConsoleKey(db: Db, key: string): Promise<void> {
  await db
    .updateTable('apiKeys')
    .set({ consoleKeyHash: sha256(key) })
    .where('isOperator', '=', true)
    .execute();
}

export function findViewer(db: Db, key: string): Promise<Viewer | undefined> {
  const hash = sha256(key);
  return db
    .selectFrom('apiKeys')
    .leftJoin('projectLimits', 'projectLimits.projectId', 'apiKeys.projectId')
    .select(['apiKeys.projectId', 'id as keyId', 'name as keyName', 'role', 'isOperator'])
    .select(({ fn, val }) =>
      fn.coalesce('requestsPerMinute', val(DEFAULT_LIMITS.requestsPerMinute)).as('requestsPerMinute'),
    )
    .where((eb) => eb.or({ keyHash: hash, consoleKeyHash: hash }))
    .where('revokedAt', 'is', null)
    .executeTakeFirst();
}

export async function isKeyActive(db: Db, keyId: string): Promise<boolean> {
  const key = db.selectFrom('apiKeys').select('id').where('id', '=', keyId).where('revokedAt', 'is', null);
  return (await key.executeTakeFirst()) !== undefined;
}
