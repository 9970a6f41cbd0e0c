import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import * as api from '../../../src/api/generated/operations.ts';
import { seen, type TestClient } from '../../support/client.ts';
import { postgresUrl } from '../../support/database.ts';
import { type Deployment, deploy, withDatabase } from '../../support/deployment.ts';
import { chapterBook, plainBook } from '../../support/library.ts';
import { eventually } from '../../support/service.ts';

const traps = await mkdtemp(join(tmpdir(), 'fascicle-traps-'));
const variables = {
  NODE_OPTIONS: `--import ${new URL('on-write.mjs', import.meta.url)}`,
  TRAPS: traps,
  FASCICLE_JOBS: '8',
};

let service: Deployment;
beforeAll(async () => {
  service = await deploy({ variables, workers: 2 });
});
afterAll(() => service.stop().then(() => rm(traps, { recursive: true })));

const countOf = ({ logs }, message: string) => logs.filter(({ msg }) => msg === message).length;

/** Pauses the next `count` attempts that have a result in hand, wherever they run. */
async function pauseNext(count: number, { nodes, jobsLeft } = service) {
  const before = nodes.map((node) => countOf(node, 'Paused'));
  const pausedIn = (node) => countOf(node, 'Paused') - before[nodes.indexOf(node)];
  const sleepers = () => nodes.filter(pausedIn);
  const paused = () => nodes.reduce((sum, node) => sum + pausedIn(node), 0);
  for (let n = 0; n < count; n++) await writeFile(join(traps, String(n)), '');

  return {
    reached: () => eventually(() => paused() === count),
    /** For attempts that may end before they get there: waits until no job is left but those that are paused. */
    async reachedByAllLeft() {
      await eventually(async () => (await jobsLeft()) === paused());
      for (const trap of await readdir(traps)) await rm(join(traps, trap));
    },
    /** Stops the whole process, where another can go on with the work. */
    freeze: () => postgresUrl && sleepers().map((node) => node.kill('SIGSTOP')),
    /** Resolves when the paused attempts have ended. */
    async wake() {
      const ends = sleepers().map((node) => {
        const ended = countOf(node, 'An attempt ended') + pausedIn(node);
        void node.kill('SIGCONT');
        void node.kill('SIGUSR2');
        return node.logged('An attempt ended', ended);
      });
      await Promise.all(ends);
    },
  };
}

const eventsOf = async (admin: TestClient) => (await admin.call(api.EventsDocument)).nodes.map(({ type }) => type);

