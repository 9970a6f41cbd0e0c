import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { deliverySchedule, itemSchedule, ORDERS, purchaseOrder, terms } from '../../../samples/source/packet.ts';
import * as api from '../../../src/api/generated/operations.ts';
import { createEngine } from '../../../src/engine/create-engine.ts';
import { buildPdf, type PageSpec } from '../../builders/pdf.ts';
import { scanOf } from '../../builders/scan.ts';
import { seen } from '../../support/client.ts';
import { fileOf, markdownBook } from '../../support/library.ts';
import {
  afterExtract,
  type Packets,
  packetOf,
  pagesOfSection,
  reprinted,
  SETUP,
  setUpPackets,
} from '../../support/packets.ts';
import { createGate, startTestService, type TestService } from '../../support/service.ts';

const [FIRST, SECOND] = ORDERS;
const order = purchaseOrder(SECOND);
const items = itemSchedule(SECOND);

let service: TestService;
let packets: Packets;
let admin: Packets['admin'];
beforeAll(async () => {
  service = await startTestService();
});
beforeEach(async () => {
  packets = await setUpPackets(await service.newProject());
  admin = packets.admin;
});
afterAll(() => service.stop());

const queued = async () => (await admin.call(api.RowReviewQueueDocument)).nodes;

describe('sections', () => {
  it('one that no rule or two rules claim is held, under any policy, until a person routes it', async () => {
    await admin.call(api.DeleteRoutingRuleDocument, { id: packets.rules.Terms.id });
    await admin.call(api.CreateRoutingRuleDocument, {
      input: { name: 'Timber', cues: ['Sample Timber'], keepOnly: true },
    });
    await admin.call(api.CreateRoutingRuleDocument, {
      input: { name: 'Off', threshold: 0, keepOnly: true, enabled: false },
    });
    const run = await packets.process(await packetOf(order, terms()), { reviewPolicy: 'HOLD_NONE' });
    expect(run).toMatchObject({ state: 'WAITING_FOR_REVIEW', counts: { held: 2 } });
    expect(run.sections.map(({ routing, status }) => [routing.outcome, status])).toEqual([
      ['SEVERAL_MATCHES', 'PENDING'],
      ['NO_MATCH', 'PENDING'],
    ]);
    expect((await admin.call(api.SectionReviewQueueDocument)).nodes).toHaveLength(2);

    const late = await admin.call(api.CreateTableDocument, {
      input: { name: 'late', columns: [{ name: 'x', type: 'TEXT' }] },
    });
    const route = (index: number, to: api.RouteInput) =>
      admin.call(api.RouteSectionDocument, { section: seen(run.sections[index]), route: to });
    await expect(route(0, { tableId: late.id })).rejects.toThrow('made after the run started');
    await route(0, { tableId: packets.tables.orders });
    await route(1, { keepOnly: true });
    await expect(route(1, { keepOnly: true })).rejects.toMatchObject({ code: 'CONFLICT' });
    expect(await packets.settled(run.id)).toMatchObject({
      state: 'SUCCEEDED',
      sections: Array(2).fill({ routing: { outcome: 'CHOSEN' }, pdfUrl: expect.any(String) }),
    });
    expect(await packets.rows('orders')).toHaveLength(1);
  });

  it('splitting, merging apart and rejecting keep every page in one section, and outlast a new analysis', async () => {
    const run = await packets.process(await packetOf(order, deliverySchedule(), purchaseOrder(FIRST)), {
      pagesPerPart: 3,
    });
    const [, second] = await admin.call(api.SplitSectionDocument, {
      section: seen(run.sections[0]),
      start: { page: 2 },
      label: 'delivery_schedule',
    });
    await admin.call(api.SplitSectionDocument, { section: seen(second), start: { page: 3 }, label: 'purchase_order' });
    const three = await packets.settled(run.id);
    expect([await packets.rows('orders'), await packets.rows('deliveries')]).toMatchObject([
      { length: 2 },
      { length: 3 },
    ]);
    await expect(
      admin.call(api.CorrectSectionDocument, { section: seen(three.sections[0]), pages: [{ start: 1, end: 4 }] }),
    ).rejects.toThrow('The file has 3 pages');
    const section = seen(three.sections[0]);
    await expect(admin.call(api.SplitSectionDocument, { section, start: { page: 1, y: 900 } })).rejects.toThrow(
      'points high',
    );
    await expect(
      admin.call(api.CorrectSectionDocument, { section, pages: [{ start: 1, end: 1, yEnd: 900 }] }),
    ).rejects.toThrow('points high');

    const [merged] = await admin.call(api.MergeSectionsDocument, {
      sections: [three.sections[2], three.sections[0]].map(seen),
    });
    await admin.call(api.RejectSectionsDocument, { sections: [seen(merged)] });
    await packets.settled(run.id);
    expect(await packets.rows('orders')).toEqual([]);
    const again = await packets.settled((await packets.split(run.referenceId)).id);
    expect(again.sections.map((section) => [pagesOfSection(section), section.reviewState])).toEqual([
      ['1,3', 'REJECTED'],
      ['2', 'APPROVED'],
    ]);
    expect(await packets.rows('deliveries')).toHaveLength(3);
  });

  it('a scan is split as its original is', async () => {
    const scan = await scanOf(new Uint8Array(await (await packetOf(order, items)).arrayBuffer()));
    const input = { file: fileOf(scan, 'scan.pdf'), sectionTypes: SETUP.sectionTypes, language: 'en' };
    const { sections } = await admin.call(api.PreviewSectionsDocument, { input });
    expect(sections.map((section) => `${section.label} ${pagesOfSection(section)}`)).toEqual([
      'purchase_order 1',
      'item_schedule 2',
    ]);
  });
});

