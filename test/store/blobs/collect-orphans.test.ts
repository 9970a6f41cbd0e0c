import { mkdtemp, rm, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { collectOrphans } from '../../../src/store/blobs/collect-orphans.ts';
import { openFolderBlobs } from '../../../src/store/blobs/folder-blobs.ts';
import { newId } from '../../../src/store/ids.ts';
import { createTestDatabase } from '../../support/database.ts';
import { addProject } from '../../support/project.ts';

test("only an old blob of one of this database's projects that no table names is collected", async () => {
  const { db, pool, close } = await createTestDatabase();
  const folder = await mkdtemp(join(tmpdir(), 'fascicle-test-'));
  onTestFinished(() => close().then(() => rm(folder, { recursive: true })));
  const blobs = openFolderBlobs(folder);
  const project = await addProject(db);
  const [orphan, named, young, foreign] = [`${project}/a/b`, `${project}/a/c`, `${project}/d`, `${newId()}/e`];
  for (const key of [orphan, named, young, foreign]) await blobs.put(key, Buffer.from(key));
  for (const key of [orphan, named, foreign]) await utimes(join(folder, key), 0, 0);
  await pool.query('create table added_later as select $1::text as cover_blob_key', [named]);

  expect(await collectOrphans(db, blobs, new Date(Date.now() - 3_600_000))).toBe(1);
  const left = [];
  for await (const { key } of blobs.list('')) left.push(key);
  expect(left.sort()).toEqual([named, young, foreign].sort());
});
