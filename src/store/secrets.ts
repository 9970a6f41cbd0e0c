import { randomBytes } from 'node:crypto';
import type { Db } from './database/database.ts';

/** The secret of that name, made by whichever node asks first. */
export async function sharedSecret(db: Db, name: string): Promise<string> {
  const { value } = await db
    .insertInto('secrets')
    .values({ name, value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}
