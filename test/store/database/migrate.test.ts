import { expect, onTestFinished, test } from 'vitest';
import { loadSettings } from '../../../src/settings/settings.ts';
import { knownMigrations } from '../../../src/store/database/migrate.ts';
import { openDatabase } from '../../../src/store/database/open-database.ts';
import { createTestEnvironment, onServer, postgresUrl, testLog, urlOf } from '../../support/database.ts';

async function location() {
  const { env, remove } = await createTestEnvironment();
  onTestFinished(remove);
  return loadSettings(env).database;
}

test('a database newer than the program is refused', async () => {
  const where = await location();
  const database = await openDatabase(where, testLog);
  await database.pool.query("insert into migrations values ('9999-future.sql')");
  await database.close();
  await expect(openDatabase(where, testLog)).rejects.toThrow(/newer than this program.*9999-future/);
});

test.runIf(postgresUrl)('a database that is missing, or cannot hold Arabic, is refused with the reason', async () => {
  const name = `fascicle_test_latin_${process.pid}`;
  await expect(openDatabase({ url: urlOf(name) }, testLog)).rejects.toThrow(/DATABASE_URL.*does not exist/);
  await onServer((server) => server.query(`create database ${name} template template0 encoding LATIN1 locale 'C'`));
  onTestFinished(async () => void (await onServer((server) => server.query(`drop database ${name} with (force)`))));
  await expect(openDatabase({ url: urlOf(name) }, testLog)).rejects.toThrow('must be UTF8');
});

test.runIf(postgresUrl)('nodes that start together on an empty database apply each migration once', async () => {
  const where = await location();
  const emptied = await openDatabase(where, testLog);
  await emptied.pool.query('drop schema public, graphile_worker cascade; create schema public');
  await emptied.close();

  const nodes = await Promise.all(Array.from({ length: 4 }, () => openDatabase(where, testLog)));
  const { rows } = await nodes[0].pool.query('select name from migrations order by name');
  await Promise.all(nodes.map((node) => node.close()));
  expect(rows.map((row) => row.name)).toEqual(await knownMigrations());
});
