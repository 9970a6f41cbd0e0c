import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lockFolder } from '../../../src/store/database/embedded/lock-folder.ts';
import { openPglite } from '../../../src/store/database/embedded/open-pglite.ts';
import { tidy } from '../../../src/store/database/embedded/upkeep.ts';
import { createTestDatabase, createTestEnvironment } from '../../support/database.ts';

async function embeddedFolder() {
  const { env, remove } = await createTestEnvironment({ embedded: true });
  onTestFinished(remove);
  return join(env.FASCICLE_DATA_DIR, 'database');
}

test('every commit flushes the write-ahead log to disk', async () => {
  const folder = await embeddedFolder();
  const pglite = await openPglite(folder);
  await pglite.exec('create table notes (n int)');

  const flushed: number[] = [];
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => void flushed.push(fs.fstatSync(fd).ino));
  for (let n = 0; n < 5; n++) await pglite.query('insert into notes values ($1)', [n]);
  spy.mockRestore();

  const { rows } = await pglite.query<{ name: string }>('select pg_walfile_name(pg_current_wal_lsn()) as name');
  const { ino } = fs.statSync(join(folder, 'data', 'pg_wal', rows[0].name));
  await pglite.close();
  expect(flushed.filter((inode) => inode === ino).length).toBeGreaterThanOrEqual(5);
});

test('a folder has one holder at a time, however long its path', async () => {
  const folder = join(await embeddedFolder(), 'long'.repeat(40));
  fs.mkdirSync(folder);
  const contenders = await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)));
  const winners = contenders.filter((contender) => contender.status === 'fulfilled');
  expect(winners.length).toBeLessThanOrEqual(1);
  await winners[0]?.value();

  const unlock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toMatchObject({ code: 'CONFLICT' });
  await unlock();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('upkeep gives back the space of dead rows and takes a checkpoint', async () => {
  const { pool, close } = await createTestDatabase({ embedded: true });
  onTestFinished(close);
  const value = async (expression: string) => (await pool.query(`select ${expression} as value`)).rows[0].value;
  await pool.query("create table notes as select repeat('x', 1500) from generate_series(1, 25000)");
  await pool.query('delete from notes');
  const checkpoint = await value('(pg_control_checkpoint()).redo_lsn');

  // PostgreSQL publishes its row counts about once a second.
  await expect.poll(() => tidy(pool).then(() => value("pg_relation_size('notes')"))).toBe(0);
  expect(await value('(pg_control_checkpoint()).redo_lsn')).not.toBe(checkpoint);
});
