// Run once for each release, by `npm run keep-backup`. What earlier releases kept is never made again.

import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createClient } from '../../support/client.ts';
import { launchNode } from '../../support/node-process.ts';
import { runCli } from '../../support/run-cli.ts';
import { fillProject, keptFiles, RELEASES, readProject } from './kept-project.ts';

const { version } = JSON.parse(await readFile('package.json', 'utf8'));
const { backup, answers } = keptFiles(version);
await mkdir(join(RELEASES, version));

const env = { FASCICLE_DATA_DIR: await mkdtemp(join(tmpdir(), 'fascicle-')) };
const node = launchNode(env);
try {
  const url = String((await node.logged('Listening')).url);
  const key = await fillProject(url);
  await writeFile(answers, gzipSync(JSON.stringify({ key, project: await readProject(createClient(url, key)) })));
  await node.kill('SIGTERM');
  const { code, stdout, stderr } = await runCli(['backup', backup], { env });
  console.log(stdout + stderr);
  process.exitCode = code;
} finally {
  await node.kill();
  await rm(env.FASCICLE_DATA_DIR, { recursive: true });
}
