import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import * as api from '../../src/api/generated/operations.ts';
import { FascicleError } from '../../src/document/fascicle-error.ts';
import { keysInUse } from '../../src/store/blobs/keys-in-use.ts';
import { fromGlobalId } from '../../src/store/ids.ts';
import { setLimits } from '../../src/store/project-limits.ts';
import { buildEpub } from '../builders/epub.ts';
import { buildDocx, paragraph, run, styled } from '../builders/office.ts';
import { buildPdf } from '../builders/pdf.ts';
import { scanOf } from '../builders/scan.ts';
import { seen, type TestClient } from '../support/client.ts';
import { chapterBook, fileOf, markdownBook, plainBook } from '../support/library.ts';
import { createGate, eventually, startTestService, type TestService } from '../support/service.ts';
import { sourceFile } from '../support/source-file.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => service.stop());

const cuts = (chapters: { title: string; pageStart: number | null; pageEnd: number | null }[]) =>
  chapters.map(({ title, pageStart, pageEnd }) => `${title} ${pageStart}-${pageEnd}`);

/** The chapters that search finds a word in. */
const holders = async (client: TestClient, query: string) =>
  (await client.call(api.SearchDocument, { query })).nodes.map(({ chapter }) => chapter.id);

async function eventsOf(projectId: string) {
  const events = await service.services.db
    .selectFrom('events')
    .selectAll()
    .where('projectId', '=', projectId)
    .orderBy('serial')
    .execute();
  return events.map(({ type, data }) => [type, data.reason ?? data.state].join(' ').trim());
}

const failOn = (title: string) =>
  service.afterRender((request) => {
    if (request.title === title) throw new FascicleError('UNREADABLE_FILE', 'Page 5 is damaged.');
  });

