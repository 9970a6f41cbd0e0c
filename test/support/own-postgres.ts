import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** The folder of PostgreSQL's programs, as .ci/with-servers sets it. */
export const postgresBin = process.env.TEST_POSTGRES_BIN;

export const hasPgBouncer = spawnSync('pgbouncer', ['--version']).status === 0;

/** A folder and a port for a server, and its user: these servers refuse to run as root. */
async function placeForServer() {
  const folder = await mkdtemp(join(tmpdir(), 'fascicle-test-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const uid = process.getuid() || Number(execFileSync('id', ['-u', 'postgres']));
  await chown(folder, uid, -1);

  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  probe.close();
  return { folder, uid, port };
}

/** A server that one test may stop and start without disturbing the others. */
export async function startOwnPostgres() {
  const { folder, uid, port } = await placeForServer();
  const exec = (program, ...args) => promisify(execFile)(program, args, { uid, cwd: folder });
  const run = (program, ...args) => exec(join(postgresBin, program), '-D', folder, ...args);

  const start = (options = '') =>
    run('pg_ctl', 'start', '-w', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder} ${options}`);
  const crash = () => run('pg_ctl', 'stop', '-w', '-m', 'immediate');
  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync');
  await start();
  onTestFinished(async () => void (await crash()));

  return {
    ...{ url: `postgres://postgres@127.0.0.1:${port}/postgres`, folder, port, exec, start, crash },
    promote: () => run('pg_ctl', 'promote', '-w'),

    /** Pauses the server and the sessions with these ids, until the function that it returns is called. */
    async freeze(sessions: readonly number[]) {
      const pids = [Number.parseInt(await readFile(join(folder, 'postmaster.pid'), 'utf8'), 10), ...sessions];
      const signal = (name) => {
        for (const pid of pids) process.kill(pid, name);
      };
      signal('SIGSTOP');
      return () => signal('SIGCONT');
    },
  };
}

/** Puts a PgBouncer with its default settings, but for these, before a database. Returns the URL that leads through it. */
export async function behindPgBouncer(url: string, ...settings: string[]) {
  const { folder, uid, port } = await placeForServer();
  const server = new URL(url);
  await writeFile(join(folder, 'users'), `"${server.username}" ""\n`);
  const lines = [
    ...['[databases]', `* = host=${server.hostname} port=${server.port}`],
    ...['[pgbouncer]', 'listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
    ...['auth_type = trust', 'auth_file = users', ...settings],
  ];
  await writeFile(join(folder, 'pgbouncer.ini'), lines.join('\n'));
  const child = spawn('pgbouncer', ['pgbouncer.ini'], { uid, cwd: folder });
  await once(child, 'spawn');
  onTestFinished(() => void child.kill('SIGKILL'));
  for await (const line of createInterface(child.stderr)) if (line.includes('process up')) break;
  child.stderr.resume();
  return Object.assign(server, { port }).href;
}