it.each(['analysePacket', 'extract'] as const)('a time-out in %s fails the run aloud', async (step) => {
  const hasty = createEngine({ threads: 1, pageTimeoutMs: 1, taskTimeoutMs: 1 });
  const spy = vi.spyOn(service.services.engine, step).mockImplementation(hasty[step]);
  onTestFinished(() => {
    spy.mockRestore();
    return hasty.close();
  });
  const { state, stateReason, sections } = await packets.process(await packetOf(order));
  expect(state).toBe('FAILED');
  expect(JSON.stringify([stateReason, sections])).toContain('took longer than the limit');
});

describe('a scanned page with no text', () => {
  const box = { left: 60, top: 120, right: 535, bottom: 620 };
  const photograph = { images: [{ box }] };
  const scrawl = { raw: `3 w 100 400 m ${'300 700 420 100 500 500 c 200 650 380 150 100 400 c '.repeat(2)}S` };
  const preview = async (...pages: PageSpec[]) => {
    const scan = await scanOf(await buildPdf({ pages }));
    return admin.call(
      'mutation ($input: PreviewPacketInput!) { previewPacket(input: $input) { unreadPages skippedPages sections { needsReview } } }',
      { input: { file: fileOf(scan, 'scan.pdf'), sectionTypes: SETUP.sectionTypes, language: 'en' } },
    );
  };

  it('is blank where it shows bare paper', async () => {
    expect(await preview(...order, {})).toMatchObject({ unreadPages: [], sections: [{ needsReview: false }] });
  });

  it.each([
    ['a photograph', photograph],
    ['a scrawl', scrawl],
  ])('is unread, flagged and never skipped where it shows %s', async (_, page) => {
    expect(await preview(page, ...order, page)).toEqual({
      unreadPages: [1, 3],
      skippedPages: [],
      sections: Array(2).fill({ needsReview: true }),
    });
  });
});

