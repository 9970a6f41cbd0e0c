import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { buildBooks, freshEnvironment, ingest, resultsOf } from '../../support/batch.ts';
import { postgresUrl } from '../../support/database.ts';
import { spawnNode, startNode } from '../../support/node-process.ts';
import { behindPgBouncer, hasPgBouncer, postgresBin, startOwnPostgres } from '../../support/own-postgres.ts';
import { scratchFolder } from '../../support/run-cli.ts';

async function ask(url: string, text: string) {
  const client = await new pg.Client(url).connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

const SESSIONS = "select pid from pg_stat_activity where application_name = 'fascicle'";

/** It gives up in the end, so that a frozen server is always thawed. */
const readiness = async (url: string) => (await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(60_000) })).status;

async function expectToIngest(url: string, count = 1) {
  const runs = await Promise.all((await buildBooks(count)).map((book) => ingest(url, [book])));
  expect((await resultsOf(url, runs.flat())).map(({ state }) => state)).toEqual(Array(count).fill('SUCCEEDED'));
}

async function refusalOf(env) {
  const node = spawnNode(env);
  expect(await node.exited).toBe(2);
  expect(node.stderr()).toMatch(/^fascicle: .*\n$/);
  return node.stderr();
}

describe.runIf(postgresBin)('a node whose PostgreSQL', () => {
  test('turns standby keeps no connection to it and is not ready, and works again after a promotion', async () => {
    const server = await startOwnPostgres();
    const env = { DATABASE_URL: server.url, FASCICLE_DATA_DIR: await scratchFolder() };
    const node = await startNode(env);
    await server.crash();
    await writeFile(join(server.folder, 'standby.signal'), '');
    await server.start();

    const failedListens = async () => (await server.exec('cat', 'log')).stdout.split('cannot execute LISTEN').length;
    await expect.poll(failedListens).toBeGreaterThan(6);
    expect(await readiness(node.url)).toBe(503);
    await expect.poll(() => ask(server.url, SESSIONS)).toEqual([]);
    expect(await refusalOf(env)).toContain('is a standby');

    await server.promote();
    await expect.poll(() => readiness(node.url)).toBe(200);
    await expectToIngest(node.url);
  });

  test('is frozen or read-only says that it is not ready', async () => {
    const server = await startOwnPostgres();
    const env = { DATABASE_URL: server.url, FASCICLE_DATA_DIR: await scratchFolder(), FASCICLE_ROLE: 'api' };
    const { url } = await startNode(env);
    const thaw = await server.freeze((await ask(server.url, SESSIONS)).map(({ pid }) => pid));
    // More than the pool holds: some wait for an answer, some for a login, and some for their turn.
    const answers = await Promise.all(Array.from({ length: 30 }, () => readiness(url))).finally(thaw);
    expect(answers).toEqual(Array(30).fill(503));
    await expect.poll(() => readiness(url)).toBe(200);

    await ask(server.url, 'alter system set default_transaction_read_only = on');
    await ask(server.url, 'select pg_reload_conf()');
    await expect.poll(() => readiness(url)).toBe(503);
  });

  test('lets its role create nothing says what to run, and works once that is run', async () => {
    const server = await startOwnPostgres();
    await ask(server.url, 'create role "Book-Keeper" login');
    const DATABASE_URL = server.url.replace('postgres@', 'Book-Keeper@');
    const env = { DATABASE_URL, FASCICLE_DATA_DIR: await scratchFolder() };
    await ask(server.url, (await refusalOf(env)).split('run: ')[1]);
    await expectToIngest((await startNode(env)).url);
  });
});

describe.runIf(postgresUrl && hasPgBouncer)('behind PgBouncer', () => {
  async function pooled(...settings: string[]) {
    const env = await freshEnvironment();
    return { ...env, DATABASE_URL: await behindPgBouncer(env.DATABASE_URL, ...settings) };
  }

  test('a busy node fits in the default pool, and its subscriptions hear of the work', async () => {
    const node = await startNode(await pooled('query_wait_timeout = 5'));
    await Promise.all([expectToIngest(node.url, 4), ...Array.from({ length: 60 }, () => readiness(node.url))]);
    expect(node.logs.filter(({ level }) => level === 'warn' || level === 'error')).toEqual([]);
  });

  test.each([
    ['pool_mode = transaction'],
    ['pool_mode = transaction', 'server_round_robin = 1', 'min_pool_size = 2'],
    ['pool_mode = statement'],
  ])('a node refuses to start with %s (%#)', async (...settings) => {
    expect(await refusalOf(await pooled(...settings))).toContain('Set pool_mode = session');
  });
});
