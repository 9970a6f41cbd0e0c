import type { ClientBase } from 'pg';
import { FascicleError } from '../../document/fascicle-error.ts';

/** No right to do it, and no schema to do it in. */
const REFUSALS: readonly string[] = ['42501', '3F000'];

/**
 * Where graphile-worker finds no table of migrations it runs `create schema if not exists`, which PostgreSQL refuses to
 * a role that may not create schemas even if the schema is there. Its manual has such a role make the table first.
 */
export async function adoptQueueSchema(client: ClientBase): Promise<void> {
  const empty = await client.query(
    "select where to_regnamespace('graphile_worker') is not null and to_regclass('graphile_worker.migrations') is null",
  );
  if (!empty.rowCount) return;
  await client.query(`create table graphile_worker.migrations (
    id int primary key, ts timestamptz not null default now(), breaking boolean not null default false
  )`);
}

/** Throws what an administrator must do, where `error` is the server's refusal to let this role make its tables. */
export async function explainRefusal(client: ClientBase, error: unknown): Promise<void> {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (!REFUSALS.includes(code)) return;
  await client.query('rollback');
  const { rows } = await client.query<{ remedy: string }>(`
    select format(
      'create schema if not exists graphile_worker authorization %1$I; grant usage, create on schema graphile_worker, %2$I to %1$I;',
      current_user, coalesce(current_schema(), 'public')
    ) as remedy`);
  throw new FascicleError(
    'BAD_USER_INPUT',
    `The role in DATABASE_URL lacks a right: ${message}. It must own any Fascicle tables that exist, and be able to make more. Have the database's owner run: ${rows[0]?.remedy}`,
  );
}
