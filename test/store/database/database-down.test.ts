import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../src/store/database/connect.ts';
import { isDatabaseDown } from '../../../src/store/database/database-down.ts';
import { testLog } from '../../support/database.ts';
import { postgresBin, startOwnPostgres } from '../../support/own-postgres.ts';

const failureOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe.runIf(postgresBin)('isDatabaseDown', () => {
  test('knows a database that cannot serve from a wrong statement and from another server that is down', async () => {
    const server = await startOwnPostgres();
    const { db, close } = await connect({ url: server.url }, testLog);
    onTestFinished(close);
    const run = (text: string) => failureOf(db.transaction().execute((trx) => sql.raw(text).execute(trx)));

    expect(isDatabaseDown(await run('select 1 / 0'))).toBe(false);
    expect(isDatabaseDown(await run('select pg_terminate_backend(pg_backend_pid())'))).toBe(true);
    expect(isDatabaseDown(await run('set transaction read only; create table t ()'))).toBe(true);

    const cutShort = run('select pg_sleep(600)');
    await server.crash();
    expect(isDatabaseDown(await cutShort)).toBe(true);
    const refused = await run('select');
    expect([refused.code, isDatabaseDown(refused)]).toEqual(['ECONNREFUSED', true]);

    const other = await failureOf(fetch(`http://${new URL(server.url).host}`));
    expect([other.cause.code, isDatabaseDown(other), isDatabaseDown(other.cause)]).toEqual([
      'ECONNREFUSED',
      false,
      false,
    ]);
    await server.start();
  });
});