describe('review', () => {
  it('holds flagged chapters until they are approved or rejected', async () => {
    const admin = await service.newProject();
    const { id, state, chapters } = await admin.ingest(await plainBook(), { expectedChapterCount: 3 });
    expect([state, ...chapters.map(({ ingestionStatus }) => ingestionStatus)]).toEqual([
      'WAITING_FOR_REVIEW',
      'PENDING',
      'PENDING',
      'PENDING',
    ]);

    await admin.call(api.ApproveChaptersDocument, { chapters: chapters.slice(0, 2).map(seen) });
    expect(await admin.settled(id)).toMatchObject({ state: 'WAITING_FOR_REVIEW', counts: { succeeded: 2, held: 1 } });
    await admin.call(api.RejectChaptersDocument, { chapters: [seen(chapters[2])] });
    expect(await admin.settled(id)).toMatchObject({ state: 'SUCCEEDED', counts: { succeeded: 2, skipped: 1 } });
    expect(await eventsOf(admin.projectId)).toEqual([
      'review.needed',
      'chapter.ingested',
      'chapter.ingested',
      'run.finished SUCCEEDED',
    ]);
  });

  it('follows the policy, and lists what needs a look across the project, worst first', async () => {
    const admin = await service.newProject();
    const all = await admin.ingest(await chapterBook(), { reviewPolicy: 'HOLD_ALL' });
    const none = await admin.ingest(await plainBook(), { expectedChapterCount: 2, reviewPolicy: 'HOLD_NONE' });
    const whole = await admin.ingest(await plainBook(2));
    expect([all.state, none.state, whole.state]).toEqual(['WAITING_FOR_REVIEW', 'SUCCEEDED', 'WAITING_FOR_REVIEW']);

    const first = await admin.call(api.ReviewQueueDocument, { first: 2 });
    const rest = await admin.call(api.ReviewQueueDocument, { after: first.pageInfo.endCursor });
    const queue = [...first.nodes, ...rest.nodes];
    expect(queue.map(({ id }) => id)).toEqual(
      [whole, none, all].flatMap(({ chapters }) => chapters.map(({ id }) => id)),
    );
    expect(queue[0].reasons).not.toEqual([]);

    await admin.call(api.ApproveChaptersDocument, { chapters: queue.map(seen) });
    expect((await admin.call(api.ReviewQueueDocument)).totalCount).toBe(0);
    expect((await admin.settled(all.id)).state).toBe('SUCCEEDED');
    expect((await admin.read(none.id)).chapters.map(({ attempts }) => attempts)).toEqual([1, 1]);
  });

  it('tells the second of two reviewers who judge the same chapter, and does not ingest it again', async () => {
    const admin = await service.newProject();
    const { id, chapters } = await admin.ingest(await chapterBook());
    const approved = await admin.call(api.ApproveChaptersDocument, { chapters: [seen(chapters[0])] });
    await admin.call(api.RejectChaptersDocument, { chapters: [seen(chapters[1])] });
    const conflict = { code: 'CONFLICT' };
    await expect(admin.call(api.RejectChaptersDocument, { chapters: [seen(chapters[0])] })).rejects.toMatchObject(
      conflict,
    );
    await expect(admin.call(api.ApproveChaptersDocument, { chapters: [seen(chapters[1])] })).rejects.toMatchObject(
      conflict,
    );

    expect((await admin.settled(id)).chapters[0]).toMatchObject({ reviewState: 'APPROVED', attempts: 1 });
    expect(await holders(admin, 'alder')).toEqual([chapters[0].id]);
    expect((await eventsOf(admin.projectId)).filter((event) => event === 'chapter.ingested')).toHaveLength(3);
    await admin.call(api.RejectChaptersDocument, { chapters: approved.chapters.map(seen) });
    expect(await holders(admin, 'alder')).toEqual([]);
  });

  it('withdraws a rejected chapter, and brings it back when it is approved', async () => {
    const admin = await service.newProject();
    const { id, chapters } = await admin.ingest(await chapterBook());
    const { chapters: rejected } = await admin.call(api.RejectChaptersDocument, { chapters: [seen(chapters[0])] });
    expect(await holders(admin, 'alder')).toEqual([]);
    expect((await admin.read(id)).chapters[0]).toMatchObject({
      ingestionStatus: 'SKIPPED',
      markdown: null,
      pdfUrl: null,
    });
    expect((await eventsOf(admin.projectId)).at(-1)).toBe('chapter.withdrawn rejected');
    await admin.call(api.ApproveChaptersDocument, { chapters: rejected.map(seen) });
    expect((await admin.settled(id)).chapters[0].chunks).toEqual(chapters[0].chunks);
  });
});

