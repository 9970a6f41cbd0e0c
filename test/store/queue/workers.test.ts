import { setImmediate as tick } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { FascicleError } from '../../../src/document/fascicle-error.ts';
import { createLog } from '../../../src/settings/log.ts';
import type { Database } from '../../../src/store/database/database.ts';
import { enqueue } from '../../../src/store/queue/enqueue.ts';
import { defineTask } from '../../../src/store/queue/job.ts';
import { recoverJobs } from '../../../src/store/queue/leases.ts';
import { startWorkers } from '../../../src/store/queue/workers.ts';
import { changeLimits } from '../../../src/workflows/projects/projects.ts';
import { createTestDatabase, postgresUrl, testLog } from '../../support/database.ts';
import { addProject } from '../../support/project.ts';
import { standStill } from '../../support/stand-still.ts';

let database: Database;
beforeAll(async () => {
  database = await createTestDatabase();
});
afterAll(() => database.close());

const NOTE = { name: 'note', payload: z.object({ text: z.string() }) };

const project = (limits = {}) => addProject(database.db, limits);
const add = (projectId, ...texts) =>
  enqueue(
    database.db,
    projectId,
    NOTE,
    texts.map((text) => ({ text })),
  );
const jobs = async () => (await database.pool.query('select * from graphile_worker.jobs')).rows;
const emptied = () => expect.poll(jobs).toEqual([]);

function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

function work(run, options = {}) {
  const failures = [];
  const task = defineTask(NOTE, {
    run: async ({ text }, job) => run(text, job),
    giveUp: async ({ text }, error) => void failures.push(`${text}: ${error.message}`),
  });
  const workers = startWorkers(database, [task], { concurrency: 1, log: testLog, ...options });
  onTestFinished(workers.drain);
  return { failures, ...workers };
}

test('a job exists only if its transaction commits', async () => {
  const id = await project();
  const undone = await database.db.startTransaction().execute();
  await enqueue(undone, id, NOTE, [{ text: 'undone' }]);
  await undone.rollback().execute();
  await database.db.transaction().execute((trx) => enqueue(trx, id, NOTE, [{ text: 'done' }]));
  const seen = [];
  work((text) => seen.push(text));
  await emptied();
  expect(seen).toEqual(['done']);
});

test("a project's few jobs take turns with another's hundred, and each keeps its own order", async () => {
  const [library, school] = [await project(), await project()];
  const books = Array.from({ length: 100 }, (_, n) => `book ${n}`);
  for (const book of books) await add(library, book);
  await add(school, 'first', 'second');
  const seen = [];
  work((text) => seen.push(text));
  await emptied();
  expect(seen.indexOf('second')).toBeLessThan(6);
  expect(seen.filter((text) => text.startsWith('book'))).toEqual(books);
});

test.runIf(postgresUrl)('two projects that find the queue empty at once take turns too', async () => {
  const [library, school] = [await project(), await project()];
  // Otherwise the first transaction adds the task's name, and the second waits for it.
  await database.pool.query(
    "insert into graphile_worker._private_tasks (identifier) values ('note') on conflict do nothing",
  );
  const open = await database.db.startTransaction().execute();
  await enqueue(open, library, NOTE, Array(100).fill({ text: 'book' }));
  await add(school, 'first', 'second');
  await open.commit().execute();
  const seen = [];
  work((text) => seen.push(text));
  await emptied();
  expect(seen.indexOf('second')).toBeLessThan(6);
});

test('a job that is handed back does not take a hundred more to the head of the queue', async () => {
  const [library, school] = [await project(), await project()];
  const started = gate();
  await add(library, 'book');
  const leaving = work(() => started.open() ?? new Promise(() => {}), { drainMs: 0 });
  await started.opened;
  await add(school, 'first', 'second');
  await leaving.drain();
  await add(library, ...Array(100).fill('book'));
  const seen = [];
  work((text) => seen.push(text));
  await emptied();
  expect(seen.indexOf('second')).toBeLessThan(6);
});

