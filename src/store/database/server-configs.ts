import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';

/** Whether each try is made over TLS, for each of libpq's modes. */
const TRIES = new Map<string, readonly boolean[]>([
  ['disable', [false]],
  ['allow', [false, true]],
  ['prefer', [true, false]],
  ['require', [true]],
  ['verify-ca', [true]],
  ['verify-full', [true]],
]);

const SYSTEM_ROOTS = 'system';

/** The value of a parameter, from the URL or else from its variable. */
type Parameter = (name: string) => string | undefined;

/**
 * The ways to reach the server, in the order in which libpq would try them. pg gives the TLS parameters other meanings,
 * even in its libpq mode, so it is shown none of them.
 */
export function serverConfigs(url: string, env: NodeJS.ProcessEnv = process.env): pg.ClientConfig[] {
  const [, address = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  const given = new URLSearchParams(query);
  const parameter: Parameter = (name) => given.get(name) || env[`PG${name.toUpperCase()}`] || undefined;
  const config: pg.ClientConfig = {
    connectionString: `${address}?${query.split('&').filter(isNotForTls).join('&')}`,
    fallback_application_name: 'fascicle',
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };

  const implied = parameter('sslrootcert') === SYSTEM_ROOTS ? 'verify-full' : 'prefer';
  const mode = given.get('sslmode') ?? (given.get('ssl') === 'true' ? 'require' : (parameter('sslmode') ?? implied));
  const tries = TRIES.get(mode);
  if (!tries) throw new Error(`sslmode is "${mode}", and must be one of ${[...TRIES.keys()].join(', ')}`);
  const isUnixSocket = new pg.Client({ ...config, ssl: true }).host.startsWith('/');
  const sslnegotiation = parameter('sslnegotiation') as pg.ClientConfig['sslnegotiation'];
  return (isUnixSocket ? [false] : tries).map((overTls) => ({
    ...config,
    sslnegotiation,
    ssl: overTls && tlsOptions(mode, parameter),
  }));
}

const isNotForTls = (pair: string): boolean => !/^(ssl|uselibpqcompat)/.test(pair);

function tlsOptions(mode: string, parameter: Parameter): ConnectionOptions {
  const file = (name: string, usualName: string): string | undefined => {
    const usual = join(homedir(), '.postgresql', usualName);
    const path = parameter(name) ?? (existsSync(usual) ? usual : undefined);
    return path && readFileSync(path, 'utf8');
  };
  const trustsSystem = parameter('sslrootcert') === SYSTEM_ROOTS;
  const ca = trustsSystem ? undefined : file('sslrootcert', 'root.crt');
  // Anyone can have a public authority sign for a name of their own.
  if (!ca && mode !== 'verify-full' && (trustsSystem || mode === 'verify-ca')) {
    throw new Error(`sslmode=${mode} needs the file of an authority in sslrootcert. For a public one, use verify-full`);
  }
  return {
    ca,
    crl: file('sslcrl', 'root.crl'),
    cert: file('sslcert', 'postgresql.crt'),
    key: file('sslkey', 'postgresql.key'),
    passphrase: parameter('sslpassword'),
    rejectUnauthorized: mode === 'verify-full' || ca !== undefined,
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
}
