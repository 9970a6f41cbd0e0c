import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Database } from '../../../src/store/database/database.ts';
import { wake } from '../../../src/store/database/wakeups.ts';
import { createTestDatabase, postgresUrl } from '../../support/database.ts';

let database: Database;
beforeAll(async () => {
  database = await createTestDatabase();
  await database.pool.query('create table notes (n int primary key, body text)');
});
afterAll(() => database.close());

const count = async (where: string) => (await database.pool.query(`select from notes where ${where}`)).rowCount;

test('transactions that overlap commit and roll back independently', async () => {
  await Promise.allSettled(
    Array.from({ length: 30 }, (_, n) =>
      database.db.transaction().execute(async (trx) => {
        await sql`insert into notes values (${n})`.execute(trx);
        await sql`select 1 / ${n % 2}::int`.execute(trx);
      }),
    ),
  );
  expect([await count('n < 30'), await count('n < 30 and n % 2 = 1')]).toEqual([15, 15]);
});

test('a client that disconnects inside a transaction is rolled back', async () => {
  const client = await database.pool.connect();
  await client.query('begin');
  await client.query('insert into notes values (100)');
  client.release(true);
  await database.pool.query('insert into notes values (100), (101)');
  expect(await count('n in (100, 101)')).toBe(2);
});

test('thousands of failed statements leave the session sound', async () => {
  for (let n = 0; n < 3000; n++) await expect(sql`select 1 / ${0}::int`.execute(database.db)).rejects.toThrow('zero');
  expect((await sql`select count(*) as one`.execute(database.db)).rows).toEqual([{ one: 1 }]);
});

test('large text comes back whole, and without the NUL that PostgreSQL cannot hold', async () => {
  const body = 'الدرس é '.repeat(500_000);
  const { rows } = await sql<{ body: string; list: string[] }>`
    select ${`${body}\0`}::text as body, ${['a\0b']}::text[] as list`.execute(database.db);
  expect(rows[0].body === body).toBe(true);
  expect(rows[0].list).toEqual(['ab']);
});

test('a watcher wakes for a commit on its topic, and not for a rollback or another topic', async () => {
  const [watcher, marker] = ['a', 'marker'].map((topic) => database.wakeups.watch(topic));
  await Promise.all([watcher.next(), marker.next()]);
  let woken = false;
  const next = watcher.next().then(() => (woken = true));

  const undone = await database.db.startTransaction().execute();
  await wake(undone, 'a');
  await undone.rollback().execute();
  await wake(database.db, 'b', 'marker');
  await marker.next();
  expect(woken).toBe(false);

  await database.db.transaction().execute((trx) => wake(trx, 'a'));
  expect(await next).toBe(true);
});

test('a watcher ends when its signal aborts', async () => {
  const stop = new AbortController();
  const watcher = database.wakeups.watch('a', stop.signal);
  await watcher.next();
  const next = watcher.next();
  stop.abort();
  expect((await next).done).toBe(true);
});

test('one client that stops listening does not deafen the others', async () => {
  const watcher = database.wakeups.watch('a');
  await watcher.next();
  await database.pool.query('unlisten fascicle');
  await wake(database.db, 'a');
  expect((await watcher.next()).done).toBe(false);
});

test.runIf(postgresUrl)('after a lost connection every watcher wakes, and hears what follows', async () => {
  const watchers = ['a', 'b'].map((topic) => database.wakeups.watch(topic));
  for (const watcher of watchers) await watcher.next();
  await database.pool.query(`
    select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query like 'listen%'`);
  for (const watcher of watchers) expect((await watcher.next()).done).toBe(false);

  await wake(database.db, 'a');
  expect((await watchers[0].next()).done).toBe(false);
});

test("the queue's commits do not wait for the disk, and no other's are affected", async () => {
  const setting = async (pool) => (await pool.query('show synchronous_commit')).rows[0].synchronous_commit;
  const pools = [database.queuePool, database.pool, database.queuePool, database.pool];
  expect(await Promise.all(pools.map(setting))).toEqual(['off', 'on', 'off', 'on']);
});

test('a statement that failed for want of a table works once the table is there', async () => {
  const read = () => database.pool.query('select n from late where n = $1', [1]);
  await expect(read()).rejects.toThrow('does not exist');
  await database.pool.query('create table late as select 1 as n');
  expect((await read()).rows).toEqual([{ n: 1 }]);
});

test('ever new statements do not pile up in the session', async () => {
  for (let n = 0; n < 800; n++) await database.pool.query(`select ${n} + $1::int`, [1]);
  expect((await database.pool.query('select from pg_prepared_statements')).rowCount).toBeLessThan(400);
  expect((await database.pool.query('select 0 + $1::int as n', [1])).rows).toEqual([{ n: 1 }]);
});
