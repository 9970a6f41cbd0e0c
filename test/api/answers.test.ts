import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import * as api from '../../src/api/generated/operations.ts';
import { MOST_WAITING } from '../../src/api/graphql/answers/seats.ts';
import { collect, seen } from '../support/client.ts';
import { fileOf, markdownBook } from '../support/library.ts';
import { openRawSocket } from '../support/raw-socket.ts';
import { eventually, startTestService, type TestService } from '../support/service.ts';

const times = (count: number, text: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => text(n)).join(' ');
const chapters = (fields: string) => `{ chapters { nodes { ${fields} } } }`;
const markdowns = (count: number) => times(count, (n) => `m${n}: markdown`);

/** About 250 kB, each in a chunk of its own. */
const PARAGRAPHS = Array.from({ length: 2100 }, (_, n) => `Stone ${n} "lies" in the 🌊 ${'ماء '.repeat(12)}here.`);

let service: TestService;
let admin: Awaited<ReturnType<TestService['newProject']>>;
let runId: string;
beforeAll(async () => {
  service = await startTestService();
  admin = await service.newProject();
  const book = markdownBook({ Long: PARAGRAPHS.join('\n\n'), Short: 'Few words.' });
  ({ id: runId } = await admin.ingest(book, { chunkSize: 100 }));
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => service.stop());

describe.each(['http', 'sse', 'ws'] as const)('over %s', (transport) => {
  const run = async (query: string) =>
    transport === 'http' ? admin.call(query) : (await collect(admin.subscribe(query, {}, transport)))[0];

  it.each([
    ['500,000 values', chapters(`${'chunks { chapter { '.repeat(4)} chunks { text } ${'} }'.repeat(4)}`)],
    ['64 MB', chapters('chunks { text chapter { markdown } }')],
    ['64 MB', `${chapters('chunks { ...f }')} fragment f on Passage { chapter { ${markdowns(2)} } }`],
    ['64 MB', chapters(`chunks { ${'k'.repeat(40_000)}: __typename }`)],
  ])('an answer is stopped at %s (%#)', async (limit, query) => {
    await expect(run(query)).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining(`An answer may hold ${limit}`),
    });
  });

  it('a large answer arrives whole', async () => {
    const [long] = (await run(chapters(`${markdowns(6)} chunks { text }`))).nodes;
    expect(long.m5).toBe(`# Long\n\n${PARAGRAPHS.join('\n\n')}\n`);
    expect(long.chunks.length).toBeGreaterThanOrEqual(PARAGRAPHS.length);
    expect(`${long.chunks.map(({ text }) => text).join('\n\n')}\n`).toBe(long.m0);
  });
});

it.each(['sse', 'ws'] as const)('over %s, an event is held to the same limits', async (transport) => {
  const query = `subscription { ingestionProgress(runId: "${runId}") { chapter { chunks { chapter { markdown } } } } }`;
  await expect(collect(admin.subscribe(query, {}, transport))).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});

it('introspection counts too', async () => {
  const query = `{ __schema { types { fields { ${'k'.repeat(200_000)}: name } } } }`;
  await expect(admin.call(query)).rejects.toThrow('An answer may hold 64 MB');
});

it('so does JSON', async () => {
  const owner = await service.newProject();
  const book = markdownBook({ One: PARAGRAPHS.slice(0, 100).join('\n\n'), Two: 'Few.' });
  await owner.ingest(book, { chunkSize: 100 }, { metadata: { note: 'x'.repeat(16_000) } });
  const query = chapters(`chunks { reference { ${times(50, (n) => `m${n}: metadata`)} } }`);
  await expect(owner.call(query)).rejects.toThrow('An answer may hold 64 MB');
});

it('a batch of operations is refused, so none can multiply the limits', async () => {
  const body = new Blob([JSON.stringify([{ query: '{ __typename }' }])], { type: 'application/json' });
  expect((await admin.request('/graphql', { method: 'POST', body })).status).toBe(400);
});

it('a mutation whose answer is stopped says that it was carried out', async () => {
  const [long] = (await admin.read(runId)).chapters;
  const query = `mutation ($chapters: [ChapterRevisionInput!]!) {
    approveChapters(chapters: $chapters) { chapters { chunks { chapter { markdown } } } } }`;
  await expect(admin.call(query, { chapters: [seen(long)] })).rejects.toThrow('What it had changed stays changed.');
  expect((await admin.read(runId)).chapters[0].reviewState).toBe('APPROVED');
});

it('the blocks of a parse are those that REST gives, and may be none', async () => {
  const query = 'mutation ($file: File!) { parseDocument(input: { file: $file }) { blocks again: blocks } }';
  const file = fileOf(PARAGRAPHS.join('\n\n'), 'stones.md');
  const rest = await admin.request('/file-parser/v1/upload?filename=stones.md', { method: 'POST', body: file });
  const { blocks } = (await rest.json()).document;
  expect(blocks).toHaveLength(PARAGRAPHS.length);
  expect(await admin.call(query, { file })).toEqual({ blocks, again: blocks });
  expect(await admin.call(query, { file: fileOf('\n', 'blank.md') })).toEqual({ blocks: [], again: [] });
});

