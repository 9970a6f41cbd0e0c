import { cp, mkdir, symlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { buildBooks, freshEnvironment, ingest, operatorAt, resultsOf } from '../../support/batch.ts';
import { spawnNode, startNode } from '../../support/node-process.ts';
import { runCli, scratchFolder } from '../../support/run-cli.ts';

/** This program, installed with a PGlite that is built on PostgreSQL 18. Returns its entry point. */
async function installWithOldPglite() {
  const folder = await scratchFolder();
  const release = join(folder, 'fascicle');
  await mkdir(join(release, 'node_modules/@electric-sql'), { recursive: true });
  for (const name of ['dist', 'migrations', 'package.json']) await cp(name, join(release, name), { recursive: true });
  await symlink(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  await symlink(resolve('node_modules/pglite-18'), join(release, 'node_modules/@electric-sql/pglite'), 'junction');
  return join(release, 'dist/cli/main.js');
}

test("another PGlite's data folder is refused with the way across, and its backup serves the same results", async () => {
  const main = await installWithOldPglite();
  const from = { FASCICLE_DATA_DIR: await scratchFolder() };
  const to = await freshEnvironment();
  const file = join(await scratchFolder(), 'library.tar.gz');
  const books = await buildBooks(4);

  const old = await startNode(from, { main });
  const runs = await ingest(old.url, books.slice(0, 3));
  const [finished] = await resultsOf(old.url, runs.slice(0, 1));
  expect(await runCli(['backup', file], { env: from, main })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Stop it'),
  });
  runs.push(...(await ingest(old.url, books.slice(3))));
  await old.kill();

  const upgraded = spawnNode(from);
  expect(await upgraded.exited).toBe(1);
  expect(upgraded.stderr()).toMatch(/^fascicle: .*its PostgreSQL is 18.*`fascicle backup`.*`fascicle restore`.*\n$/);

  expect(await runCli(['backup', file], { env: from, main })).toMatchObject({ code: 0, stderr: '' });
  expect(await runCli(['restore', file], { env: to })).toMatchObject({ code: 0, stderr: '' });
  const { url } = await startNode({ ...to, FASCICLE_ADMIN_KEY: '' });
  const results = await resultsOf(url, runs);
  expect(results[0]).toEqual(finished);
  expect(results.map(({ state }) => state)).toEqual(Array(4).fill('SUCCEEDED'));
  expect((await operatorAt(url).call('{ search(query: "glaciers") { nodes { text } } }')).nodes).not.toEqual([]);
});
