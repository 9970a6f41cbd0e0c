import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import * as api from '../../src/api/generated/operations.ts';
import { toGlobalId } from '../../src/store/ids.ts';
import { collect, seen } from '../support/client.ts';
import { chapterBook, markdownBook } from '../support/library.ts';
import { createGate, eventually, startTestService, type TestService } from '../support/service.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => service.stop());

type Progress = api.IngestionProgressSubscription['ingestionProgress'];

const lastStatuses = (events: Progress[]) =>
  Object.fromEntries(events.flatMap(({ chapter }) => (chapter ? [[chapter.title, chapter.ingestionStatus]] : [])));
const ALL_DONE = { Rivers: 'SUCCEEDED', Mountains: 'SUCCEEDED', Deserts: 'SUCCEEDED' };

/** A run whose Mountains is still running. */
async function startHeldRun() {
  const admin = await service.newProject();
  const gate = createGate();
  service.afterRender(({ title }) => title === 'Mountains' && gate.pass());
  const { id: referenceId } = await admin.upload(await chapterBook());
  const { id: runId } = await admin.split(referenceId);
  await gate.reachedBy(1);
  await eventually(async () => (await admin.read(runId)).counts.succeeded === 2);
  return { admin, referenceId, runId, gate };
}

const take = async <T>(events: AsyncIterator<T>, count: number) =>
  Promise.all(Array.from({ length: count }, async () => (await events.next()).value as T));

