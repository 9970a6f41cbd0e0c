import { randomUUID } from 'node:crypto';
import * as api from '../../src/api/generated/operations.ts';
import { createClient, type TestClient } from '../../test/support/client.ts';
import { createTestEnvironment, postgresUrl, type TestEnvironment } from '../../test/support/database.ts';
import { ADMIN_KEY, launchNode } from '../../test/support/node-process.ts';
import type { Bench } from './case.ts';
import type { Figure } from './figure.ts';
import type { Worker } from './timing.ts';
import { cpuMsOf } from './usage.ts';

export type Storage = TestEnvironment['env'];
export type DatabaseKind = 'embedded' | 'PostgreSQL';

export interface Service extends TestClient, Worker {
  readonly url: string;
  readonly pid: number;
  readonly storage: Storage;
  stop(): Promise<unknown>;
}

/** The tests' nodes differ from a user's in these. An empty variable counts as unset. */
const DEFAULT_SETTINGS = { FASCICLE_THREADS: '', FASCICLE_LOG_LEVEL: '' };

export const hasPostgres = Boolean(postgresUrl);

export const withoutPostgres = (what: string): Figure => ({ what, result: 'not judged: no DATABASE_URL' });

/** An empty data folder and database, which last as long as the case. */
export async function createStorage(bench: Bench, database: DatabaseKind = 'embedded'): Promise<Storage> {
  const { env, remove } = await createTestEnvironment({ embedded: database === 'embedded' });
  bench.defer(remove);
  return env;
}

/** An admin of a new project. */
export async function newProject(service: Service): Promise<Service> {
  const { key } = await service.call(api.CreateProjectDocument, { name: randomUUID() });
  return { ...service, ...createClient(service.url, key) };
}

/** `fascicle serve` in a process of its own, and the operator's client of it. */
export async function startService(
  bench: Bench,
  given?: Storage,
  settings: Readonly<Record<string, string>> = {},
): Promise<Service> {
  const storage = given ?? (await createStorage(bench));
  const { pid, kill, logged } = launchNode({ ...DEFAULT_SETTINGS, ...storage, ...settings });
  bench.defer(kill);
  const url = String((await logged('Listening')).url);
  return { ...createClient(url, ADMIN_KEY), url, pid, storage, cpuMs: () => cpuMsOf(pid), stop: () => kill('SIGTERM') };
}
