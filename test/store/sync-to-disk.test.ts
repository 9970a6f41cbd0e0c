import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openPglite } from '../../src/store/database/embedded/open-pglite.ts';
import { syncToDisk } from '../../src/store/sync-to-disk.ts';
import { freshEnvironment } from '../support/batch.ts';
import { scratchFolder } from '../support/run-cli.ts';

const failure = (code: string) => Object.assign(new Error(code), { code });

/** libuv's rules on Windows: a folder opens like a file, and only a handle that may write is flushed. */
function actAsWindows(refusal?: string) {
  const { openSync } = fs;
  const writable = new Map<number, string | null>();
  const flushed: string[] = [];
  const open = (path, flags, mode?) => {
    const isFolder = fs.statSync(path, { throwIfNoEntry: false })?.isDirectory();
    const fd = openSync(path, isFolder ? 'r' : flags, mode);
    writable.set(fd, (typeof flags === 'number' ? flags & 3 : flags !== 'r') ? path : null);
    return fd;
  };
  const flush = (fd) => {
    if (refusal || !writable.get(fd)) throw failure(refusal ?? 'EPERM');
    flushed.push(writable.get(fd));
  };
  const later =
    (action) =>
    (...args) => {
      const done = args.pop();
      (async () => action(...args))().then((value) => done(null, value), done);
    };
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.spyOn(fs, 'openSync').mockImplementation(open);
  vi.spyOn(fs, 'fsyncSync').mockImplementation(flush);
  vi.spyOn(fs, 'open').mockImplementation(later(open));
  vi.spyOn(fs, 'fsync').mockImplementation(later(flush));
  onTestFinished(() => void vi.restoreAllMocks());
  return flushed;
}

async function folderAndFile() {
  const folder = await scratchFolder();
  fs.writeFileSync(join(folder, 'file'), 'text');
  return [folder, join(folder, 'file')];
}

test("under Windows' rules a file and a folder are flushed", async () => {
  const paths = await folderAndFile();
  const flushed = actAsWindows();
  for (const path of paths) await syncToDisk(path);
  expect(flushed).toEqual(paths);
});

test("under Windows' rules a file system may refuse to flush a folder, but not a file", async () => {
  const [folder, file] = await folderAndFile();
  actAsWindows('EISDIR');
  await syncToDisk(folder);
  await expect(syncToDisk(file)).rejects.toThrow('EISDIR');
});

test("under Windows' rules the embedded database flushes each commit, and its tables and folders at a checkpoint", async () => {
  const folder = join((await freshEnvironment({ embedded: true })).FASCICLE_DATA_DIR, 'database');
  const flushed = actAsWindows();
  const pglite = await openPglite(folder);
  await pglite.exec('create table notes (n int)');
  flushed.length = 0;
  for (let n = 0; n < 5; n++) await pglite.query('insert into notes values ($1)', [n]);
  expect(flushed.filter((path) => path.includes('pg_wal')).length).toBeGreaterThanOrEqual(5);

  const { rows } = await pglite.query<{ path: string }>("select pg_relation_filepath('notes') as path");
  await pglite.exec('checkpoint');
  await pglite.close();
  expect(flushed).toEqual(expect.arrayContaining([rows[0].path, 'pg_xact'].map((path) => join(folder, 'data', path))));
});
