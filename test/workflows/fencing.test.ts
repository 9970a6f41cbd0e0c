import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import * as api from '../../src/api/generated/operations.ts';
import { FascicleError } from '../../src/document/fascicle-error.ts';
import { fromGlobalId } from '../../src/store/ids.ts';
import { enqueue } from '../../src/store/queue/enqueue.ts';
import { ANALYSE_RUN, INGEST_CHAPTER } from '../../src/workflows/jobs.ts';
import { storeResults } from '../../src/workflows/runs/store-results.ts';
import { seen } from '../support/client.ts';
import { chapterBook, plainBook } from '../support/library.ts';
import { createGate, eventually, startTestService, type TestService } from '../support/service.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => service.stop());

const jobsLeft = async () => (await sql`select from graphile_worker.jobs`.execute(service.services.db)).rows.length;
const untilJobsLeft = (count: number) => eventually(async () => (await jobsLeft()) === count);

/** All that is stored for a project. */
async function snapshotOf(projectId: string) {
  const tables = ['references', 'splitRuns', 'segments', 'contents', 'chunks', 'events'] as const;
  const rows = tables.map((table) =>
    service.services.db.selectFrom(table).selectAll().where('projectId', '=', projectId).orderBy('id').execute(),
  );
  return [await Promise.all(rows), await service.blobKeys(projectId)];
}

/** Starts a book whose first attempt at Mountains stops with its result in hand, and lets the rest finish. */
async function startWithPausedAttempt(then?: () => never) {
  const admin = await service.newProject();
  const gate = createGate();
  service.afterRender(({ title }) => title === 'Mountains' && gate.waiting === 0 && gate.pass().then(then));
  const { id: referenceId } = await admin.upload(await chapterBook());
  const { id } = await admin.split(referenceId);
  await gate.reachedBy(1);
  await untilJobsLeft(1);

  async function expectWakingChangesNothing() {
    await untilJobsLeft(1);
    const before = await snapshotOf(admin.projectId);
    gate.open();
    await untilJobsLeft(0);
    expect(await snapshotOf(admin.projectId)).toEqual(before);
  }
  return { admin, referenceId, ...(await admin.read(id)), expectWakingChangesNothing };
}

async function dispatchAgain(projectId: string, id: string) {
  const { db } = service.services;
  const runId = fromGlobalId('SplitRun', id);
  const items = await db.selectFrom('workItems').select(['runId', 'key']).where('runId', '=', runId).execute();
  await enqueue(db, projectId, ANALYSE_RUN, [{ runId }]);
  await enqueue(db, projectId, INGEST_CHAPTER, items);
  return items;
}

describe('a paused attempt that wakes', () => {
  it('after a correction changes nothing', async () => {
    const { admin, id, chapters, expectWakingChangesNothing } = await startWithPausedAttempt();
    await admin.call(api.MoveBoundaryDocument, { chapter: seen(chapters[1]), start: { page: 5 } });
    await expectWakingChangesNothing();
    expect((await admin.read(id)).chapters[1].markdown).not.toContain('dogwood');
  });

  it('after a deletion changes nothing', async () => {
    const { admin, referenceId, expectWakingChangesNothing } = await startWithPausedAttempt();
    await admin.call(api.DeleteReferenceDocument, { id: referenceId });
    await expectWakingChangesNothing();
    expect(await service.blobKeys(admin.projectId)).toEqual([]);
  });

  it('after its run was cancelled changes nothing', async () => {
    const { admin, id, expectWakingChangesNothing } = await startWithPausedAttempt();
    await admin.call(api.CancelRunDocument, { id });
    await expectWakingChangesNothing();
    expect(await admin.read(id)).toMatchObject({ state: 'CANCELLED', counts: { succeeded: 2, skipped: 1 } });
  });

  it('after its run was superseded changes nothing', async () => {
    const { admin, id, referenceId, expectWakingChangesNothing } = await startWithPausedAttempt();
    await admin.settled((await admin.split(referenceId)).id);
    await expectWakingChangesNothing();
    expect((await admin.read(id)).state).toBe('SUPERSEDED');
  });

  it('only to fail, after another attempt has taken its place, changes nothing', async () => {
    const { admin, id, expectWakingChangesNothing } = await startWithPausedAttempt(() => {
      throw new FascicleError('LIMIT_EXCEEDED', 'It took too long.');
    });
    await dispatchAgain(admin.projectId, id);
    await expectWakingChangesNothing();
    expect((await admin.read(id)).state).toBe('SUCCEEDED');
  });

  it('from an analysis, after a deletion, leaves no row and no file', async () => {
    const admin = await service.newProject();
    const { engine } = service.services;
    const [gate, analyse] = [createGate(), engine.analyseBook];
    vi.spyOn(engine, 'analyseBook').mockImplementation((...args) => analyse(...args).finally(gate.pass));
    const { id } = await admin.upload(await chapterBook());
    await admin.split(id);
    await gate.reachedBy(1);
    await admin.call(api.DeleteReferenceDocument, { id });
    await untilJobsLeft(1);
    gate.open();
    await untilJobsLeft(0);
    expect((await snapshotOf(admin.projectId)).flat(2)).toEqual([]);
  });
});