test('a new cap and a new retry budget hold for the jobs that are already waiting, and so does lifting the cap', async () => {
  const [capped, other] = [await project(), await project()];
  const { open, opened } = gate();
  const seen = [];
  await add(capped, ...Array(5).fill('capped'));
  await changeLimits(database.db, capped, { concurrentJobs: 2, retryBudget: 0 });
  const { failures } = work((text) => seen.push(text) && opened.then(() => Promise.reject(new Error('No luck'))), {
    concurrency: 6,
  });
  await expect.poll(() => seen.length).toBeGreaterThanOrEqual(2);
  await changeLimits(database.db, other, { retryBudget: 0 });
  await add(other, 'other');
  await expect.poll(() => seen).toContain('other');
  expect(seen).toEqual(['capped', 'capped', 'other']);

  await changeLimits(database.db, capped, { concurrentJobs: null });
  await expect.poll(() => seen.length).toBe(6);
  open();
  await emptied();
  expect([seen.length, failures.length]).toEqual([6, 6]);
});

test("a project's cap holds across workers, and leaves room for others", async () => {
  const [capped, other] = [await project({ concurrentJobs: 2 }), await project()];
  const { open, opened } = gate();
  const seen = [];
  await add(capped, ...Array(8).fill('capped'));
  for (const _ of [1, 2]) work((text) => seen.push(text) && opened, { concurrency: 3 });
  await expect.poll(() => seen.length).toBe(2);
  await add(other, 'other');
  await expect.poll(() => seen).toEqual(['capped', 'capped', 'other']);
  open();
  await emptied();
  expect(seen).toHaveLength(9);
});

test('each project that comes gets its share at once, and one that has more takes no seat until it is down to its own', async () => {
  const ends = [];
  const seen = [];
  const { open, opened } = gate();
  work((text) => seen.push(text) && Promise.race([opened, new Promise((end) => ends.push(end))]), {
    concurrency: 6,
    reserve: 18,
  });
  const started = (text) => seen.filter((each) => each === text).length;
  const fill = async (text, share) => {
    await add(await project(), ...Array(10).fill(text));
    await expect.poll(() => started(text)).toBe(share);
  };
  await fill('first', 6);
  await fill('second', 3);
  await fill('third', 2);
  for (const end of ends.slice(0, 5)) end();
  await expect.poll(async () => (await jobs()).length).toBe(25);
  await expect.poll(() => ['first', 'second', 'third'].map(started)).toEqual([7, 3, 2]);
  open();
  await emptied();
});

test('an attempt that fails after the process was paused is not counted', async () => {
  await add(await project({ retryBudget: 0 }), 'paused');
  const attempts = [];
  const { failures } = work((_, { attempt }) => {
    if (attempts.push(attempt) > 1) return;
    standStill(4000);
    throw new Error('The server has hung up');
  });
  await emptied();
  expect([attempts, failures]).toEqual([[1, 1], []]);
});

test('an error is retried after a pause until the budget is spent, and bad input is not retried', async () => {
  await add(await project({ retryBudget: 1 }), 'flaky', 'broken', 'bad input');
  const seen = [];
  const { failures } = work((text, { attempt }) => {
    seen.push(`${text} ${attempt}`);
    if (text === 'bad input') throw new FascicleError('UNREADABLE_FILE', 'Not a PDF');
    if (text === 'broken' || attempt === 1) throw new Error('No luck');
  });
  await emptied();
  expect(seen.slice(0, 3)).toEqual(['flaky 1', 'broken 1', 'bad input 1']);
  expect(seen.slice(3).sort()).toEqual(['broken 2', 'flaky 2']);
  expect(failures).toEqual(['bad input: Not a PDF', 'broken: No luck']);
});

test('an error whose message PostgreSQL cannot hold is retried like any other', async () => {
  await add(await project({ retryBudget: 1 }), 'odd');
  const attempts = [];
  work((_, { attempt }) => {
    attempts.push(attempt);
    if (attempts.length === 1) throw new SyntaxError('Unexpected token "\0\ud800"');
  });
  await emptied();
  expect(attempts).toEqual([1, 2]);
});

test('workers whose very first query fails go on to work', async () => {
  await add(await project(), 'late');
  const failed = gate();
  const log = createLog('debug', { write: (line) => line.includes('Failed to acquire job') && failed.open() });
  // Only the pool's own connections commit without waiting.
  await database.pool.query(`
    create function fail_first() returns trigger language plpgsql as 'begin raise exception ''The database is away''; end';
    create trigger fail_first before insert on graphile_worker._private_tasks
      when (current_setting('synchronous_commit') = 'off') execute function fail_first()`);
  const seen = [];
  work((text) => seen.push(text), { log });
  await failed.opened;
  await database.pool.query('drop function fail_first cascade');
  await emptied();
  expect(seen).toEqual(['late']);
});

