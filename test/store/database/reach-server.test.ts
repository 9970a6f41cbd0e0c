import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../../src/store/database/connect.ts';
import { serverConfigs } from '../../../src/store/database/server-configs.ts';
import { testLog } from '../../support/database.ts';
import { postgresBin, startOwnPostgres } from '../../support/own-postgres.ts';

const MODES = ['', 'disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const TRANSPORT =
  "select case when ssl then 'tls' else 'plain' end as way from pg_stat_ssl where pid = pg_backend_pid()";

async function ours(url: string) {
  const connection = await connect({ url }, testLog).catch((error) => void expect(error.code).toBe('BAD_USER_INPUT'));
  return connection ? (await connection.pool.query(TRANSPORT).finally(connection.close)).rows[0].way : 'refused';
}

const libpqs = (url: string) =>
  promisify(execFile)(join(postgresBin, 'psql'), ['-XAtwc', TRANSPORT, url]).then(
    ({ stdout }) => stdout.trim(),
    () => 'refused',
  );

test.runIf(postgresBin)('every sslmode connects, encrypts and refuses as psql does', async () => {
  const server = await startOwnPostgres();
  vi.stubEnv('HOME', server.folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['server', 'stranger']) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key -out ${name}.crt`;
    await server.exec('openssl', ...request.split(' '), '-subj', '/CN=localhost');
  }
  const urlOf = (host, mode, root?) => {
    const query = [mode && `sslmode=${mode}`, root && `sslrootcert=${server.folder}/${root}.crt`];
    return `postgres://postgres@${host}:${server.port}/postgres?${query.filter(Boolean).join('&')}`;
  };
  const seen = new Set();
  async function compare(urls: string[]) {
    for (const url of urls) {
      const [way, expected] = await Promise.all([ours(url), libpqs(url)]);
      expect(way, url).toBe(expected);
      seen.add(way);
    }
  }
  const rootless = MODES.map((mode) => urlOf('localhost', mode));
  await compare([...rootless, urlOf(encodeURIComponent(server.folder), 'require')]);

  for (const admitted of ['hostssl', 'hostnossl', 'host']) {
    await server.crash();
    await writeFile(join(server.folder, 'pg_hba.conf'), `${admitted} all all all trust\n`);
    await server.start('-c ssl=on');
    await compare(rootless);
  }
  for (const root of ['server', 'stranger']) {
    await compare(MODES.flatMap((mode) => ['localhost', '127.0.0.1'].map((host) => urlOf(host, mode, root))));
  }
  vi.stubEnv('PGSSLMODE', 'verify-full');
  vi.stubEnv('PGSSLROOTCERT', join(server.folder, 'server.crt'));
  await compare([urlOf('localhost', ''), urlOf('127.0.0.1', ''), urlOf('127.0.0.1', 'require')]);
  expect(seen).toEqual(new Set(['plain', 'tls', 'refused']));
});

test.each([
  ['sslmode=no-verify', 'must be one of disable, allow'],
  ['sslmode=require&sslrootcert=system', 'use verify-full'],
  ['sslmode=verify-full&sslrootcert=/no/such.crt', '/no/such.crt'],
])('%s is refused with the reason', (query, reason) => {
  expect(() => serverConfigs(`postgres://localhost/books?${query}`, {})).toThrow(reason);
});
