import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { createLog } from '../../src/settings/log.ts';
import { loadSettings } from '../../src/settings/settings.ts';
import type { Database } from '../../src/store/database/database.ts';
import { knownMigrations } from '../../src/store/database/migrate.ts';
import { openDatabase } from '../../src/store/database/open-database.ts';

/** When set, tests make their databases on this PostgreSQL server in place of embedded ones. */
export const postgresUrl = process.env.TEST_DATABASE_URL;

export const testLog = createLog(process.env.TEST_LOG_LEVEL ?? 'silent');

export interface TestEnvironment {
  /** The variables that point a service at this data folder and database. */
  readonly env: { FASCICLE_DATA_DIR: string; DATABASE_URL?: string };
  remove(): Promise<void>;
}

/** A fresh data folder, and a fresh database cloned from a migrated template or, if not `migrated`, empty. */
export async function createTestEnvironment({
  embedded = !postgresUrl,
  migrated = true,
} = {}): Promise<TestEnvironment> {
  const folder = await mkdtemp(join(tmpdir(), 'fascicle-test-'));
  const removeFolder = () => rm(folder, { recursive: true, force: true });
  if (embedded) {
    if (migrated) await cp(await embeddedTemplate(), join(folder, 'database'), { recursive: true });
    return { env: { FASCICLE_DATA_DIR: folder }, remove: removeFolder };
  }

  const name = `fascicle_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(async (server) =>
    server.query(`create database ${name} template ${migrated ? await serverTemplate(server) : 'template0'}`),
  );
  return {
    env: { FASCICLE_DATA_DIR: folder, DATABASE_URL: urlOf(name) },
    async remove() {
      await onServer((server) => server.query(`drop database ${name} with (force)`));
      await removeFolder();
    },
  };
}

/** Closing it removes it. */
export async function createTestDatabase(options?: { embedded?: boolean }): Promise<Database> {
  const { env, remove } = await createTestEnvironment(options);
  const database = await openDatabase(loadSettings(env).database, testLog);
  return { ...database, close: () => database.close().then(remove) };
}

export async function onServer<T>(use: (server: pg.Client) => Promise<T>): Promise<T> {
  const server = new pg.Client(postgresUrl);
  await server.connect();
  return use(server).finally(() => server.end());
}

export function urlOf(database: string) {
  return Object.assign(new URL(postgresUrl ?? ''), { pathname: database }).href;
}

/** Named for what it was made from, so that a stale template is never used. */
async function templateName() {
  const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));
  const hash = createHash('sha256').update(dependencies['@electric-sql/pglite'] + dependencies['graphile-worker']);
  for (const name of await knownMigrations()) hash.update(name).update(await readFile(join('migrations', name)));
  return `fascicle_template_${hash.digest('hex').slice(0, 16)}`;
}

async function embeddedTemplate() {
  const template = join('node_modules', '.cache', await templateName());
  if (existsSync(template)) return template;
  const draft = `${template}-${randomUUID()}`;
  await mkdir(draft, { recursive: true });
  await (await openDatabase({ folder: draft }, testLog)).close();
  // Another test file may have got there first.
  await rename(draft, template).catch(() => rm(draft, { recursive: true }));
  return template;
}

async function serverTemplate(server: pg.Client) {
  const name = await templateName();
  await server.query('select pg_advisory_lock(1)');
  if ((await server.query('select from pg_database where datname = $1', [name])).rowCount === 0) {
    await server.query('drop database if exists fascicle_draft');
    await server.query('create database fascicle_draft');
    await (await openDatabase({ url: urlOf('fascicle_draft') }, testLog)).close();
    await server.query(`alter database fascicle_draft rename to ${name}`);
  }
  return name;
}