it('a double dispatch makes one work item and one result for each chapter', async () => {
  const admin = await service.newProject();
  const { engine } = service.services;
  const [analyses, renders, analyse] = [createGate(), createGate(), engine.analyseBook];
  vi.spyOn(engine, 'analyseBook').mockImplementation((...args) => analyse(...args).finally(analyses.pass));
  service.afterRender(renders.pass);
  const { id } = await admin.split((await admin.upload(await chapterBook())).id);

  await dispatchAgain(admin.projectId, id);
  await analyses.reachedBy(2);
  analyses.open();
  await renders.reachedBy(3);
  await admin.call(api.ApproveChaptersDocument, { chapters: (await admin.read(id)).chapters.map(seen) });
  expect(await dispatchAgain(admin.projectId, id)).toHaveLength(3);
  await renders.reachedBy(6);
  renders.open();
  await untilJobsLeft(0);

  expect(await admin.read(id)).toMatchObject({ state: 'SUCCEEDED', counts: { total: 3, succeeded: 3 } });
  expect((await admin.call(api.SearchDocument, { query: 'dogwood' })).nodes).toHaveLength(1);
  expect((await service.blobKeys(admin.projectId)).filter((key) => key.includes('chapter'))).toHaveLength(3);
});

it('chapters that finish at the same instant finish their run, once', async () => {
  const admin = await service.newProject();
  const { blobs, db } = service.services;
  const { id: referenceId } = await admin.upload(await plainBook(8));
  const [gate, put] = [createGate(), blobs.put];
  vi.spyOn(blobs, 'put').mockImplementation((key, body) =>
    put(key, body).then(key.includes('chapter') ? gate.pass : undefined),
  );
  const { id } = await admin.split(referenceId, { pagesPerPart: 1 });
  await gate.reachedBy(8);
  gate.open();
  await untilJobsLeft(0);

  expect(await admin.read(id)).toMatchObject({ state: 'SUCCEEDED', counts: { succeeded: 8 } });
  const finishes = db
    .selectFrom('events')
    .selectAll()
    .where('projectId', '=', admin.projectId)
    .where('type', '=', 'run.finished');
  expect(await finishes.execute()).toHaveLength(1);
});

it('so do chapters that finish at the same instant on different machines, each in its own transaction', async () => {
  const admin = await service.newProject();
  const { db } = service.services;
  const gate = createGate();
  service.afterRender(gate.pass);
  const { id } = await admin.split((await admin.upload(await plainBook(8))).id, { pagesPerPart: 1 });
  await gate.reachedBy(8);
  const items = db
    .selectFrom('workItems')
    .select(['runId', 'key', 'attemptToken as token'])
    .where('runId', '=', fromGlobalId('SplitRun', id));
  const results = (await items.execute()).map((item) => ({
    ...item,
    projectId: admin.projectId,
    error: null,
    unreadPages: [],
  }));

  await Promise.all(results.map((result) => storeResults(db, [result])));
  expect(await admin.read(id)).toMatchObject({ state: 'SUCCEEDED', counts: { succeeded: 8 } });
  gate.open();
  await untilJobsLeft(0);
});