describe.each(['sse', 'ws'] as const)('over %s', (transport) => {
  it('a late subscriber gets the current state, then every change, and then the end', async () => {
    const { admin, runId, gate } = await startHeldRun();
    const events = admin.subscribe(api.IngestionProgressDocument, { runId }, transport);
    expect(lastStatuses(await take(events, 3))).toEqual({ ...ALL_DONE, Mountains: 'RUNNING' });
    gate.open();
    expect(await collect(events)).toMatchObject([
      { chapter: { title: 'Mountains', ingestionStatus: 'SUCCEEDED' } },
      { chapter: null, run: { state: 'SUCCEEDED', counts: { succeeded: 3 } } },
    ]);
    expect(lastStatuses(await collect(admin.subscribe(api.IngestionProgressDocument, { runId }, transport)))).toEqual(
      ALL_DONE,
    );
  });

  it('a subscriber stays through a review, and hears of a chapter that is merged away', async () => {
    const admin = await service.newProject();
    const { id: runId, chapters } = await admin.ingest(await chapterBook(), { reviewPolicy: 'HOLD_ALL' });
    const events = admin.subscribe(api.IngestionProgressDocument, { runId }, transport);
    expect((await take(events, 3))[0].run.state).toBe('WAITING_FOR_REVIEW');
    const merged = await admin.call(api.MergeChaptersDocument, { chapters: chapters.map(seen) });
    await admin.call(api.ApproveChaptersDocument, { chapters: merged.chapters.map(seen) });
    const rest = await collect(events);
    expect(lastStatuses(rest)).toEqual({ Rivers: 'SUCCEEDED', Mountains: 'SKIPPED', Deserts: 'SKIPPED' });
    expect(rest.find(({ chapter }) => chapter?.title === 'Deserts')?.chapter?.removed).toBe(true);
  });

  it('a subscriber is told when the reference is deleted', async () => {
    const { admin, referenceId, runId, gate } = await startHeldRun();
    const events = admin.subscribe(api.IngestionProgressDocument, { runId }, transport);
    await take(events, 3);
    await admin.call(api.DeleteReferenceDocument, { id: referenceId });
    await expect(collect(events)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    gate.open();
  });

  it('a subscription ends when its key is revoked, though nothing else happens', async () => {
    const { admin, runId, gate } = await startHeldRun();
    const events = admin.subscribe(api.IngestionProgressDocument, { runId }, transport);
    await take(events, 3);
    await service.operator.call(api.RevokeApiKeyDocument, { id: toGlobalId('ApiKey', admin.keyId) });
    await expect(collect(events)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    gate.open();
  });

  it('a subscriber that leaves is forgotten', async () => {
    const { admin, runId, gate } = await startHeldRun();
    const watch = vi.spyOn(service.services.wakeups, 'watch');
    const events = admin.subscribe(api.IngestionProgressDocument, { runId }, transport);
    await take(events, 3);
    const signal = watch.mock.calls.find(([topic]) => topic.startsWith('run:'))?.[1];
    expect(signal?.aborted).toBe(false);
    await events.return();
    await eventually(() => signal?.aborted);
    gate.open();
  });

  it('an operation that does not parse gets an error', async () => {
    await expect(collect(service.operator.subscribe('subscription {', {}, transport))).rejects.toMatchObject({
      code: 'GRAPHQL_PARSE_FAILED',
    });
  });
});

it('the run shows how far its pages have been read', async () => {
  const admin = await service.newProject();
  const { engine } = service.services;
  const [gate, analyse] = [createGate(), engine.analyseBook];
  vi.spyOn(engine, 'analyseBook').mockImplementation((...args) => analyse(...args).finally(gate.pass));
  const { id: runId } = await admin.split((await admin.upload(await chapterBook())).id);
  const stages = [];
  for await (const { run } of admin.subscribe(api.IngestionProgressDocument, { runId })) {
    stages.push(run.progress);
    if (run.progress) gate.open();
  }
  expect(stages).toContainEqual(expect.objectContaining({ stage: 'READING', total: 9 }));
  expect(stages.at(-1)).toBeNull();
});

it('hundreds of subscribers share their reads, and all get the final state', async () => {
  const { admin, runId, gate } = await startHeldRun();
  const subscribers = Array.from({ length: 200 }, () => admin.subscribe(api.IngestionProgressDocument, { runId }));
  await Promise.all(subscribers.map((events) => take(events, 3)));
  const statements = await service.statementsDuring(admin.projectId, async () => {
    gate.open();
    const ends = await Promise.all(subscribers.map(async (events) => (await collect(events)).at(-1)?.run.state));
    expect(ends).toEqual(Array(200).fill('SUCCEEDED'));
  });
  expect(statements.length).toBeLessThanOrEqual(6);
});

it('a subscriber that does not read has nothing queued for it, and then gets the newest state', async () => {
  const admin = await service.newProject();
  const book = markdownBook({ Large: 'Many words go here.\n\n'.repeat(10_000), Small: 'Few.', Held: 'Few.' });
  const { id: runId, chapters } = await admin.ingest(book, { reviewPolicy: 'HOLD_ALL' });
  await admin.call(api.ApproveChaptersDocument, { chapters: [seen(chapters[0])] });
  await admin.settled(runId);

  // Each event is larger than the buffers of both sockets.
  const padding = Array.from({ length: 12 }, (_, i) => `m${i}: markdown`).join(' ');
  const query = `subscription { ingestionProgress(runId: "${runId}") { chapter { title } run { chapters(first: 1) { nodes { ${padding} } } } } }`;
  const slow = request(`${service.url}/graphql`, {
    method: 'POST',
    headers: { ...admin.headers, accept: 'text/event-stream', 'content-type': 'application/json' },
  });
  const [response] = await once(slow.end(JSON.stringify({ query })), 'response');

  let chapter = chapters[1];
  for (let i = 1; i <= 40; i++)
    [chapter] = (await admin.call(api.RenameChapterDocument, { chapter: seen(chapter), title: `Draft ${i}` })).chapters;
  await admin.call(api.CancelRunDocument, { id: runId });
  const drafts = Buffer.concat(await response.toArray())
    .toString()
    .match(/Draft \d+/g);
  expect(drafts?.at(-1)).toBe('Draft 40');
  expect(drafts?.length).toBeLessThan(8);
});

it("a project's subscription follows all of its runs and no others", async () => {
  const [admin, stranger] = [await service.newProject(), await service.newProject()];
  const waiting = await admin.ingest(await chapterBook(), { reviewPolicy: 'HOLD_ALL' });
  const events = admin.subscribe(api.ProjectProgressDocument, {}, 'ws');
  expect(await take(events, 1)).toMatchObject([{ id: waiting.id, state: 'WAITING_FOR_REVIEW' }]);

  await stranger.ingest(markdownBook({ One: 'First.', Two: 'Second.' }));
  const { id } = await admin.ingest(markdownBook({ One: 'First.', Two: 'Second.' }));
  for await (const run of events) {
    expect(run.id).toBe(id);
    if (run.state === 'SUCCEEDED') break;
  }
});
