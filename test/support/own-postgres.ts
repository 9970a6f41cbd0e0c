import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** The folder of PostgreSQL's programs, as .ci/with-servers sets it. */
export const postgresBin = process.env.TEST_POSTGRES_BIN;

/** A server that one test may stop and start without disturbing the others. */
export async function startOwnPostgres() {
  const folder = await mkdtemp(join(tmpdir(), 'fascicle-test-'));
  // PostgreSQL refuses to run as root.
  const uid = process.getuid() || Number(execFileSync('id', ['-u', 'postgres']));
  await chown(folder, uid, -1);
  const run = (program, ...args) =>
    promisify(execFile)(join(postgresBin, program), ['-D', folder, ...args], { uid, cwd: folder });

  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  probe.close();

  const start = () => run('pg_ctl', 'start', '-w', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ''`);
  const crash = () => run('pg_ctl', 'stop', '-w', '-m', 'immediate');
  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync');
  await start();
  onTestFinished(() =>
    crash()
      .finally(() => rm(folder, { recursive: true }))
      .then(() => {}),
  );
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, start, crash };
}