describe('an edit', () => {
  it('ingests only what it touches, and replaces those results in one step', async () => {
    const admin = await service.newProject();
    const { id, chapters } = await admin.ingest(await chapterBook());
    const gate = createGate();
    const render = service.afterRender(({ title }) => title === 'Mountains' && gate.pass());

    await admin.call(api.MoveBoundaryDocument, { chapter: seen(chapters[1]), start: { page: 5 } });
    await eventually(async () => (await admin.read(id)).chapters[0].ingestionStatus === 'SUCCEEDED');
    expect(await holders(admin, 'dogwood')).toEqual([chapters[1].id]);
    gate.open();

    const after = await admin.settled(id);
    expect(await holders(admin, 'dogwood')).toEqual([chapters[0].id]);
    expect(cuts(after.chapters)).toEqual(['Rivers 1-4', 'Mountains 5-6', 'Deserts 7-9']);
    expect(after.chapters[1]).toMatchObject({ method: 'MANUAL', reviewState: 'APPROVED', revision: 2 });
    expect(render.mock.calls.map(([, , { title }]) => title).sort()).toEqual(['Mountains', 'Rivers']);
    await eventually(
      async () => (await service.blobKeys(admin.projectId)).filter((key) => key.includes('chapter')).length === 3,
    );
  });

  it('never serves a page twice, though the chapter that gained it was held and is approved meanwhile', async () => {
    const admin = await service.newProject();
    const { id, chapters } = await admin.ingest(await chapterBook(), { reviewPolicy: 'HOLD_ALL' });
    await admin.call(api.ApproveChaptersDocument, { chapters: [seen(chapters[1])] });
    const mountains = (await admin.settled(id)).chapters[1];
    const gate = createGate();
    service.afterRender(({ title }) => title === 'Mountains' && gate.pass());

    const moved = await admin.call(api.MoveBoundaryDocument, { chapter: seen(mountains), start: { page: 5 } });
    await admin.call(api.ApproveChaptersDocument, { chapters: [seen(moved.chapters[0])] });
    await eventually(async () => (await admin.read(id)).chapters[0].ingestionStatus === 'SUCCEEDED');
    const meanwhile = await holders(admin, 'dogwood');
    gate.open();
    await admin.settled(id);
    expect([meanwhile, await holders(admin, 'dogwood')]).toEqual([[mountains.id], [chapters[0].id]]);
  });

  it('OCRs no page again, and nor does a new analysis', async () => {
    const admin = await service.newProject();
    const pages = ['streams', 'lakes'].map((word) => ({
      texts: [`The rain runs into ${word} and then into the sea.`],
    }));
    const scan = fileOf(await scanOf(await buildPdf({ pages })), 'scan.pdf');
    const render = service.afterRender(() => {});
    const { id, referenceId, chapters } = await admin.ingest(scan, { pagesPerPart: 1 }, { language: 'en' });
    await admin.call(api.MergeChaptersDocument, { chapters: chapters.map(seen) });
    await admin.settled(id);
    const again = await admin.settled((await admin.split(referenceId, { pagesPerPart: 1 })).id);

    expect(again.chapters).toMatchObject([{ markdown: expect.stringMatching(/streams.*lakes/s) }]);
    expect(render.mock.settledResults.map(({ value }) => value.usage.pagesOcred)).toEqual([1, 1, 0, 0]);
    expect(await keysInUse(service.services.db, await service.blobKeys(admin.projectId))).toSatisfy(
      (keys: Set<string>) => [...keys].filter((key) => key.includes('/ocr-')).length === 2,
    );
    await admin.call(api.DeleteReferenceDocument, { id: referenceId });
    await eventually(async () => (await service.blobKeys(admin.projectId)).length === 0);
  });

  const texts = Object.entries({ Rain: 'It falls on the alder.', Rivers: 'They run past the birch.' });
  it.each([
    [
      'book.docx',
      buildDocx(texts.map(([title, text]) => styled('Heading1', run(title)) + paragraph(run(text))).join('')),
    ],
    [
      'book.epub',
      buildEpub(
        texts.map(([title, text]) => ({ href: `${title}.xhtml`, title, body: `<h1>${title}</h1><p>${text}</p>` })),
      ),
    ],
  ])('works on a %s', async (name, bytes) => {
    const admin = await service.newProject();
    const { id, state, chapters } = await admin.ingest(fileOf(bytes, name));
    expect([state, ...chapters.map(({ title }) => title)]).toEqual(['SUCCEEDED', 'Rain', 'Rivers']);
    expect(await holders(admin, 'birch')).toEqual([chapters[1].id]);
    await admin.call(api.MergeChaptersDocument, { chapters: chapters.map(seen) });
    expect((await admin.settled(id)).chapters).toMatchObject([
      { pdfUrl: null, markdown: expect.stringMatching(/alder.*birch/s) },
    ]);
    expect(await holders(admin, 'birch')).toEqual([chapters[0].id]);
  });

  it('can merge, split, retype and shift, and each is kept in the history', async () => {
    const admin = await service.newProject();
    const reviewer = await service.clientFor(admin.projectId, 'REVIEWER');
    const { id, referenceId, chapters } = await admin.ingest(await chapterBook());

    const merged = await reviewer.call(api.MergeChaptersDocument, { chapters: chapters.slice(0, 2).map(seen) });
    expect(merged.removedChapterIds).toEqual([chapters[1].id]);
    const parts = await reviewer.call(api.SplitChapterDocument, {
      chapter: seen(merged.chapters[0]),
      start: { page: 2 },
      title: 'Lakes',
    });
    await reviewer.call(api.RetypeChapterDocument, { chapter: seen(parts.chapters[0]), type: 'UNIT' });
    await admin.call(api.ShiftChaptersDocument, { runId: id, revision: (await admin.read(id)).revision, pages: 1 });

    const after = await admin.settled(id);
    expect(cuts(after.chapters)).toEqual(['Rivers 1-2', 'Lakes 3-7', 'Deserts 8-9']);
    expect((await admin.call(api.SearchDocument, { query: 'ginkgo' })).nodes).toMatchObject([
      { chapterPath: ['Rivers', 'Lakes'] },
    ]);
    const { chapterTree } = await admin.call(api.ChapterTreeDocument, { referenceId });
    expect(chapterTree).toMatchObject([
      { title: 'Rivers', pageEnd: 9, children: [{ title: 'Lakes' }, { title: 'Deserts' }] },
    ]);

    const { nodes } = (await admin.call(api.HistoryDocument, { referenceId })).history;
    expect(nodes.map(({ action, keyName }) => `${action} ${keyName}`)).toEqual([
      'SHIFT admin',
      'RETYPE reviewer',
      'SPLIT reviewer',
      'MERGE reviewer',
    ]);
    expect(nodes[3].changes).toMatchObject([
      { before: { pageEnd: 3 }, after: { pageEnd: 6 } },
      { chapter: { id: chapters[1].id }, after: null },
    ]);
    const own = await admin.call(`{ chapter(id: "${chapters[2].id}") { history { nodes { action } } } }`);
    expect(own.history.nodes).toEqual([{ action: 'SHIFT' }]);
  });

  it('gets CONFLICT when it is stale, and then changes nothing', async () => {
    const admin = await service.newProject();
    const { id, revision, chapters } = await admin.ingest(await chapterBook(), { reviewPolicy: 'HOLD_ALL' });
    const renames = ['One', 'Two'].map((title) =>
      admin.call(api.RenameChapterDocument, { chapter: seen(chapters[2]), title }),
    );
    const outcomes = await Promise.allSettled(renames);
    expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: { code: 'CONFLICT' } }]);

    await expect(admin.call(api.ApproveChaptersDocument, { chapters: chapters.map(seen) })).rejects.toMatchObject({
      code: 'CONFLICT',
    });
    await expect(admin.call(api.ShiftChaptersDocument, { runId: id, revision, pages: 1 })).rejects.toMatchObject({
      code: 'CONFLICT',
    });
    await expect(
      admin.call(api.MoveBoundaryDocument, { chapter: seen(chapters[1]), start: { page: 7 } }),
    ).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    expect((await admin.read(id)).counts.held).toBe(3);
  });

  it('that is cancelled halfway tells the feed of the chapter that goes back', async () => {
    const admin = await service.newProject();
    const { id, chapters } = await admin.ingest(await chapterBook());
    const gate = createGate();
    service.afterRender(({ title }) => title === 'Mountains' && gate.pass());
    await admin.call(api.MoveBoundaryDocument, { chapter: seen(chapters[1]), start: { page: 5 } });
    await eventually(async () => (await admin.read(id)).chapters[0].markdown?.includes('dogwood'));

    const before = (await eventsOf(admin.projectId)).length;
    await admin.call(api.CancelRunDocument, { id });
    gate.open();
    expect((await admin.read(id)).chapters[0].markdown).toBe(chapters[0].markdown);
    expect((await eventsOf(admin.projectId)).slice(before)).toEqual(['chapter.ingested', 'run.finished CANCELLED']);
  });

  it('cannot cut an empty chapter off the top of a page', async () => {
    const admin = await service.newProject();
    const { chapters } = await admin.ingest(await chapterBook());
    await expect(
      admin.call(api.SplitChapterDocument, { chapter: seen(chapters[1]), start: { page: 4, y: 0 }, title: 'Hills' }),
    ).rejects.toThrow('would leave a chapter empty');
  });

  it('works on a run whose stored pages an earlier release packed', async () => {
    const admin = await service.newProject();
    const { id, chapters } = await admin.ingest(await chapterBook());
    const outdated = { readingBlobKey: `${admin.projectId}/reading-0-0` };
    await service.services.db.updateTable('splitRuns').set(outdated).where('projectId', '=', admin.projectId).execute();
    await admin.call(api.RenameChapterDocument, { chapter: seen(chapters[0]), title: 'Streams' });
    expect((await admin.settled(id)).chapters[0]).toMatchObject({
      ingestionStatus: 'SUCCEEDED',
      markdown: expect.stringContaining('alder'),
    });
  });

  it('keeps to the blocks that an earlier release found in a book without pages', async () => {
    const admin = await service.newProject();
    const { id, chapters } = await admin.ingest(markdownBook({ One: 'Apples.', Two: 'Plums.' }));
    const { db, blobs, engine } = service.services;
    const { reading } = await engine.analyseBook(sourceFile('# One\n\nAs read then.\n\n# Two\n\nPlums.', 'a.md'), {});
    const outdated = { readingBlobKey: `${admin.projectId}/reading-0-0` };
    await blobs.put(outdated.readingBlobKey, reading);
    await db.updateTable('splitRuns').set(outdated).where('projectId', '=', admin.projectId).execute();
    await admin.call(api.RenameChapterDocument, { chapter: seen(chapters[0]), title: 'Streams' });
    expect((await admin.settled(id)).chapters[0].markdown).toContain('As read then.');
  });

  it('works on a book without pages', async () => {
    const admin = await service.newProject();
    const { id, chapters } = await admin.ingest(markdownBook({ One: 'Apples.\n\nPears.', Two: 'Plums.' }));
    await expect(
      admin.call(api.MoveBoundaryDocument, { chapter: seen(chapters[1]), start: { page: 2 } }),
    ).rejects.toThrow('no pages');
    await admin.call(api.SplitChapterDocument, { chapter: seen(chapters[0]), start: { block: 2 }, title: 'Between' });
    const after = await admin.settled(id);
    expect(after.chapters[1]).toMatchObject({
      blockStart: 2,
      blockEnd: 2,
      markdown: expect.stringMatching(/^Pears\.\s*$/),
    });
    expect(await holders(admin, 'pears')).toEqual([after.chapters[1].id]);
  });

  it('can be made on a preview, which is then committed', async () => {
    const admin = await service.newProject();
    const { id: referenceId } = await admin.upload(await chapterBook());
    const commit = (...starts: [string, number][]) =>
      admin.call(api.CommitPreviewDocument, {
        input: { referenceId, chapters: starts.map(([title, page]) => ({ title, start: { page } })) },
      });
    await expect(commit(['Late', 2])).rejects.toThrow('must start at page 1');
    await expect(commit(['A', 1], ['B', 10])).rejects.toThrow('past the end');
    await expect(commit(['A', 1], ['B', 5], ['C', 4])).rejects.toThrow('in order');

    const [one, other] = await Promise.all([1, 2].map(() => commit(['Streams', 1], ['Hills', 5])));
    expect(other.id).toBe(one.id);
    const { state, chapters } = await admin.settled(one.id);
    expect([state, ...cuts(chapters)]).toEqual(['SUCCEEDED', 'Streams 1-4', 'Hills 5-9']);
    expect(chapters.map(({ method }) => method)).toEqual(['OUTLINE', 'MANUAL']);

    // After an edit, the same commit is a way back.
    await admin.call(api.RenameChapterDocument, { chapter: seen(chapters[0]), title: 'Brooks' });
    expect(cuts((await admin.settled((await commit(['Streams', 1], ['Hills', 5])).id)).chapters)).toEqual(
      cuts(chapters),
    );
    expect(cuts((await admin.settled((await admin.split(referenceId)).id)).chapters)).toEqual(cuts(chapters));
  });
});

