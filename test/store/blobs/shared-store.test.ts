import { cp, readdir, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DeleteReferenceDocument } from '../../../src/api/generated/operations.ts';
import { startService } from '../../../src/cli/serve/start-service.ts';
import { withStorage } from '../../../src/cli/with-storage.ts';
import { loadSettings } from '../../../src/settings/settings.ts';
import { restoreBackup } from '../../../src/store/backup/restore-backup.ts';
import { writeBackup } from '../../../src/store/backup/write-backup.ts';
import { openFolderBlobs } from '../../../src/store/blobs/folder-blobs.ts';
import { checkIn } from '../../../src/store/blobs/sharers.ts';
import { countJobs } from '../../../src/store/queue/backlog.ts';
import { sweep } from '../../../src/workflows/sweep.ts';
import { freshEnvironment, operatorAt } from '../../support/batch.ts';
import { onServer, postgresUrl, testLog, urlOf } from '../../support/database.ts';
import { withDatabase } from '../../support/deployment.ts';
import { markdownBook } from '../../support/library.ts';
import { ADMIN_KEY } from '../../support/node-process.ts';
import { postgresBin, startOwnPostgres } from '../../support/own-postgres.ts';
import { scratchFolder } from '../../support/run-cli.ts';
import { s3Endpoint, s3Variables } from '../../support/s3.ts';

async function start(env) {
  const running = await startService(loadSettings({ ...env, PORT: '0', FASCICLE_ADMIN_KEY: ADMIN_KEY }), testLog);
  let stopping: Promise<void>;
  const stop = () => (stopping ??= running.stop());
  onTestFinished(stop);
  const { services } = running;
  const client = operatorAt(running.url);
  return {
    ...{ services, stop },
    add: async (title) => (await client.upload(markdownBook({ [title]: 'Some text.' }))).id,
    async remove(id) {
      await client.call(DeleteReferenceDocument, { id });
      await expect.poll(() => countJobs(services.db)).toEqual([]);
    },
    async sweepInTwoDays() {
      const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * 86_400_000);
      // The sweep reads the clock first. S3 refuses a request from the future.
      const sweeping = sweep(services, new AbortController().signal);
      later.mockRestore();
      await sweeping;
    },
    async read(id) {
      const { fileUrl } = await client.call('query ($id: ID!) { reference(id: $id) { fileUrl } }', { id });
      return (await fetch(fileUrl)).text();
    },
  };
}

/** Starts an original and a copy of it, and has each delete a book that both know, and add one, and sweep. */
async function expectNeitherToHarm(env, copyOf) {
  const first = await start(env);
  const [rivers, wells] = [await first.add('Rivers'), await first.add('Wells')];
  await first.stop();
  const copyEnv = await copyOf();
  const [original, copy] = [await start(env), await start(copyEnv)];
  const [seas, lakes] = [await original.add('Seas'), await copy.add('Lakes')];
  await Promise.all([original.remove(wells), copy.remove(rivers)]);
  for (const service of [original, copy]) await service.sweepInTwoDays();

  const texts = await Promise.all([original.read(rivers), original.read(seas), copy.read(wells), copy.read(lakes)]);
  expect(texts).toEqual(['Rivers', 'Seas', 'Wells', 'Lakes'].map((title) => expect.stringContaining(title)));
  return { original, copy, copyEnv };
}

async function sourcesOf({ services: { blobs } }) {
  const keys = [];
  for await (const { key } of blobs.list('')) if (/^[^/]+\/[^/]+\/source$/.test(key)) keys.push(key);
  return keys;
}

async function restore(from, to) {
  const pipe = new PassThrough();
  await Promise.all([
    withStorage(loadSettings(from), ({ db }, blobs) => writeBackup(db, blobs, pipe)),
    withStorage(loadSettings(to), (connection, blobs) => restoreBackup(connection, blobs, pipe, testLog)),
  ]);
  return to;
}

describe.runIf(postgresUrl)('a copy that shares a store', () => {
  test.each(s3Endpoint ? ['a folder', 'S3'] : ['a folder'])(
    'and was restored from a backup has files of its own in %s, as has a copy of the copy',
    async (kind) => {
      const store = { FASCICLE_DATA_DIR: await scratchFolder(), ...(kind === 'S3' && s3Variables()) };
      const sharing = async () => ({ ...(await freshEnvironment()), ...store });
      const env = await sharing();
      const { original, copy, copyEnv } = await expectNeitherToHarm(env, async () => restore(env, await sharing()));
      const third = await start(await restore(copyEnv, await sharing()));
      expect([await sourcesOf(original), await sourcesOf(copy)].map((keys) => keys.length)).toEqual([2, 2]);
      expect((await sourcesOf(third)).sort()).toEqual((await sourcesOf(copy)).sort());
    },
  );

  test('and was made by PostgreSQL stops all deleting, until the mark of one of the two has lapsed', async () => {
    const env = await freshEnvironment();
    const name = new URL(env.DATABASE_URL).pathname.slice(1);
    onTestFinished(async () => void (await onServer((server) => server.query(`drop database ${name}_2 with (force)`))));
    const { original, copy } = await expectNeitherToHarm(env, async () => {
      await onServer((server) => server.query(`create database ${name}_2 template ${name}`));
      return { ...env, DATABASE_URL: urlOf(`${name}_2`) };
    });
    expect(await sourcesOf(copy)).toHaveLength(4);

    await original.stop();
    const marks = join(env.FASCICLE_DATA_DIR, 'files/databases');
    for (const mark of await readdir(marks)) await utimes(join(marks, mark), 0, 0);
    await copy.sweepInTwoDays();
    expect(await sourcesOf(copy)).toHaveLength(2);
  });

  test.runIf(s3Endpoint)('and is a copy of an embedded database’s folder stops all deleting too', async () => {
    const env = { ...(await freshEnvironment({ embedded: true })), ...s3Variables() };
    const FASCICLE_DATA_DIR = await scratchFolder();
    await expectNeitherToHarm(env, async () => {
      await cp(env.FASCICLE_DATA_DIR, FASCICLE_DATA_DIR, { recursive: true });
      return { ...env, FASCICLE_DATA_DIR };
    });
  });

  test.runIf(postgresBin)('is known for one as soon as it is promoted, which a restart is not', async () => {
    const server = await startOwnPostgres();
    const env = { DATABASE_URL: server.url, FASCICLE_DATA_DIR: await scratchFolder() };
    const blobs = openFolderBlobs(env.FASCICLE_DATA_DIR);
    const isAlone = () => withDatabase(env, ({ db }) => checkIn(db, blobs, loadSettings(env), testLog));
    await isAlone();
    await server.crash();
    await server.start();
    expect(await isAlone()).toBe(true);

    // Pages to write keep the checkpoint that follows a promotion going.
    await withDatabase(env, ({ pool }) => pool.query('create table notes as select generate_series(1, 100000)'));
    await server.crash();
    await writeFile(join(server.folder, 'standby.signal'), '');
    await server.start();
    await server.promote();
    expect(await isAlone()).toBe(false);
  });
});
