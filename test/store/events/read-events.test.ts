import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Database } from '../../../src/store/database/database.ts';
import { readEvents } from '../../../src/store/events/read-events.ts';
import { recordEvents } from '../../../src/store/events/record-events.ts';
import { newId } from '../../../src/store/ids.ts';
import { createTestDatabase, postgresUrl } from '../../support/database.ts';
import { addProject } from '../../support/project.ts';

let database: Database;
beforeAll(async () => {
  database = await createTestDatabase();
});
afterAll(() => database.close());

const finished = (state) => ({ type: 'run.finished', referenceId: newId(), runId: newId(), state }) as const;
const record = (projectId, ...states) =>
  database.db.transaction().execute((trx) => recordEvents(trx, projectId, states.map(finished)));

/** Each call reads one page further. */
function follow(projectId: string, pageSize = 100) {
  let cursor = null;
  return async () => {
    const events = await readEvents(database.db, projectId, cursor, pageSize);
    cursor = events.at(-1)?.id ?? cursor;
    return events.map((event) => event.data.state);
  };
}

test("a feed is read in order, page by page, and holds no other project's events", async () => {
  const [ours, theirs] = [await addProject(database.db), await addProject(database.db)];
  await record(ours, 'a', 'b');
  await record(theirs, 'x');
  await record(ours, 'c');
  const next = follow(ours, 2);
  expect([await next(), await next(), await next()]).toEqual([['a', 'b'], ['c'], []]);

  const [foreign] = await readEvents(database.db, theirs, null, 1);
  for (const cursor of [foreign.id, newId(), 'nonsense']) {
    await expect(readEvents(database.db, ours, cursor, 1)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  }
});

test.runIf(postgresUrl)('an event that commits after a later one has been read is not skipped', async () => {
  const projectId = await addProject(database.db);
  const slow = await database.db.startTransaction().execute();
  await recordEvents(slow, projectId, [finished('slow')]);
  await record(projectId, 'quick');
  const next = follow(projectId);
  expect(await next()).toEqual(['quick']);
  await slow.commit().execute();
  expect(await next()).toEqual(['slow']);
});

test('readers who race with writers all see every event once, in the same order', async () => {
  const projectId = await addProject(database.db);
  const states = Array.from({ length: 150 }, (_, n) => String(n));
  const read = async () => {
    const [next, seen] = [follow(projectId, 7), []];
    while (seen.length < states.length) seen.push(...(await next()));
    return seen;
  };
  const write = async (lane) => {
    for (const state of states.filter((_, n) => n % 5 === lane)) await record(projectId, state);
  };
  const [first, second] = await Promise.all([read(), read(), ...[0, 1, 2, 3, 4].map(write)]);
  expect(first).toEqual(second);
  expect(first.toSorted()).toEqual(states.toSorted());
});