describe('analysing again', () => {
  it("keeps a person's corrections unless told otherwise", async () => {
    const admin = await service.newProject();
    const { id, referenceId, chapters } = await admin.ingest(await chapterBook());
    await admin.call(api.MoveBoundaryDocument, { chapter: seen(chapters[1]), start: { page: 5 } });
    await admin.call(api.RenameChapterDocument, { chapter: seen(chapters[2]), title: 'Dunes' });
    const chunkIds = (run: Awaited<ReturnType<TestClient['read']>>) =>
      run.chapters.flatMap(({ chunks }) => chunks.map(({ chunkId }) => chunkId));
    const corrected = await admin.settled(id);

    await admin.split(referenceId);
    const kept = await admin.settled((await admin.split(referenceId)).id);
    expect(cuts(kept.chapters)).toEqual(['Rivers 1-4', 'Mountains 5-6', 'Dunes 7-9']);
    expect(chunkIds(kept)).toEqual(chunkIds(corrected));
    const fresh = await admin.settled((await admin.split(referenceId, { keepCorrections: false })).id);
    expect(cuts(fresh.chapters)).toEqual(cuts(chapters));
  });

  it('leaves search to the old run until the new one is whole', async () => {
    const admin = await service.newProject();
    const old = await admin.ingest(await chapterBook());
    const failing = failOn('Mountains');
    const next = await admin.settled((await admin.split(old.referenceId)).id);
    expect(next.state).toBe('PARTIALLY_SUCCEEDED');
    expect(await holders(admin, 'alder')).toEqual([old.chapters[0].id]);
    await expect(
      admin.call(api.RenameChapterDocument, { chapter: seen(old.chapters[0]), title: 'Lost' }),
    ).rejects.toMatchObject({ code: 'CONFLICT' });

    failing.mockRestore();
    const before = (await eventsOf(admin.projectId)).length;
    await admin.call(api.RetryRunDocument, { id: next.id });
    await admin.settled(next.id);
    expect(await holders(admin, 'alder')).toEqual([next.chapters[0].id]);
    expect((await admin.read(old.id)).state).toBe('SUPERSEDED');
    expect((await eventsOf(admin.projectId)).slice(before)).toEqual([
      ...Array(3).fill('chapter.withdrawn superseded'),
      ...Array(3).fill('chapter.ingested'),
      'run.finished SUCCEEDED',
    ]);
  });

  it('takes over without a chapter that keeps failing, once that is rejected', async () => {
    const admin = await service.newProject();
    const old = await admin.ingest(await chapterBook());
    failOn('Mountains');
    const next = await admin.settled((await admin.split(old.referenceId)).id);
    await admin.call(api.RejectChaptersDocument, { chapters: [seen(next.chapters[1])] });
    expect([await holders(admin, 'alder'), await holders(admin, 'dogwood')]).toEqual([[next.chapters[0].id], []]);
  });

  it('keeps the corrections of a waiting run through an analysis that fails', async () => {
    const admin = await service.newProject();
    const old = await admin.ingest(await chapterBook());
    await setLimits(service.services.db, admin.projectId, { segmentsPerRun: 5 });
    const split = async (options: object) => admin.settled((await admin.split(old.referenceId, options)).id);
    const waiting = await split({ reviewPolicy: 'HOLD_ALL' });
    await admin.call(api.RenameChapterDocument, { chapter: seen(waiting.chapters[0]), title: 'Streams' });
    expect((await split({ pagesPerPart: 1 })).state).toBe('FAILED');
    const kept = await split({});
    expect(kept.chapters[0].title).toBe('Streams');

    await split({ reviewPolicy: 'HOLD_ALL' });
    await split({ pagesPerPart: 1 });
    await admin.call(api.RenameChapterDocument, { chapter: seen(kept.chapters[0]), title: 'Brooks' });
    expect((await split({})).chapters[0].title).toBe('Brooks');
  });

  it('leaves the old run as it was when the new one is cancelled or cannot be planned', async () => {
    const admin = await service.newProject();
    const old = await admin.ingest(await chapterBook());
    const held = await admin.settled((await admin.split(old.referenceId, { reviewPolicy: 'HOLD_ALL' })).id);
    expect(await admin.call(api.CancelRunDocument, { id: held.id })).toMatchObject({
      state: 'CANCELLED',
      counts: { skipped: 3 },
    });
    await setLimits(service.services.db, admin.projectId, { segmentsPerRun: 5 });
    const refused = await admin.settled((await admin.split(old.referenceId, { pagesPerPart: 1 })).id);
    expect(refused).toMatchObject({ state: 'FAILED', stateReason: expect.stringContaining('allows 5') });

    expect((await admin.call(api.ReviewQueueDocument)).totalCount).toBe(0);
    await admin.call(api.RenameChapterDocument, { chapter: seen(old.chapters[0]), title: 'Streams' });
    await admin.settled(old.id);
    expect(await holders(admin, 'alder')).toEqual([old.chapters[0].id]);
  });
});