test('workers that cannot record their finished jobs go on to work', async () => {
  await database.pool.query(`
    create function refuse() returns trigger language plpgsql as 'begin raise exception ''The database is away''; end';
    create trigger refuse before delete on graphile_worker._private_jobs execute function refuse()`);
  const id = await project();
  await add(id, '0', '1', '2', '3');
  const failures = [gate(), gate(), gate(), gate()];
  let count = 0;
  const log = createLog('debug', { write: (line) => line.includes('Failed to complete') && failures[count++]?.open() });
  const seen = [];
  // Each ends only when the one before it has failed to be recorded, and the first when all have begun.
  const begun = gate();
  const run = (text) => {
    if (seen.push(text) === 4) begun.open();
    return (failures[Number(text) - 1] ?? begun).opened.then(() => tick());
  };
  work(run, { log, concurrency: 4, leaseMs: 2_000 });
  await failures[3].opened;

  await database.pool.query('drop function refuse cascade');
  await add(id, 'later');
  await emptied();
  expect(seen).toContain('later');
});

test('a long job renews its lease', async () => {
  const { open, opened } = gate();
  await add(await project(), 'long');
  work(() => opened, { leaseMs: 5_000 });
  const lockedAt = async () => (await jobs())[0].locked_at?.getTime() ?? 0;
  await expect.poll(lockedAt).toBeGreaterThan(0);
  const first = await lockedAt();
  await expect.poll(lockedAt).toBeGreaterThan(first);
  open();
  await emptied();
});

test('a worker that was taken for dead cannot complete the rerun of its job', async () => {
  const [started, paused] = [gate(), gate()];
  await add(await project(), 'slow');
  const stale = work(() => started.open() ?? paused.opened);
  await started.opened;
  expect(await recoverJobs(database.db, 0)).toBe(1);
  const draining = stale.drain();
  paused.open();
  await draining;

  const attempts = [];
  work((_, { attempt }) => attempts.push(attempt));
  await emptied();
  expect(attempts).toEqual([1]);
});

test('a worker that was taken for dead cannot fail the rerun of its job', async () => {
  const [started, paused] = [gate(), gate()];
  await add(await project({ retryBudget: 0 }), 'slow');
  const stale = work(() => started.open() ?? paused.opened.then(() => Promise.reject(new Error('Too late'))));
  await started.opened;
  await recoverJobs(database.db, 0);
  const draining = stale.drain();
  paused.open();
  await draining;
  work(() => {});
  await emptied();
  expect(stale.failures).toEqual([]);
});

test("a dead worker's job does not wait for the long job of the worker that takes it over", async () => {
  const { open, opened } = gate();
  const seen = [];
  const id = await project();
  await add(id, 'orphaned');
  const dead = work((text) => seen.push(text) && opened);
  await expect.poll(() => seen).toEqual(['orphaned']);
  await recoverJobs(database.db, 0);
  await database.pool.query('update graphile_worker._private_jobs set priority = 1');
  await add(id, 'long');
  work((text) => seen.push(text) && opened, { concurrency: 2 });
  await expect.poll(() => seen.toSorted()).toEqual(['long', 'orphaned', 'orphaned']);
  open();
  await emptied();
  expect(dead.failures).toEqual([]);
});

test('draining finishes a short job, and hands back a long one without spending its attempt', async () => {
  const short = gate();
  const seen = [];
  await add(await project({ retryBudget: 0 }), 'short', 'endless', 'waiting');
  const first = work((text) => seen.push(text) && (text === 'short' ? short.opened : new Promise(() => {})), {
    concurrency: 2,
    drainMs: 200,
  });
  await expect.poll(() => seen.length).toBe(2);
  const draining = first.drain();
  await tick();
  short.open();
  await draining;

  const rest = [];
  work((text, { attempt }) => rest.push(`${text} ${attempt}`));
  await emptied();
  expect(rest).toEqual(['endless 1', 'waiting 1']);
});
