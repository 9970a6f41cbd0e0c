import { randomBytes } from 'node:crypto';
import { type Selectable, sql } from 'kysely';
import type { Db, Trx } from './database/database.ts';
import { wake } from './database/wakeups.ts';
import { newId, sha256 } from './ids.ts';
import type { Role } from './model.ts';
import { DEFAULT_LIMITS } from './project-limits.ts';
import type { Tables } from './tables.ts';

/** Whoever holds a key. */
export interface Viewer {
  readonly projectId: string;
  readonly keyId: string;
  readonly keyName: string;
  /** Of the key as it was sent. The operator's may be replaced, and keep its id. */
  readonly keyHash: string;
  readonly role: Role;
  /** Runs the service itself, beyond being an admin of the default project. */
  readonly isOperator: boolean;
  readonly inDefaultProject: boolean;
  readonly requestsPerMinute: number;
  readonly concurrentJobs: number | null;
}

export type ApiKey = Omit<Selectable<Tables['apiKeys']>, 'keyHash' | 'consoleKeyHash'>;

export interface NewKey {
  readonly projectId: string;
  readonly name: string;
  readonly role: Role;
  readonly key: string;
}

const KEY_PREFIX = 'fsk_';
const KEY_BYTES = 32;
const HINT_LENGTH = 8;
const KEY_FIELDS = ['id', 'projectId', 'name', 'role', 'isOperator', 'hint', 'createdAt', 'revokedAt'] as const;

/** Woken when the key is revoked or replaced. */
export const keyTopic = (keyId: string): string => `key:${keyId}`;

export const generateKey = (): string => KEY_PREFIX + randomBytes(KEY_BYTES).toString('base64url');

/** A key that someone chose may be short, so only a generated one shows its start. */
const storedFormOf = (key: string): { keyHash: string; hint: string } => ({
  keyHash: sha256(key),
  hint: key.startsWith(KEY_PREFIX) && key.length > 40 ? key.slice(0, HINT_LENGTH) : '',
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
export async function setOperatorKey(trx: Trx, projectId: string, key: string, replace: boolean): Promise<boolean> {
  // Nodes that insert one key at once can clash on its hash, which `on conflict` below does not cover.
  await sql`select pg_advisory_xact_lock(hashtext('fascicle.operator'), hashtext(${projectId}))`.execute(trx);
  const stored = storedFormOf(key);
  const row = await trx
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
  if (row) await wake(trx, keyTopic(row.id));
  return row !== undefined;
}

/** Gives the operator a second key, in place of the last such. */
export async function setConsoleKey(db: Db, key: string): Promise<void> {
  const keys = await db
    .updateTable('apiKeys')
    .set({ consoleKeyHash: sha256(key) })
    .where('isOperator', '=', true)
    .returning('id')
    .execute();
  await wake(db, ...keys.map(({ id }) => keyTopic(id)));
}

export const findViewer = (db: Db, key: string): Promise<Viewer | undefined> => findViewerByHash(db, sha256(key));

export async function findViewerByHash(db: Db, keyHash: string): Promise<Viewer | undefined> {
  const row = await db
    .selectFrom('apiKeys')
    .innerJoin('projects', 'projects.id', 'apiKeys.projectId')
    .leftJoin('projectLimits', 'projectLimits.projectId', 'apiKeys.projectId')
    .select(['apiKeys.projectId', 'apiKeys.id as keyId', 'apiKeys.name as keyName', 'role', 'isOperator'])
    .select(['isDefault as inDefaultProject', 'requestsPerMinute', 'concurrentJobs'])
    .where((eb) => eb.or({ keyHash, consoleKeyHash: keyHash }))
    .where('revokedAt', 'is', null)
    .executeTakeFirst();
  return row && { ...row, keyHash, requestsPerMinute: row.requestsPerMinute ?? DEFAULT_LIMITS.requestsPerMinute };
}

/** The hashes that open a key now: none once it is revoked, and two for an operator who is signed in to the console. */
export async function liveHashesOf(db: Db, id: string): Promise<string[]> {
  const row = await db
    .selectFrom('apiKeys')
    .select(['keyHash', 'consoleKeyHash'])
    .where('id', '=', id)
    .where('revokedAt', 'is', null)
    .executeTakeFirst();
  return [row?.keyHash, row?.consoleKeyHash].filter((hash) => hash != null);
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