describe('a failure', () => {
  it('to read some pages is a partial success that lists them', async () => {
    const admin = await service.newProject();
    service.afterRender(
      ({ title }, rendered) => title === 'Mountains' && Object.assign(rendered, { unreadPages: [5, 6] }),
    );
    const { state, chapters } = await admin.ingest(await chapterBook());
    expect(state).toBe('PARTIALLY_SUCCEEDED');
    expect(await admin.call(`{ chapter(id: "${chapters[1].id}") { unreadPages } }`)).toEqual({ unreadPages: [5, 6] });
  });

  it('of one chapter says why, and its retry leaves the others alone', async () => {
    const admin = await service.newProject();
    failOn('Mountains');
    const { id, state, chapters } = await admin.ingest(await chapterBook());
    expect(state).toBe('PARTIALLY_SUCCEEDED');
    expect(chapters[1]).toMatchObject({
      ingestionStatus: 'FAILED',
      error: { code: 'UNREADABLE_FILE', message: 'Page 5 is damaged.' },
    });
    await expect(admin.call(api.RetryChapterDocument, { id: chapters[0].id })).rejects.toMatchObject({
      code: 'CONFLICT',
    });

    vi.restoreAllMocks();
    await admin.call(api.RetryChapterDocument, { id: chapters[1].id });
    const after = await admin.settled(id);
    expect([after.state, ...after.chapters.map(({ attempts }) => attempts)]).toEqual(['SUCCEEDED', 1, 2, 1]);
  });

  it('of ours spends the retry budget, shows no details, and can be retried', async () => {
    const admin = await service.newProject();
    await setLimits(service.services.db, admin.projectId, { retryBudget: 0 });
    vi.spyOn(service.services.engine, 'analyseBook').mockRejectedValueOnce(new Error('/secret/path'));
    const { id, state, stateReason } = await admin.ingest(await chapterBook());
    expect([state, stateReason]).toEqual(['FAILED', expect.not.stringContaining('secret')]);
    await admin.call(api.RetryRunDocument, { id });
    expect((await admin.settled(id)).state).toBe('SUCCEEDED');
  });
});

