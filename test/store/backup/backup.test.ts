import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { loadSettings } from '../../../src/settings/settings.ts';
import { restoreBackup } from '../../../src/store/backup/restore-backup.ts';
import { writeBackup } from '../../../src/store/backup/write-backup.ts';
import { openFolderBlobs } from '../../../src/store/blobs/folder-blobs.ts';
import { ownFolder } from '../../../src/store/blobs/own-folder.ts';
import { connect } from '../../../src/store/database/connect.ts';
import { appliedMigrations, knownMigrations, migrate } from '../../../src/store/database/migrate.ts';
import { unfinishedJobs } from '../../../src/store/queue/backlog.ts';
import { enqueue, enqueueAt } from '../../../src/store/queue/enqueue.ts';
import { createTestEnvironment, postgresUrl, testLog } from '../../support/database.ts';
import { addProject } from '../../support/project.ts';

/** Stands for whatever a later migration adds: odd types, computed columns, and keys that go round in a circle. */
const LATER_TABLE = `create table "order" (
  id bigint generated always as identity primary key,
  next_id bigint references "order",
  twice bigint generated always as (id * 2) stored,
  body text, data jsonb, bytes bytea, terms tsvector, pages int[], score float8, at timestamptz, cover_blob_key text
)`;
const NEXT_WEEK = new Date(Date.now() + 7 * 86_400_000);
const COVER = randomBytes(200_000);

async function storage(options?) {
  const { env, remove } = await createTestEnvironment(options);
  const connection = await connect(loadSettings(env).database, testLog);
  await connection.pool.query(LATER_TABLE);
  const blobs = openFolderBlobs(join(env.FASCICLE_DATA_DIR, 'files'));
  return {
    ...connection,
    blobs,
    file: async (key) => (await ownFolder(connection.db, blobs)).get(key),
    orders: async () => (await connection.pool.query('select *, data is null as absent from "order" order by id')).rows,
    async backup() {
      const output = new PassThrough();
      return (await Promise.all([buffer(output), writeBackup(connection.db, blobs, output)]))[0];
    },
    restore: (bytes) => restoreBackup(connection, blobs, Readable.from([bytes]), testLog),
    close: () => connection.close().then(remove),
  };
}

async function target() {
  const made = await storage();
  onTestFinished(made.close);
  return made;
}

let source: Awaited<ReturnType<typeof storage>>;
let backup: Buffer;
beforeAll(async () => {
  source = await storage({ embedded: true });
  const project = await addProject(source.db, { concurrentJobs: 2 });
  await enqueue(source.db, project, { name: 'note', payload: z.object({}) }, [{ n: 1 }, { n: 2 }]);
  await enqueueAt(source.db, project, { name: 'alarm', payload: z.object({}) }, {}, NEXT_WEEK);
  await source.blobs.put('covers/one', COVER);
  await source.pool.query(`
    insert into "order" (next_id, body, data, bytes, terms, pages, score, at, cover_blob_key)
    select n % 450 + 1, E'الدرس "\\\\ \\n' || n, (array['null', '{"big": 12345678901234567890}', null])[n % 3 + 1]::jsonb,
      '\\x00ff', to_tsvector('french', 'les leçons d''histoire'), array[n, null], (array[0.1::float8 + 0.2, 'NaN'])[n % 2 + 1],
      clock_timestamp(), 'covers/one'
    from generate_series(1, 450) as n`);
  backup = await source.backup();
});
afterAll(() => source.close());

test('an embedded database is restored with every row, file and waiting job, and its counters go on', async () => {
  const copy = await target();
  expect(await copy.restore(backup)).toEqual({ rows: 452, files: 1 });
  expect(await copy.orders()).toEqual(await source.orders());
  expect(COVER.equals(await copy.file('covers/one'))).toBe(true);
  expect((await unfinishedJobs(copy.db)).map(({ runAt }) => runAt)).toEqual([null, null, NEXT_WEEK]);
  expect(await unfinishedJobs(copy.db)).toEqual(await unfinishedJobs(source.db));
  expect((await copy.pool.query('insert into "order" default values returning id')).rows).toEqual([{ id: 451 }]);
  await expect(copy.pool.query('insert into "order" (next_id) values (9999)')).rejects.toThrow('foreign key');
});

test.runIf(postgresUrl)('a backup is whole though files are replaced while it is written', async () => {
  const [live, copy] = [await target(), await target()];
  let edition = 0;
  const replaceCover = async () => {
    await live.blobs.put(`covers/${++edition}`, COVER);
    await live.pool.query(`delete from "order"; insert into "order" (cover_blob_key) values ('covers/${edition}')`);
    await live.blobs.delete([`covers/${edition - 1}`]);
  };
  await replaceCover();
  // Each of the first three files goes just before it is read, and a row is added just after the last one is.
  const { get } = live.blobs;
  vi.spyOn(live.blobs, 'get').mockImplementation(async (key) => {
    await (edition <= 3 ? replaceCover() : live.pool.query('insert into "order" default values'));
    return get(key);
  });
  await copy.restore(await live.backup());
  expect(await copy.orders()).toMatchObject([{ cover_blob_key: 'covers/4' }]);
  expect(COVER.equals(await copy.file('covers/4'))).toBe(true);
});

test('a backup names the files that the store has lost', async () => {
  const damaged = await target();
  await damaged.pool.query(`insert into "order" (cover_blob_key) values ('covers/lost')`);
  const written = await writeBackup(damaged.db, damaged.blobs, new PassThrough().resume());
  expect(written).toEqual({ rows: 1, files: 0, missing: ['covers/lost'] });
});

test('a backup that is cut short, altered or something else restores nothing, and a good one can follow', async () => {
  const copy = await target();
  const altered = Buffer.from(backup);
  altered[100_000] ^= 1;
  const cuts = [0, 100_000, backup.length - 2_000, backup.length - 4].map((length) => backup.subarray(0, length));
  for (const bytes of [...cuts, altered, Buffer.from('%PDF-1.7')]) {
    await expect(copy.restore(bytes)).rejects.toMatchObject({ code: 'UNREADABLE_FILE' });
    expect(await copy.orders()).toEqual([]);
    for await (const { key } of copy.blobs.list('')) expect.unreachable(`${key} was left behind`);
  }
  await copy.restore(backup);
  await expect(copy.restore(backup)).rejects.toThrow('already in use');
});

test("an earlier release's backup is migrated as it is restored, and a later one's is refused", async () => {
  const [old, copy] = [await target(), await target()];
  for (const { pool } of [old, copy]) await pool.query('drop schema public cascade; create schema public');
  const known = await knownMigrations();
  await migrate(old, testLog, known.slice(0, 1));
  await old.pool.query("insert into projects (id, name) values (gen_random_uuid(), 'kept')");
  await copy.restore(await old.backup());
  expect(await appliedMigrations(copy.db)).toEqual(known);
  expect((await copy.pool.query('select name from projects')).rows).toEqual([{ name: 'kept' }]);

  await old.pool.query("insert into migrations values ('9999-future.sql')");
  await expect(copy.restore(await old.backup())).rejects.toThrow('backup is newer than this program');
});

test.each([0, 204_000])('a backup whose disk fills after %i bytes fails and lets go of the database', async (room) => {
  let written = 0;
  const full = new Writable({
    write: (chunk, _, done) => {
      written += chunk.length;
      done(written > room ? new Error('ENOSPC') : null);
    },
  });
  await expect(writeBackup(source.db, source.blobs, full)).rejects.toThrow('ENOSPC');
  expect(source.pool.idleCount).toBe(source.pool.totalCount);
});
