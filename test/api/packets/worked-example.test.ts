import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { SAMPLE_PACKET } from '../../../samples/source/packet.ts';
import * as api from '../../../src/api/generated/operations.ts';
import { FascicleError } from '../../../src/document/fascicle-error.ts';
import { fromGlobalId } from '../../../src/store/ids.ts';
import { enqueue } from '../../../src/store/queue/enqueue.ts';
import { ANALYSE_RUN, EXTRACT_SECTION } from '../../../src/workflows/jobs.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf } from '../../builders/read-pdf.ts';
import { collect, seen } from '../../support/client.ts';
import {
  afterExtract,
  type Packets,
  pagesOfSection,
  SETUP,
  samplePacket,
  setUpPackets,
} from '../../support/packets.ts';
import { createGate, eventually, startTestService, type TestService } from '../../support/service.ts';

const FIRST_PAGE = { firstOrder: 1, firstItems: 2, secondOrder: 5, secondItems: 6, deliveries: 8 };

let service: TestService;
let project: Awaited<ReturnType<TestService['newProject']>>;
let packets: Packets;
beforeAll(async () => {
  service = await startTestService();
});
beforeEach(async () => {
  project = await service.newProject();
  packets = await setUpPackets(project);
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => service.stop());

const untilIdle = () =>
  eventually(
    async () =>
      (await sql`select from graphile_worker.jobs where run_at <= now()`.execute(service.services.db)).rows.length ===
      0,
  );

/** Each order's number, with the codes of its items. */
async function ordersWithItems() {
  const [orders, items] = [await packets.rows('orders'), await packets.rows('order_items')];
  const codesOf = (id: string) => items.filter(({ parent }) => parent?.id === id).map(({ values }) => values.code);
  expect(orders).toHaveLength(2);
  expect(items).toHaveLength(8);
  return Object.fromEntries(orders.map(({ id, values }) => [values.order_number, codesOf(id)]));
}

const BOTH_ORDERS = {
  'PO-2027-0041': ['00412', '00977', '01530', '02208', '03114'],
  'PO-2027-0042': ['04001', '04550', '05120'],
};

it('the sample is what its source builds', async () => {
  const textOf = async (bytes: Uint8Array) => (await pagesOf(bytes)).map(({ lines }) => lines.map(({ text }) => text));
  expect(await textOf(new Uint8Array(await samplePacket().arrayBuffer()))).toEqual(
    await textOf(await buildPdf(SAMPLE_PACKET)),
  );
});

it('gives two orders with their items, and the deliveries in their own table', async () => {
  const run = await packets.process(samplePacket());

  expect(run.sections.map((section) => [section.label, pagesOfSection(section), section.routing?.table?.name])).toEqual(
    [
      ['purchase_order', '1', 'orders'],
      ['item_schedule', '2-4', 'order_items'],
      ['purchase_order', '5', 'orders'],
      ['item_schedule', '6-7', 'order_items'],
      ['delivery_schedule', '8', 'deliveries'],
      ['terms', '9-10', undefined],
    ],
  );
  expect(await project.call(api.RowReviewQueueDocument)).toEqual({ nodes: [] });
  expect(run.state).toBe('SUCCEEDED');
  expect(await ordersWithItems()).toEqual(BOTH_ORDERS);
  expect((await packets.rows('orders')).map(({ values }) => values)).toContainEqual({
    order_number: 'PO-2027-0041',
    order_date: '2027-01-12',
    supplier: 'Sample Timber Supplies',
    total: '2043.80',
    currency: 'EUR',
  });
  expect((await packets.rows('deliveries')).map(({ values }) => [values.delivery_date, values.pallets])).toEqual([
    ['2027-02-01', '3'],
    ['2027-02-15', '1'],
    ['2027-02-22', '2'],
  ]);
  expect((await packets.rowEvents()).map(({ type }) => type)).toEqual(Array(13).fill('row.accepted'));
  expect((await project.call('{ project { usage { pagesRead pagesExtracted } } }')).usage).toEqual({
    pagesRead: 10,
    pagesExtracted: 8,
  });
  expect((await project.read(run.id)).chapters).toEqual([]);

  const progress = 'subscription ($id: ID!) { ingestionProgress(runId: $id) { chapter { id } section { status } } }';
  const events = await collect(project.subscribe(progress, { id: run.id }));
  expect(events).toEqual([
    ...Array(6).fill({ chapter: null, section: { status: 'SUCCEEDED' } }),
    { chapter: null, section: null },
  ]);
});

it('leads from a row to its section, pages, decision and versions, and from a value to its box', async () => {
  await packets.process(samplePacket());
  const [{ id }] = await packets.rows('order_items', { where: [{ column: 'code', value: '05120' }] });
  const row = await project.call(api.RowProvenanceDocument, { id });

  expect(row).toMatchObject({
    pages: [{ start: 6, end: 7 }],
    section: { label: 'item_schedule' },
    routing: { outcome: 'MATCHED', rule: { name: 'Items', threshold: 70 }, rules: { length: 4 } },
    run: { splitterVersion: { kind: 'LOGICAL', sectionTypes: { length: 4 } } },
    schemaRevision: { number: 1 },
  });
  const source = row.sources.find(({ column }) => column === 'amount');
  expect(source).toMatchObject({ text: '174.00', page: 7, sectionPage: 2 });
  const ownPages = await pagesOf(new Uint8Array(await (await fetch(row.section.pdfUrl)).arrayBuffer()));
  expect(ownPages).toHaveLength(2);
  const printed = ownPages[1].lines.find(({ text }) => text === '174.00');
  expect(source.box.left).toBeCloseTo(printed.box.left, 0);
  expect(source.box.top).toBeCloseTo(printed.box.top, 0);
});

it('a failed delivery section gives PARTIALLY_SUCCEEDED, and its retry leaves the order rows unchanged', async () => {
  const failing = afterExtract(service, (page) => {
    if (page === FIRST_PAGE.deliveries) throw new FascicleError('UNREADABLE_FILE', 'The page is damaged.');
  });
  const run = await packets.process(samplePacket());
  expect(run).toMatchObject({ state: 'PARTIALLY_SUCCEEDED', stateReason: '1 section failed.' });
  expect(run.sections[4]).toMatchObject({ status: 'FAILED', error: { message: 'The page is damaged.' } });
  expect(await ordersWithItems()).toEqual(BOTH_ORDERS);
  const before = [await packets.rows('orders'), await packets.rows('order_items')];

  failing.mockRestore();
  await project.call(api.RetrySectionDocument, { id: run.sections[4].id });
  const retried = await packets.settled(run.id);
  expect(retried.state).toBe('SUCCEEDED');
  expect(retried.sections.map(({ attempts }) => attempts)).toEqual([1, 1, 1, 1, 2, 1]);
  expect(await packets.rows('deliveries')).toHaveLength(3);
  expect([await packets.rows('orders'), await packets.rows('order_items')]).toEqual(before);
  expect(await packets.rowEvents()).toHaveLength(13);
});

it('a double dispatch, in mid-work or afterwards, writes each row once', async () => {
  const { db } = service.services;
  const gate = createGate();
  afterExtract(service, (page) => page === FIRST_PAGE.firstOrder && gate.pass());
  const { id } = await packets.start(samplePacket());
  const runId = fromGlobalId('SplitRun', id);
  async function dispatchAgain() {
    const items = await db.selectFrom('workItems').select(['runId', 'key']).where('runId', '=', runId).execute();
    await enqueue(db, project.projectId, ANALYSE_RUN, [{ runId }]);
    await enqueue(db, project.projectId, EXTRACT_SECTION, items);
  }
  await gate.reachedBy(1);
  await dispatchAgain();
  await gate.reachedBy(2);
  gate.open();
  expect((await packets.settled(id)).state).toBe('SUCCEEDED');
  const orders = await packets.rows('orders');
  await dispatchAgain();
  await untilIdle();

  expect(await ordersWithItems()).toEqual(BOTH_ORDERS);
  expect(await packets.rows('orders')).toEqual(orders);
  expect(await packets.rowEvents()).toHaveLength(13);
  expect((await service.blobKeys(project.projectId)).filter((key) => key.includes('/section-'))).toHaveLength(6);
});

it('items that finish before their order wait for it, and are announced after it', async () => {
  const gate = createGate();
  afterExtract(service, (page) => (page === FIRST_PAGE.firstOrder || page === FIRST_PAGE.secondOrder) && gate.pass());
  const { id } = await packets.start(samplePacket());
  await packets.untilRows('order_items', 8, { state: ['WAITING'] });
  expect(await packets.rows('order_items')).toEqual([]);
  expect(await packets.read(id)).toMatchObject({ state: 'RUNNING', counts: { waitingRows: 8 } });

  gate.open();
  expect((await packets.settled(id)).state).toBe('SUCCEEDED');
  expect(await ordersWithItems()).toEqual(BOTH_ORDERS);
  const events = await packets.rowEvents();
  const children = events.filter(({ parentId }) => parentId);
  expect(children).toHaveLength(8);
  for (const child of children)
    expect(events.slice(0, events.indexOf(child)).map(({ rowId }) => rowId)).toContain(child.parentId);
});

it('a corrected section replaces its own rows and no others', async () => {
  const run = await packets.process(samplePacket());
  const [orders, items, deliveries] = [
    await packets.rows('orders'),
    await packets.rows('order_items'),
    await packets.rows('deliveries'),
  ];

  await project.call(api.CorrectSectionDocument, {
    section: seen(run.sections[4]),
    pages: [{ start: 8, end: 8, yEnd: 215 }],
  });
  const corrected = await packets.settled(run.id);
  expect(corrected.sections.map(({ revision }) => revision)).toEqual([1, 1, 1, 1, 2, 1, 1]);
  expect(corrected.sections[5]).toMatchObject({ label: 'other', held: true, pages: [{ start: 8, yStart: 215 }] });
  expect((await packets.rows('deliveries')).map(({ values }) => values.delivery_date)).toEqual([
    '2027-02-01',
    '2027-02-15',
  ]);
  expect([await packets.rows('orders'), await packets.rows('order_items')]).toEqual([orders, items]);
  const withdrawn = (await packets.rowEvents()).filter(({ type }) => type === 'row.withdrawn');
  expect(withdrawn.map(({ rowId }) => rowId).sort()).toEqual(deliveries.map(({ id }) => id).sort());
});

it("a corrected order keeps its items, which move to the order's new row", async () => {
  const run = await packets.process(samplePacket());
  const items = await packets.rows('order_items');
  await project.call(api.CorrectSectionDocument, {
    section: seen(run.sections[0]),
    pages: [{ start: 1, end: 1, yEnd: 700 }],
  });
  await project.call(api.RejectSectionsDocument, { sections: [seen((await packets.read(run.id)).sections[1])] });
  expect((await packets.settled(run.id)).state).toBe('SUCCEEDED');
  expect(await ordersWithItems()).toEqual(BOTH_ORDERS);
  expect((await packets.rows('order_items')).map(seen)).toEqual(items.map(seen));
  expect((await packets.rowEvents()).filter(({ type }) => type === 'row.withdrawn')).toHaveLength(1);
});

it('a schema or a rule edited in mid-run counts only from the next run', async () => {
  const run = await packets.process(samplePacket(), { reviewPolicy: 'HOLD_ALL' });
  await project.call(api.ApproveSectionsDocument, { sections: run.sections.slice(0, 2).map(seen) });
  await packets.settled(run.id);
  const [first] = await packets.rows('orders');

  const [orders] = SETUP.tables;
  const input = { ...orders, columns: [orders.columns[0], { name: 'ship_to', type: 'TEXT' }] };
  await project.call(api.UpdateTableDocument, { id: packets.tables.orders, revision: 1, input });
  await project.call(api.UpdateRoutingRuleDocument, {
    ...packets.rules.Deliveries,
    input: { name: 'Deliveries', sectionTypes: ['delivery_schedule'], keepOnly: true },
  });
  await project.call(api.ApproveSectionsDocument, { sections: run.sections.slice(2).map(seen) });
  expect((await packets.settled(run.id)).state).toBe('SUCCEEDED');
  expect(await ordersWithItems()).toEqual(BOTH_ORDERS);
  expect(await packets.rows('orders')).toMatchObject([
    first,
    { schemaRevision: { number: 1 }, values: { total: '783.50' } },
  ]);
  expect(await packets.rows('deliveries')).toHaveLength(3);

  expect((await packets.settled((await packets.split(run.referenceId)).id)).state).toBe('SUCCEEDED');
  expect(await ordersWithItems()).toEqual(BOTH_ORDERS);
  for (const { values, schemaRevision } of await packets.rows('orders')) {
    expect([Object.keys(values).sort(), schemaRevision.number]).toEqual([['order_number', 'ship_to'], 2]);
  }
  expect(await packets.rows('deliveries')).toEqual([]);
});