it('a splitter gains versions, and a run keeps the one that made it', async () => {
  const admin = await service.newProject();
  const { id } = await admin.call(api.CreateSplitterDocument, { input: { name: 'Fours', pagesPerPart: 4 } });
  const run = await admin.ingest(await plainBook(), { splitterId: id });
  const { versions } = await admin.call(api.UpdateSplitterDocument, { input: { id, version: 1, pagesPerPart: 2 } });
  expect(versions).toMatchObject([
    { number: 2, pagesPerPart: 2 },
    { number: 1, pagesPerPart: 4, kind: 'FIXED_RANGES' },
  ]);
  expect((await admin.call(`{ splitRun(id: "${run.id}") { splitterVersion { id } } }`)).splitterVersion.id).toBe(
    versions[1].id,
  );

  const ends = async (input: object) =>
    (await admin.call(api.PreviewSplitDocument, { input: { referenceId: run.referenceId, ...input } })).chapters.map(
      ({ pageEnd }) => pageEnd,
    );
  expect(await ends({ splitterId: id })).toEqual([2, 4, 6]);
  expect(await ends({ splitterVersionId: versions[1].id })).toEqual([4, 6]);
  await expect(ends({ splitterId: id, depth: 'UNIT' })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await expect(ends({ chunkSize: 1 })).rejects.toThrow('chunkSize');
  await expect(admin.call(api.UpdateSplitterDocument, { input: { id, version: 1 } })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
  await expect(admin.call(api.CreateSplitterDocument, { input: { name: 'Fours' } })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
});

it('deleting a reference removes its rows and files, and tells of its chapters', async () => {
  const admin = await service.newProject();
  const { id, referenceId, chapters } = await admin.ingest(await chapterBook());
  await admin.call(api.DeleteReferenceDocument, { id: referenceId });

  await expect(admin.read(id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  expect((await fetch(chapters[0].pdfUrl)).status).toBe(404);
  const { db } = service.services;
  for (const table of [
    'references',
    'splitRuns',
    'splitterVersions',
    'segments',
    'contents',
    'chunks',
    'edits',
  ] as const) {
    expect(await db.selectFrom(table).selectAll().where('projectId', '=', admin.projectId).execute()).toEqual([]);
  }
  expect(
    await db.selectFrom('workItems').selectAll().where('runId', '=', fromGlobalId('SplitRun', id)).execute(),
  ).toEqual([]);
  expect((await eventsOf(admin.projectId)).slice(-3)).toEqual(Array(3).fill('chapter.withdrawn deleted'));
  await eventually(async () => (await service.blobKeys(admin.projectId)).length === 0);
});

it('a start below the foot of its page is refused, and one just above it is taken', async () => {
  const admin = await service.newProject();
  const { referenceId, chapters } = await admin.ingest(await chapterBook());
  const [chapter, start] = [seen(chapters[1]), { page: 5, y: 900 }];
  const given = [
    { title: 'One', start: { page: 1 } },
    { title: 'Two', start },
  ];
  for (const call of [
    () => admin.call(api.MoveBoundaryDocument, { chapter, start }),
    () => admin.call(api.SplitChapterDocument, { chapter, start, title: 'Below' }),
    () => admin.call(api.CommitPreviewDocument, { input: { referenceId, chapters: given } }),
  ]) {
    await expect(call()).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('points high'),
    });
  }
  await admin.call(api.MoveBoundaryDocument, { chapter, start: { page: 5, y: 780 } });
});

it("a change to a reference's details is told in the feed, and the export has it by then", async () => {
  const admin = await service.newProject();
  const { referenceId: id } = await admin.ingest(await chapterBook());
  const { endCursor } = await admin.call(api.EventsDocument);
  const input = { id, title: 'Geography', language: 'fr', metadata: { grade: 5 } };
  for (const _ of [1, 2]) await admin.call(api.UpdateReferenceDocument, { input });

  expect((await admin.call(api.EventsDocument, { after: endCursor })).nodes).toMatchObject([
    { type: 'reference.updated', data: { referenceId: id, fields: ['language', 'metadata'] } },
  ]);
  const [line] = (await (await admin.request(`/references/${id}/chunks.jsonl`)).text()).split('\n');
  expect(JSON.parse(line)).toMatchObject({ language: 'fr', metadata: { grade: 5 } });
});