describe('rows', () => {
  it.each(['HOLD_FLAGGED', 'HOLD_NONE'] as const)(
    'a guessed value is neither served nor announced under %s until a person approves it',
    async (reviewPolicy) => {
      const run = await packets.process(await packetOf(reprinted(order, 'EUR', '$')), { reviewPolicy });
      const [held] = await queued();
      expect([run.state, held.state, held.values.currency]).toEqual(['WAITING_FOR_REVIEW', 'HELD', 'USD']);
      expect([await packets.rows('orders'), await packets.rowEvents()]).toEqual([[], []]);
      await admin.call(api.ApproveRowsDocument, { rows: [seen(held)] });
      expect(await packets.rowEvents()).toMatchObject([{ type: 'row.accepted', rowId: held.id }]);
    },
  );

  it('an ambiguous value is held until a person corrects it, and the correction outlasts a new analysis', async () => {
    const run = await packets.process(
      await packetOf(reprinted(reprinted(order, 'EUR', 'USD'), SECOND.date, '03/04/2027'), items),
    );
    expect(run).toMatchObject({ state: 'WAITING_FOR_REVIEW', counts: { heldRows: 1, waitingRows: 3 } });
    const [held] = await queued();
    expect(held).toMatchObject({
      state: 'HELD',
      values: { order_date: null },
      flags: [expect.stringContaining('order_date')],
    });

    const correct = (values: object) => admin.call(api.CorrectRowDocument, { row: seen(held), values });
    for (const values of [{ order_date: 'soon' }, { colour: 'red' }, { order_number: null }])
      await expect(correct(values)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    expect(await correct({ order_date: '2027-04-03' })).toMatchObject({ state: 'ACCEPTED', flags: [] });
    await expect(correct({ order_date: '2027-03-04' })).rejects.toMatchObject({ code: 'CONFLICT' });
    expect((await packets.read(run.id)).state).toBe('SUCCEEDED');

    expect((await packets.settled((await packets.split(run.referenceId)).id)).state).toBe('SUCCEEDED');
    expect(await packets.rows('orders')).toMatchObject([{ values: { order_date: '2027-04-03' } }]);
    expect(await packets.rows('order_items')).toHaveLength(3);
    expect((await packets.rowEvents()).filter(({ reason }) => reason === 'superseded')).toHaveLength(4);
  });

  it('items that do not add up are held, unless the policy holds nothing', async () => {
    const file = await packetOf(order, reprinted(items, '783.50', '799.00'));
    const run = await packets.process(file);
    expect(run).toMatchObject({ state: 'WAITING_FOR_REVIEW', counts: { heldRows: 3 } });
    const lenient = await packets.settled((await packets.split(run.referenceId, { reviewPolicy: 'HOLD_NONE' })).id);
    expect(lenient.state).toBe('SUCCEEDED');
    expect(await packets.rows('order_items')).toMatchObject(
      Array(3).fill({ needsReview: true, flags: [expect.stringContaining('799.00')] }),
    );
  });

  it('an order sent twice is held with its items, which a rejection takes along and a deletion of the first lets in', async () => {
    const first = await packets.process(await packetOf(order, items));
    const [original] = await packets.rows('orders');
    const second = await packets.process(await packetOf(order, items, terms()));
    expect(await queued()).toMatchObject([
      { state: 'HELD', duplicateOf: { id: original.id }, flags: ['Another upload has the same key.'] },
    ]);
    const third = await packets.process(await packetOf(terms(), order, items));
    await admin.call(api.RejectRowsDocument, { rows: [seen((await queued())[1])] });
    expect((await packets.read(third.id)).state).toBe('SUCCEEDED');
    expect(await packets.rows('order_items')).toMatchObject(Array(3).fill({ parent: { id: original.id } }));

    await admin.call(api.DeleteReferenceDocument, { id: first.referenceId });
    expect((await packets.rowEvents()).filter(({ reason }) => reason === 'deleted')).toHaveLength(4);
    const [heir] = await packets.untilRows('orders', 1);
    expect(await packets.rows('order_items')).toMatchObject(Array(3).fill({ parent: { id: heir.id } }));
    expect((await packets.read(second.id)).state).toBe('SUCCEEDED');
  });

  it('of two copies in one upload the first in page order is the original, though it is extracted last', async () => {
    const gate = createGate();
    const holding = afterExtract(service, (page) => page === 1 && gate.pass());
    onTestFinished(() => holding.mockRestore());
    const { id } = await packets.start(await packetOf(order, terms(), order));
    const [copy] = await packets.untilRows('orders', 1);
    gate.open();
    await packets.settled(id);

    const accepted = await packets.rows('orders');
    expect(accepted).toHaveLength(1);
    expect(await queued()).toMatchObject([{ id: copy.id, state: 'HELD', duplicateOf: { id: accepted[0].id } }]);
    expect(await packets.rowEvents()).toContainEqual(expect.objectContaining({ rowId: copy.id, reason: 'held' }));
  });

  it.each([0, 1])('a correction that gives row %i the key of the other holds the later one', async (corrected) => {
    await packets.process(await packetOf(purchaseOrder(FIRST), order));
    const rows = await packets.rows('orders');
    const { order_number } = rows[1 - corrected].values;
    await admin.call(api.CorrectRowDocument, { row: seen(rows[corrected]), values: { order_number } });
    expect(await queued()).toMatchObject([{ id: rows[1].id, duplicateOf: { id: rows[0].id } }]);
  });

  it('items without an order go to review at the time-out, and join it when another upload brings it', async () => {
    const run = await packets.process(await packetOf(items), { parentTimeoutSeconds: 0 });
    expect(run.state).toBe('WAITING_FOR_REVIEW');
    expect(await queued()).toMatchObject(Array(3).fill({ flags: ["No row with its parent's key came in time."] }));
    await packets.process(await packetOf(order));
    const [parent] = await packets.rows('orders');
    expect(await packets.untilRows('order_items', 3)).toMatchObject(
      Array(3).fill({ parent: { id: parent.id }, flags: [] }),
    );
    expect((await packets.read(run.id)).state).toBe('SUCCEEDED');
  });

  it('items with several parents go to review, where a person picks one', async () => {
    const run = await packets.process(await packetOf(order, order, items), { reviewPolicy: 'HOLD_NONE' });
    expect(run).toMatchObject({ state: 'WAITING_FOR_REVIEW', counts: { heldRows: 3 } });
    const [item, other] = await packets.rows('order_items', { state: ['HELD'] });
    const [, parent] = await packets.rows('orders');
    await expect(admin.call(api.CorrectRowDocument, { row: seen(item), parentId: other.id })).rejects.toThrow(
      'does not have the key',
    );
    expect(await admin.call(api.CorrectRowDocument, { row: seen(item), parentId: parent.id })).toMatchObject({
      state: 'ACCEPTED',
      parent: { id: parent.id },
    });
  });

  it('cancelling a run keeps the rows that are served and drops those that wait', async () => {
    const { id } = await packets.start(await packetOf(deliverySchedule(), items));
    await packets.untilRows('deliveries', 3);
    await packets.untilRows('order_items', 3, { state: ['WAITING'] });
    await admin.call(api.CancelRunDocument, { id });
    expect(await packets.rows('order_items', { state: ['WAITING', 'HELD'] })).toEqual([]);
    expect(await packets.rows('deliveries')).toHaveLength(3);
  });

  it('a whole PDF goes straight into a table and its child tables', async () => {
    const { id: referenceId } = await admin.upload(await packetOf(order, items));
    const { id } = await admin.call(api.ExtractReferenceDocument, {
      input: { referenceId, tableId: packets.tables.orders },
    });
    expect(await packets.settled(id)).toMatchObject({
      state: 'SUCCEEDED',
      sections: [{ pages: [{ start: 1, end: 2 }] }],
    });
    const [parent] = await packets.rows('orders');
    expect(await packets.rows('order_items')).toMatchObject(Array(3).fill({ parent: { id: parent.id } }));
  });
});

it('a table, a rule or a run that cannot work is refused with the cause', async () => {
  const { orders, order_items } = packets.tables;
  const columns = [{ name: 'id', type: 'DATE' as const }];
  const table = (input: Partial<api.TableInput>) =>
    admin.call(api.CreateTableDocument, { input: { name: 'x', columns, ...input } });
  const rule = (input: Partial<api.RoutingRuleInput>) =>
    admin.call(api.CreateRoutingRuleDocument, { input: { name: 'x', keepOnly: true, ...input } });
  const edit = (input: Partial<api.TableInput>, revision = 1) =>
    admin.call(api.UpdateTableDocument, { id: orders, revision, input: { ...SETUP.tables[0], ...input } });
  const refusals: [() => Promise<unknown>, string][] = [
    [() => table({ name: 'orders' }), 'already named'],
    [() => table({ key: ['missing'] }), 'no column "missing"'],
    [() => table({ parent: { tableId: orders, columns: ['id'] } }), "parent's key is (TEXT)"],
    [() => table({ parent: { tableId: order_items, columns: ['id'] } }), 'has no key'],
    [() => edit({ parent: { tableId: order_items, columns: ['order_number'] } }), 'own ancestor'],
    [() => edit({ key: ['supplier'] }), 'Other tables match'],
    [() => edit({}, 2), 'is at revision 1'],
    [() => admin.call(api.DeleteTableDocument, { id: orders }), 'routes to this table'],
    [() => rule({ threshold: 101 }), 'threshold'],
    [() => rule({ threshold: -1 }), 'threshold'],
    [() => rule({ tableId: orders }), 'either `tableId` or'],
    [() => rule({ cues: ['...'] }), 'a letter or a digit'],
    [() => rule({ name: 'Orders' }), 'already named'],
    [() => packets.start(markdownBook({ One: 'First.' })), 'A packet is a PDF'],
    [async () => packets.start(await packetOf(order), { parentTimeoutSeconds: -1 }), 'parentTimeoutSeconds'],
  ];
  for (const [call, cause] of refusals) await expect(call()).rejects.toThrow(cause);
  const { id } = await table({});
  expect(await admin.call(api.DeleteTableDocument, { id })).toBe(id);
});
