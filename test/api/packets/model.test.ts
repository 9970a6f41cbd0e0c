import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import * as api from '../../../src/api/generated/operations.ts';
import { createModel } from '../../../src/model/create-model.ts';
import { totalUsage } from '../../../src/store/usage.ts';
import { formPdf } from '../../builders/form.ts';
import { fileOf } from '../../support/library.ts';
import {
  type Asked,
  type ModelServer,
  type Reply,
  startModelServer,
  TOKENS_PER_ANSWER,
} from '../../support/model-server.ts';
import { pagesOfSection } from '../../support/packets.ts';
import { startTestService, type TestService } from '../../support/service.ts';

const KEY = 'sk-test-90be';

let server: ModelServer;
let service: TestService;

beforeAll(async () => {
  server = await startModelServer();
  service = await startTestService({
    FASCICLE_MODEL_URL: server.url,
    FASCICLE_MODEL_NAME: 'test',
    FASCICLE_MODEL_KEY: KEY,
  });
});
afterAll(() => Promise.all([service.stop(), server.stop()]));

/** Prose with no label in it, on pages that are not adjacent: only the model's answers can make this row. */
const packet = async () =>
  fileOf(
    await formPdf(['Kindly enter K-204 in your books.'], ['Small print.'], ['We agreed on 75.50 for it.']),
    'packet.pdf',
  );

const GOOD = {
  group: {
    answer: {
      documents: [
        { type: 'booking', pages: [1, 3], identifier: 'K-204', quote: 'Kindly enter' },
        { type: 'other', pages: [2], identifier: null, quote: 'Small print' },
      ],
    },
  },
  score: ({ pages }: Asked) => ({
    answer: {
      scores: [
        { rule: 'Bookings', score: pages[0] === 1 ? 95 : 0 },
        { rule: 'Rest', score: pages[0] === 1 ? 0 : 95 },
      ],
      quote: pages[0] === 1 ? 'your books' : 'Small print',
    },
  }),
  extract: { answer: { rows: [{ page: 1, values: { code: 'K-204', price: '75.50' } }] } },
};
type Step = keyof typeof GOOD;

function answer(replies: Partial<Record<Step, Reply | ((asked: Asked) => Reply)>> = {}) {
  server.replies((asked) => {
    const step = asked.task.startsWith('Divide') ? 'group' : asked.task.startsWith('Score') ? 'score' : 'extract';
    const reply = replies[step] ?? GOOD[step];
    return typeof reply === 'function' ? reply(asked) : reply;
  });
}

async function setUp() {
  const admin = await service.newProject();
  const columns: api.ColumnInput[] = [
    { name: 'code', type: 'TEXT' },
    { name: 'price', type: 'MONEY' },
  ];
  const table = await admin.call(api.CreateTableDocument, { input: { name: 'bookings', columns } });
  await admin.call(api.CreateRoutingRuleDocument, { input: { name: 'Bookings', threshold: 80, tableId: table.id } });
  await admin.call(api.CreateRoutingRuleDocument, { input: { name: 'Rest', threshold: 80, keepOnly: true } });
  const splitter = await admin.call(api.CreateSplitterDocument, {
    input: { name: 'By model', sectionTypes: [{ name: 'booking' }], useModel: true },
  });
  const { id: referenceId } = await admin.upload(await packet());

  async function settled(runId: string) {
    for await (const { run } of admin.subscribe(api.IngestionProgressDocument, { runId }))
      if (run.state !== 'RUNNING') break;
    const { sections, ...run } = await admin.call(api.RunSectionsDocument, { runId });
    const { rows } = await admin.call(api.TableRowsDocument, { id: table.id });
    return { ...run, sections: sections.nodes, rows: rows.nodes };
  }
  const input = { referenceId, splitterId: splitter.id };
  return { admin, run: async () => settled((await admin.call(api.SplitPacketDocument, { input })).id) };
}

it('groups, routes and extracts by the model, and meters every answer', async () => {
  const { admin, run } = await setUp();
  answer();
  const { state, sections, rows } = await run();
  expect(state).toBe('SUCCEEDED');
  expect(sections.map(pagesOfSection)).toEqual(['1,3', '2']);
  expect(rows.map(({ values }) => values)).toEqual([{ code: 'K-204', price: '75.50' }]);
  expect((await totalUsage(service.services.db, admin.projectId)).modelTokens).toBe(
    server.asked.length * TOKENS_PER_ANSWER,
  );
});

it('holds the pages for review where the grouping is malformed', async () => {
  answer({ group: { content: '{"documents": "three"}' } });
  expect(await (await setUp()).run()).toMatchObject({
    state: 'WAITING_FOR_REVIEW',
    sections: [{ label: 'other', held: true }],
    rows: [],
  });
});

it('holds a section whose score is out of range', async () => {
  answer({ score: { answer: { scores: [{ rule: 'Bookings', score: 950 }], quote: 'Kindly' } } });
  const { state, sections, rows } = await (await setUp()).run();
  expect([state, sections[0].routing?.outcome, rows]).toEqual(['WAITING_FOR_REVIEW', 'INVALID_SCORE', []]);
});

it('holds a row with a value that the model made up', async () => {
  answer({ extract: { answer: { rows: [{ page: 1, values: { code: 'K-204', price: '755.00' } }] } } });
  expect(await (await setUp()).run()).toMatchObject({ state: 'WAITING_FOR_REVIEW', counts: { heldRows: 1 } });
});

it('tries a section again after an answer that never came, and logs no key', async () => {
  // Only the question that gets no answer has a short limit, so that a slow machine fails no other.
  const silent = await startModelServer();
  onTestFinished(() => silent.stop());
  silent.replies('silent');
  const impatient = createModel({ ...service.services.settings.model, url: silent.url, timeoutMs: 200 });
  vi.spyOn(service.services.model, 'answerTable').mockImplementationOnce(impatient.answerTable);
  answer();
  const { state, sections } = await (await setUp()).run();
  expect([state, sections[0].attempts]).toEqual(['SUCCEEDED', 2]);
  expect(service.logged.join()).toContain('no answer in 0.2 seconds');
  expect(service.logged.join()).not.toContain(KEY);
});

it('fails a run with the cause where the endpoint refuses the key', async () => {
  answer({ group: { status: 401, body: KEY } });
  expect(await (await setUp()).run()).toMatchObject({
    state: 'FAILED',
    stateReason: expect.stringContaining('status 401'),
  });
});

it('refuses to start where the operator has set no model', async () => {
  const { admin } = await setUp();
  const { id: referenceId } = await admin.upload(await packet());
  const { model } = service.services;
  Object.assign(service.services, { model: null });
  const started = admin.call(api.SplitPacketDocument, { input: { referenceId, useModel: true } });
  await expect(started)
    .rejects.toThrow('no language model')
    .finally(() => Object.assign(service.services, { model }));
});