describe('a paused attempt that wakes', () => {
  // A test that fails must not leave a worker frozen for the next.
  afterEach(() => void service.nodes.map((node) => node.kill('SIGCONT')));

  /** A book whose second chapter, Mountains, is the only one under way. */
  async function startWithPausedAttempt() {
    const admin = await service.newProject();
    const { id, referenceId, chapters } = await admin.ingest(await chapterBook(), { reviewPolicy: 'HOLD_ALL' });
    await admin.call(api.ApproveChaptersDocument, { chapters: [chapters[0], chapters[2]].map(seen) });
    await service.untilJobsLeft(0);
    const attempt = await pauseNext(1);
    await admin.call(api.ApproveChaptersDocument, { chapters: [seen(chapters[1])] });
    await attempt.reached();
    attempt.freeze();

    async function expectWakingChangesNothing() {
      await service.untilJobsLeft(1);
      const before = await service.storedFor(admin.projectId);
      await attempt.wake();
      await service.untilJobsLeft(0);
      expect(await service.storedFor(admin.projectId)).toEqual(before);
      return before;
    }
    return { admin, referenceId, ...(await admin.read(id)), expectWakingChangesNothing };
  }

  it('after a correction changes nothing', async () => {
    const { admin, id, chapters, expectWakingChangesNothing } = await startWithPausedAttempt();
    await admin.call(api.MoveBoundaryDocument, { chapter: seen(chapters[1]), start: { page: 5 } });
    await admin.settled(id);
    await expectWakingChangesNothing();
    const [rivers, mountains] = (await admin.read(id)).chapters.map(({ markdown }) => markdown.includes('dogwood'));
    expect([rivers, mountains]).toEqual([true, false]);
  });

  it('after a deletion changes nothing', async () => {
    const { admin, referenceId, expectWakingChangesNothing } = await startWithPausedAttempt();
    await admin.call(api.DeleteReferenceDocument, { id: referenceId });
    const { rows, files } = await expectWakingChangesNothing();
    expect([rows.references, rows.split_runs, rows.chunks, ...files]).toEqual([undefined, undefined, undefined]);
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

  it.runIf(postgresUrl)('after another worker has taken its job changes nothing', async () => {
    const { admin, id, expectWakingChangesNothing } = await startWithPausedAttempt();
    expect((await admin.settled(id)).state).toBe('SUCCEEDED');
    await expectWakingChangesNothing();
  });

  it('from an analysis, after a deletion, leaves no row and no file', async () => {
    const admin = await service.newProject();
    const { id } = await admin.upload(await chapterBook());
    const analysis = await pauseNext(1);
    await admin.split(id);
    await analysis.reached();
    analysis.freeze();
    await admin.call(api.DeleteReferenceDocument, { id });
    await service.untilJobsLeft(1);
    await analysis.wake();
    const { rows, files } = await service.storedFor(admin.projectId);
    expect([rows.references, rows.split_runs, rows.segments, ...files]).toEqual([undefined, undefined, undefined]);
  });
});

/** The copy comes a moment later, when the first is under way. */
const QUEUE_EACH_JOB_TWICE = `
  create function queue_again() returns trigger language plpgsql as $$ begin
    insert into graphile_worker._private_jobs (task_id, payload, run_at) values (new.task_id, new.payload, now() + '0.5 s');
    return null;
  end $$;
  create trigger twice after insert on graphile_worker._private_jobs
  for each row when (pg_trigger_depth() = 0) execute function queue_again()`;

it('a double dispatch makes one work item and one result for each chapter', async () => {
  const doubled = await deploy({ variables, workers: 2, prepare: QUEUE_EACH_JOB_TWICE });
  onTestFinished(doubled.stop);
  const admin = await doubled.newProject();
  const { id: referenceId } = await admin.upload(await chapterBook());
  const analyses = await pauseNext(2, doubled);
  const { id } = await admin.split(referenceId, { reviewPolicy: 'HOLD_ALL' });
  // An attempt that sees its double claim the work steps aside, so there may be fewer than two, and fewer than six.
  await analyses.reachedByAllLeft();
  await analyses.wake();

  const renders = await pauseNext(6, doubled);
  await admin.call(api.ApproveChaptersDocument, { chapters: (await admin.read(id)).chapters.map(seen) });
  await renders.reachedByAllLeft();
  await renders.wake();
  await doubled.untilJobsLeft(0);

  expect(await admin.read(id)).toMatchObject({ state: 'SUCCEEDED', counts: { total: 3, succeeded: 3 } });
  expect(await eventsOf(admin)).toEqual(['review.needed', ...Array(3).fill('chapter.ingested'), 'run.finished']);
  expect((await admin.call(api.SearchDocument, { query: 'dogwood' })).nodes).toHaveLength(1);
  expect((await doubled.filesOf(admin.projectId)).filter((file) => file.includes('chapter'))).toHaveLength(3);
  // A write that only a unique key turned away would have been tried again.
  expect(doubled.nodes.flatMap(({ logs }) => logs.filter(({ err }) => err))).toEqual([]);
});

it('chapters that finish at the same instant finish their run, once', async () => {
  const admin = await service.newProject();
  const { id, chapters } = await admin.ingest(await plainBook(8), { pagesPerPart: 1, reviewPolicy: 'HOLD_ALL' });
  const renders = await pauseNext(8);
  await admin.call(api.ApproveChaptersDocument, { chapters: chapters.map(seen) });
  await renders.reached();
  await renders.wake();

  expect(await admin.read(id)).toMatchObject({ state: 'SUCCEEDED', counts: { succeeded: 8 } });
  expect(await eventsOf(admin)).toEqual(['review.needed', ...Array(8).fill('chapter.ingested'), 'run.finished']);
});

it.runIf(postgresUrl)('so do two that finish in different workers, with both transactions open at once', async () => {
  const pair = await deploy({ variables: { ...variables, FASCICLE_JOBS: '1' }, workers: 2 });
  onTestFinished(pair.stop);
  const admin = await pair.newProject();
  const { id, chapters } = await admin.ingest(await plainBook(2), { pagesPerPart: 1, reviewPolicy: 'HOLD_ALL' });
  const renders = await pauseNext(2, pair);
  await admin.call(api.ApproveChaptersDocument, { chapters: chapters.map(seen) });
  await renders.reached();

  await withDatabase(pair.env, async ({ pool }) => {
    // This lets a transaction do all but save the run's state.
    const holder = await pool.connect();
    await holder.query('begin; lock table split_runs in share mode');
    const ended = renders.wake();
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await eventually(async () => (await pool.query(waiting)).rowCount >= 2);
    await holder.query('commit').finally(() => holder.release());
    await ended;
  });
  expect(await admin.read(id)).toMatchObject({ state: 'SUCCEEDED', counts: { succeeded: 2 } });
  expect(await eventsOf(admin)).toEqual(['review.needed', 'chapter.ingested', 'chapter.ingested', 'run.finished']);
});
