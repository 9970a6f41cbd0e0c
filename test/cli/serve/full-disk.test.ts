import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cp, rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildBooks, freshEnvironment, ingest, operatorAt, resultsOf, split, upload } from '../../support/batch.ts';
import { startNode } from '../../support/node-process.ts';
import { scratchFolder } from '../../support/run-cli.ts';

const OWN_MOUNTS = ['--map-root-user', '--mount'];
const canMount = spawnSync('unshare', [...OWN_MOUNTS, 'true']).status === 0;

/** A data folder on a small file system that only this test's processes see. Linux lets any user mount one. */
async function smallDisk() {
  const folder = await scratchFolder();
  const script = 'mount -t tmpfs -o size=128m tmpfs "$0" && echo mounted && exec cat';
  const holder = spawn('unshare', [...OWN_MOUNTS, 'sh', '-c', script, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const seenFromHere = join(`/proc/${holder.pid}/root`, folder);
  await cp((await freshEnvironment({ embedded: true })).FASCICLE_DATA_DIR, seenFromHere, { recursive: true });
  const filler = join(seenFromHere, 'filler');
  const under = ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  return {
    startNode: () => startNode({ FASCICLE_DATA_DIR: folder }, { under }),
    async fill() {
      const { bavail, bsize } = await statfs(seenFromHere);
      await writeFile(filler, Buffer.alloc(bavail * bsize));
    },
    makeRoom: () => rm(filler),
  };
}

test.runIf(canMount)('a disk that is really full fails an upload or a start by name, and loses nothing', async () => {
  const [first, second] = await buildBooks(2);
  const disk = await smallDisk();
  const node = await disk.startNode();
  const runs = await ingest(node.url, [first]);
  const [before] = await resultsOf(node.url, runs);

  await disk.fill();
  await expect(upload(node.url, second)).rejects.toThrow('disk is full');
  expect(await resultsOf(node.url, runs)).toEqual([before]);
  await disk.makeRoom();
  runs.push(await split(node.url, await upload(node.url, second)));
  const after = await resultsOf(node.url, runs);
  expect(after).toMatchObject([before, { state: 'SUCCEEDED' }]);

  await node.kill();
  await disk.fill();
  await expect(disk.startNode()).rejects.toThrow(/fascicle: The disk that holds .* is full.*\n$/);
  await disk.makeRoom();
  const { url } = await disk.startNode();
  expect(await resultsOf(url, runs)).toEqual(after);
  expect(await operatorAt(url).call('{ references { totalCount } }')).toEqual({ totalCount: 2 });
});