describe('chunks by pages', () => {
  const PAGE = `query ($id: ID!, $after: String) { chapter(id: $id) { chunkConnection(first: 1000, after: $after) {
    totalCount nodes { chunkId text } pageInfo { hasNextPage endCursor } } } }`;

  it('are the same as the list, for one chapter and for several', async () => {
    const { nodes } = await admin.call(
      chapters('id chunks { chunkId text } chunkConnection(last: 2) { nodes { chunkId text } }'),
    );
    for (const { id, chunks, chunkConnection: last } of nodes) {
      const paged = [];
      for (let after = null, more = true; more; ) {
        const { chunkConnection } = await admin.call(PAGE, { id, after });
        expect(chunkConnection.totalCount).toBe(chunks.length);
        paged.push(...chunkConnection.nodes);
        ({ endCursor: after, hasNextPage: more } = chunkConnection.pageInfo);
      }
      expect(paged).toEqual(chunks);
      expect(last.nodes).toEqual(chunks.slice(-2));
    }
  });

  it('are none before ingestion, and refuse a cursor into text that has been replaced', async () => {
    const owner = await service.newProject();
    const run = await owner.ingest(markdownBook({ One: 'First.', Two: 'Second.' }), { reviewPolicy: 'HOLD_ALL' });
    const page = async (after?: string) => (await owner.call(PAGE, { id: run.chapters[0].id, after })).chunkConnection;
    expect(await page()).toMatchObject({ totalCount: 0, nodes: [] });
    await owner.call(api.ApproveChaptersDocument, { chapters: run.chapters.map(seen) });
    const ingested = await owner.settled(run.id);
    const { endCursor } = (await page()).pageInfo;
    await owner.call(api.MergeChaptersDocument, { chapters: ingested.chapters.map(seen) });
    await owner.settled(run.id);
    await expect(page(endCursor)).rejects.toMatchObject({ code: 'CONFLICT' });
  });
});

describe('a client that reads nothing', () => {
  /** 12 MB, which is more than the buffers of both sockets hold. */
  const LARGE = `{ chapters(first: 1) { nodes { ${markdowns(40)} } } }`;

  function countReads() {
    const spy = vi.spyOn(service.services.db.getExecutor(), 'executeQuery');
    return (what: RegExp) => spy.mock.calls.filter(([{ sql }]) => what.test(sql)).length;
  }

  it('has few answers made on its WebSocket, and gets all once it reads', async () => {
    const reads = countReads();
    const { raw, subscribe } = await openRawSocket(service.url, admin.headers);
    raw.pause();
    for (let n = 0; n < 18; n++) subscribe(String(n), LARGE);
    await eventually(() => reads(/^select "id", "markdown"/) >= 4);
    for (let n = 0; n < 20; n++) await admin.call('{ __typename }');
    expect(reads(/from "segments"/)).toBeLessThanOrEqual(16);

    const messages: string[] = [];
    raw.on('message', (data) => messages.push(JSON.parse(String(data)).type)).resume();
    await eventually(() => messages.length === 36);
    expect(messages.filter((type) => type === 'next')).toHaveLength(18);
    raw.close();
  });

  it('cannot have more large answers waiting than the line holds, on however many connections', async () => {
    const headers = { ...admin.headers, accept: 'text/event-stream', 'content-type': 'application/json' };
    const ask = () =>
      request(`${service.url}/graphql`, { method: 'POST', headers, agent: false })
        .on('error', () => {})
        .end(JSON.stringify({ query: LARGE }));
    const seated = [1, 2, 3, 4].map(ask);
    await Promise.all(seated.map((asked) => once(asked, 'response')));
    const waiting = Array.from({ length: MOST_WAITING + 1 }, ask);
    const [refused] = await Promise.any(waiting.map((asked) => once(asked, 'response')));
    expect(await text(refused)).toContain('large answers waiting');
    for (const asked of [...waiting, ...seated]) asked.destroy();
    await eventually(() => admin.call(LARGE).catch(() => false));
  });

  it("is cut off when it keeps the project's other large answers waiting", async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const headers = { ...admin.headers, accept: 'text/event-stream', 'content-type': 'application/json' };
    const ask = () => request(`${service.url}/graphql`, { method: 'POST', headers, agent: false });
    const deaf = await Promise.all(
      [1, 2, 3, 4].map(async () => (await once(ask().end(JSON.stringify({ query: LARGE })), 'response'))[0]),
    );
    const outcomes = () => Promise.allSettled(deaf.map((response) => text(response)));
    let answered = false;
    const waiting = admin.call(LARGE).finally(() => {
      answered = true;
    });
    for (let n = 0; n < 20; n++) await admin.call(chapters('title'));
    expect(answered).toBe(false);
    await eventually(() => vi.advanceTimersByTime(1000) && answered);
    vi.useRealTimers();
    expect((await waiting).nodes).toHaveLength(1);
    expect((await outcomes()).map(({ status }) => status)).toContain('rejected');
  });
});

it('a WebSocket holds only so many subscriptions, and one that ends makes room', async () => {
  const { raw, subscribe } = await openRawSocket(service.url, admin.headers);
  const messages = [];
  raw.on('message', (data) => messages.push(JSON.parse(String(data))));
  const open = (id: string) => {
    subscribe(id, 'subscription { projectProgress(since: "2000-01-01") { state } }', { unused: 'x'.repeat(2.5e6) });
    // An open subscription may have more to say meanwhile.
    return eventually(() => messages.find((message) => message.id === id));
  };
  expect(await open('a')).toMatchObject({ id: 'a', type: 'next' });
  expect(await open('b')).toMatchObject({ type: 'error', payload: [{ extensions: { code: 'LIMIT_EXCEEDED' } }] });
  raw.send(JSON.stringify({ id: 'a', type: 'complete' }));
  // The room is free once the subscription has wound down, which the protocol does not announce.
  await expect.poll(async () => (await open(`c${messages.length}`)).type).toBe('next');
  raw.close();
});
