import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { itemSchedule, ORDERS, purchaseOrder, terms } from '../../../samples/source/packet.ts';
import * as api from '../../../src/api/generated/operations.ts';
import { fromGlobalId } from '../../../src/store/ids.ts';
import { seen } from '../../support/client.ts';
import {
  afterExtract,
  orderWithItems,
  type Packets,
  packetOf,
  reprinted,
  setUpPackets,
} from '../../support/packets.ts';
import { createGate, startTestService, type TestService } from '../../support/service.ts';

const [FIRST, SECOND] = ORDERS;
const EVERY_STATE: api.RowState[] = ['ACCEPTED', 'HELD', 'WAITING', 'REJECTED'];

let service: TestService;
let packets: Packets;
let admin: Packets['admin'];
beforeAll(async () => {
  service = await startTestService();
});
beforeEach(async () => {
  packets = await setUpPackets(await service.newProject(), { withChildren: true });
  admin = packets.admin;
});
afterAll(() => service.stop());

const all = (table: string) => packets.rows(table, { state: EVERY_STATE });
const correct = (row: { id: string; revision: number }, values: object) =>
  admin.call(api.CorrectRowDocument, { row: seen(row), values });
const splitAgain = async (referenceId: string, options = {}) =>
  packets.settled((await packets.split(referenceId, options)).id);
const setPages = (section: { id: string; revision: number }, start: number, end: number) =>
  admin.call(api.CorrectSectionDocument, { section: seen(section), pages: [{ start, end }] });
const renamed = (from: string, to: string) => (table: api.TableInput) => ({
  columns: table.columns.map((column) => (column.name === from ? { ...column, name: to } : column)),
  key: table.key.map((name) => (name === from ? to : name)),
});

describe('a corrected value', () => {
  it('stays through a new boundary, another label, a rejection, new columns and a new analysis', async () => {
    const { id, referenceId } = await packets.process(await packetOf(orderWithItems(SECOND), terms()));
    await correct((await packets.rows('orders'))[0], { supplier: 'Mended' });
    await correct((await packets.rows('order_items'))[2], { description: 'Teak oil' });
    const section = async () => seen((await packets.settled(id)).sections[0]);
    const edits = [
      async () => setPages(await section(), 1, 3),
      async () => {
        await admin.call(api.CorrectSectionDocument, { section: await section(), label: 'terms' });
        await admin.call(api.CorrectSectionDocument, { section: await section(), label: 'purchase_order' });
      },
      async () => {
        await admin.call(api.RejectSectionsDocument, { sections: [await section()] });
        await admin.call(api.ApproveSectionsDocument, { sections: [await section()] });
      },
      async () => {
        await admin.call(api.RejectSectionsDocument, { sections: [seen((await packets.read(id)).sections[1])] });
        const columns = ({ columns }) => ({
          columns: [{ name: 'unit_price', type: 'MONEY' }, ...columns.toReversed()],
        });
        await packets.editTable('order_items', columns);
        await splitAgain(referenceId);
      },
    ];
    for (const edit of edits) {
      const [before] = await packets.rows('orders');
      await edit();
      await packets.settled(id);
      const [after] = await packets.rows('orders');
      expect([after.id === before.id, after.values.supplier]).toEqual([false, 'Mended']);
      expect((await packets.rows('order_items')).map(({ values }) => values.description)).toEqual([
        'Walnut veneer roll',
        'Cabinet handle, steel',
        'Teak oil',
      ]);
    }
    expect((await admin.call(api.ReferenceCorrectionsDocument, { id: referenceId })).corrections.nodes).toMatchObject([
      { kind: 'VALUE', column: 'description', value: 'Teak oil', text: 'Danish oil, 1 litre', position: 2 },
      { table: { name: 'orders' }, value: 'Mended', pages: [{ start: 1, end: 2 }], keyName: expect.any(String) },
    ]);

    await splitAgain(referenceId, { keepCorrections: false });
    await splitAgain(referenceId);
    expect((await packets.rows('orders'))[0].values.supplier).toBe('Sample Timber Supplies');
  });

  it('is shown on what is left of its section when the page with its key is taken away', async () => {
    const [front] = orderWithItems(SECOND);
    const { id: referenceId } = await admin.upload(await packetOf([front, front]));
    const input = { referenceId, tableId: packets.tables.orders };
    const run = await packets.settled((await admin.call(api.ExtractReferenceDocument, { input })).id);
    await correct((await all('orders'))[0], { supplier: 'Mended' });
    await setPages(run.sections[0], 2, 2);
    await packets.settled(run.id);
    expect((await all('orders')).at(-1)).toMatchObject({ state: 'HELD', unplacedCorrections: [{ value: 'Mended' }] });
  });

  it('goes to the column of that name in the table that its section is routed to next', async () => {
    const columns = [{ name: 'supplier', type: 'TEXT' as const }];
    packets.tables.notes = (await admin.call(api.CreateTableDocument, { input: { name: 'notes', columns } })).id;
    const run = await packets.process(await packetOf(orderWithItems(SECOND)));
    await correct((await packets.rows('orders'))[0], { supplier: 'Mended' });
    const route = { tableId: packets.tables.notes };
    await admin.call(api.RouteSectionDocument, { section: seen(run.sections[0]), route });
    expect(await packets.untilRows('notes', 1)).toMatchObject([{ values: { supplier: 'Mended' } }]);
  });

  it('reaches the row that is already waiting to replace its own', async () => {
    const run = await packets.process(await packetOf(orderWithItems(SECOND), orderWithItems(FIRST)));
    const gate = createGate();
    const holding = afterExtract(service, (page) => page === 3 && gate.pass());
    onTestFinished(() => holding.mockRestore());
    await admin.call(api.CorrectSectionDocument, { section: seen(run.sections[1]), label: 'item_schedule' });
    await gate.reachedBy(1);
    await admin.call(api.RouteSectionDocument, {
      section: seen(run.sections[0]),
      route: { tableId: packets.tables.orders, withChildren: false },
    });
    await expect.poll(async () => (await packets.read(run.id)).sections[0].routing.outcome).toBe('CHOSEN');
    const old = await correct((await packets.rows('orders'))[0], { supplier: 'Mended' });
    gate.open();
    await expect.poll(async () => (await packets.rows('orders'))[0].id).not.toBe(old.id);
    expect(await packets.rows('orders')).toMatchObject([{ values: { supplier: 'Mended' } }]);
  });

  it('made in a newer run goes to the rows that stay when that run is cancelled', async () => {
    const { referenceId } = await packets.process(await packetOf(orderWithItems(SECOND), terms()));
    const newer = await splitAgain(referenceId, { reviewPolicy: 'HOLD_ALL' });
    await admin.call(api.ApproveSectionsDocument, { sections: [seen(newer.sections[0])] });
    await packets.settled(newer.id);
    const query = 'query ($id: ID!) { section(id: $id) { rows { nodes { id revision table { name } } } } }';
    const { nodes } = (await admin.call(query, { id: newer.sections[0].id })).rows;
    await correct(
      nodes.find(({ table }) => table.name === 'orders'),
      { supplier: 'Mended' },
    );
    await admin.call(api.CancelRunDocument, { id: newer.id });
    expect(await packets.rows('orders')).toMatchObject([{ values: { supplier: 'Mended' }, revision: 2 }]);
  });

  it('that no longer fits its column holds the row, under any policy, until a person has looked', async () => {
    const { referenceId } = await packets.process(await packetOf(orderWithItems(SECOND)));
    await correct((await packets.rows('order_items'))[1], { code: 'A-7' });
    await packets.editTable('order_items', ({ columns }) => ({
      columns: columns.map((column) => (column.name === 'code' ? { ...column, type: 'DATE' } : column)),
    }));
    const run = await splitAgain(referenceId, { reviewPolicy: 'HOLD_NONE' });
    expect(run).toMatchObject({ state: 'WAITING_FOR_REVIEW', counts: { heldRows: 1 } });
    const [held] = (await admin.call(api.RowReviewQueueDocument)).nodes.filter(({ state }) => state === 'HELD');
    expect(held.unplacedCorrections).toMatchObject([{ column: 'code', value: 'A-7' }]);
    expect(held.flags).toContainEqual(expect.stringContaining('set code to "A-7" in line 2 of pages 1 to 2'));
    await admin.call(api.ApproveRowsDocument, { rows: [seen(held)] });
    expect((await splitAgain(referenceId, { reviewPolicy: 'HOLD_NONE' })).state).toBe('SUCCEEDED');
  });

  it("is shown, not applied, on another document's row that a merge makes, and comes back with a split", async () => {
    const run = await packets.process(await packetOf(orderWithItems(SECOND), orderWithItems(FIRST)));
    await correct((await packets.rows('orders'))[1], { order_date: '2020-02-02' });
    const [merged] = await admin.call(api.MergeSectionsDocument, { sections: run.sections.map(seen) });
    await packets.settled(run.id);
    expect(await all('orders')).toMatchObject([
      { state: 'HELD', values: { order_date: '2027-01-14' }, unplacedCorrections: [{ value: '2020-02-02' }] },
    ]);
    await admin.call(api.SplitSectionDocument, { section: seen(merged), start: { page: 3 } });
    await packets.settled(run.id);
    expect((await packets.rows('orders')).map(({ values }) => values.order_date)).toEqual(['2027-01-14', '2020-02-02']);
  });
});

describe('lines', () => {
  const linesOf = async () =>
    (await packets.rows('order_items')).map(({ parent, values }) => [parent?.id, values.order_number]);
  function routeOrdersAlone() {
    const input = { name: 'Orders', sectionTypes: ['purchase_order'], tableId: packets.tables.orders };
    return admin.call(api.UpdateRoutingRuleDocument, { ...seen(packets.rules.Orders), input });
  }

  it('follow a corrected key, and never join another order that has the old one', async () => {
    await packets.process(await packetOf(orderWithItems(FIRST)));
    const misprinted = reprinted(orderWithItems(SECOND), SECOND.number, FIRST.number);
    const { referenceId } = await packets.process(await packetOf(misprinted));
    await correct((await all('orders'))[1], { order_number: 'PO-9' });
    for (const again of [false, true]) {
      if (again) await splitAgain(referenceId);
      const [first, second] = await packets.rows('orders');
      expect(await linesOf()).toEqual([
        ...Array(5).fill([first.id, FIRST.number]),
        ...Array(3).fill([second.id, 'PO-9']),
      ]);
    }
  });

  it('follow it from another section of the upload, and are announced again', async () => {
    await routeOrdersAlone();
    const { referenceId } = await packets.process(await packetOf(purchaseOrder(SECOND), itemSchedule(SECOND)));
    await correct(await correct((await all('orders'))[0], { order_number: 'PO-8' }), { order_number: 'PO-9' });
    expect((await packets.rowEvents()).filter(({ revision }) => revision === 3)).toHaveLength(4);
    expect((await packets.rowEvents()).filter(({ type }) => type === 'row.withdrawn')).toEqual([]);
    expect((await splitAgain(referenceId)).state).toBe('SUCCEEDED');
    expect(await linesOf()).toEqual(Array(3).fill([(await all('orders'))[0].id, 'PO-9']));
  });

  it('follow it though their section is extracted only afterwards', async () => {
    await routeOrdersAlone();
    await packets.process(await packetOf(purchaseOrder(SECOND), terms()));
    const run = await packets.process(await packetOf(purchaseOrder(SECOND), itemSchedule(SECOND)));
    const [rejected] = await admin.call(api.RejectSectionsDocument, { sections: [seen(run.sections[1])] });
    const order = await correct((await all('orders'))[1], { order_number: 'PO-9' });
    await admin.call(api.ApproveSectionsDocument, { sections: [seen(rejected)] });
    await packets.settled(run.id);
    expect(await linesOf()).toEqual(Array(3).fill([order.id, 'PO-9']));
  });

  it('that either of two orders could own stay held when one gets another key, until a person says whose', async () => {
    await routeOrdersAlone();
    const file = await packetOf(purchaseOrder(SECOND), terms(), purchaseOrder(SECOND), itemSchedule(SECOND));
    const { referenceId } = await packets.process(file);
    const [first, second] = await all('orders');
    await admin.call(api.CorrectRowDocument, { row: seen((await all('order_items'))[0]), parentId: second.id });
    await correct(second, { order_number: 'PO-9' });
    const inDoubt = { state: 'HELD', unplacedCorrections: [{ column: 'order_number', value: 'PO-9' }] };
    const [chosen, one, other] = await all('order_items');
    expect([chosen, one, other]).toMatchObject([{ state: 'ACCEPTED', parent: { id: second.id } }, inDoubt, inDoubt]);

    await correct(one, { order_number: 'PO-9' });
    await admin.call(api.CorrectRowDocument, { row: seen(other), parentId: first.id });
    expect((await splitAgain(referenceId)).state).toBe('SUCCEEDED');
    expect((await linesOf()).map(([, number]) => number)).toEqual(['PO-9', 'PO-9', SECOND.number]);
  });

  it("leave a doubt about their document's number to its row", async () => {
    const [front, back] = orderWithItems(SECOND);
    const rival = { text: 'Order number: PO-7', x: 300, y: 600, size: 10 };
    const { id: referenceId } = await admin.upload(
      await packetOf([{ ...front, texts: [...front.texts, rival] }, back]),
    );
    const input = { referenceId, tableId: packets.tables.orders };
    await packets.settled((await admin.call(api.ExtractReferenceDocument, { input })).id);
    const [order] = await all('orders');
    expect(order.flags).toEqual([expect.stringContaining('PO-7')]);
    await admin.call(api.ApproveRowsDocument, { rows: [seen(order)] });
    expect(await linesOf()).toEqual(Array(3).fill([order.id, SECOND.number]));
  });

  it("belong to their own section's parent though it has no key yet", async () => {
    await packets.process(await packetOf(reprinted(orderWithItems(SECOND), `Order number: ${SECOND.number}`, '-')));
    const [order] = await all('orders');
    expect(order).toMatchObject({ state: 'HELD', values: { order_number: null } });
    expect(await all('order_items')).toMatchObject(Array(3).fill({ state: 'WAITING', parent: { id: order.id } }));
    await correct(order, { order_number: 'PO-9' });
    expect(await linesOf()).toEqual(Array(3).fill([order.id, 'PO-9']));
  });

  it('that release 0.1.0 stored without a key follow the one that their order is given', async () => {
    const unnumbered = reprinted(orderWithItems(SECOND), `Order number: ${SECOND.number}`, '-');
    const { id } = await packets.process(await packetOf(unnumbered));
    const rows = service.services.db.updateTable('tableRows').where('runId', '=', fromGlobalId('SplitRun', id));
    await rows.set({ key: null, parentKey: null, parentId: null }).execute();
    const order = await correct((await all('orders'))[0], { order_number: 'PO-9' });
    expect(await linesOf()).toEqual(Array(3).fill([order.id, 'PO-9']));
  });

  it('keep the parent that a person chose, and are held when it is gone', async () => {
    const [order, items] = [orderWithItems(SECOND), itemSchedule(SECOND)];
    const { referenceId } = await packets.process(await packetOf(order, order, items), { reviewPolicy: 'HOLD_NONE' });
    for (const line of await packets.rows('order_items', { state: ['HELD'] }))
      await admin.call(api.CorrectRowDocument, { row: seen(line), parentId: (await all('orders'))[1].id });
    const run = await splitAgain(referenceId, { reviewPolicy: 'HOLD_NONE' });
    expect(run.state).toBe('SUCCEEDED');
    expect((await all('order_items'))[6]).toMatchObject({
      state: 'ACCEPTED',
      parent: { id: (await all('orders'))[1].id },
    });
    await admin.call(api.RejectSectionsDocument, { sections: [seen(run.sections[1])] });
    expect((await all('order_items'))[3]).toMatchObject({ state: 'HELD', flags: [expect.stringContaining('is gone')] });
  });

  it('stay as they are when the same route is confirmed', async () => {
    const run = await packets.process(await packetOf(orderWithItems(SECOND)));
    const before = [await all('orders'), await all('order_items'), await packets.rowEvents()];
    let [section] = run.sections;
    for (const route of [{}, { withChildren: true }]) {
      const confirmed = { section: seen(section), route: { tableId: packets.tables.orders, ...route } };
      await admin.call(api.RouteSectionDocument, confirmed);
      [section] = (await packets.settled(run.id)).sections;
      expect([await all('orders'), await all('order_items'), await packets.rowEvents()]).toEqual(before);
    }
  });
});

describe('a renamed column', () => {
  it('keeps its values in queries, filters, exports, edits and later runs, whatever its new name means', async () => {
    const { referenceId } = await packets.process(await packetOf(orderWithItems(SECOND)));
    await packets.editTable('orders', renamed('supplier', 'party_b'));
    await packets.editTable('orders', renamed('order_number', 'ref_x'));
    const values = { party_b: 'Sample Timber Supplies', ref_x: SECOND.number };
    const [row] = await packets.rows('orders', { where: [{ column: 'ref_x', value: SECOND.number }] });
    expect(row.values).toMatchObject(values);
    const csv = await (await admin.request(`/tables/${packets.tables.orders}/rows.csv`)).text();
    expect(csv).toMatch(/^ref_x,order_date,party_b,total,currency,_id.*\r\nPO-2027-0042,2027-01-14,Sample Timber/);

    await correct(row, { ref_x: 'PO-9' });
    await splitAgain(referenceId);
    expect(await packets.rows('orders')).toMatchObject([{ values: { ...values, ref_x: 'PO-9' } }]);
    expect(await packets.rows('order_items')).toMatchObject(Array(3).fill({ values: { order_number: 'PO-9' } }));
  });

  it('needs no id where it asks for the same thing, and is otherwise refused where it may be a rename', async () => {
    await packets.process(await packetOf(orderWithItems(SECOND)));
    const withoutIds = (from: string, to: string) => (table: api.TableInput) => ({
      columns: renamed(from, to)(table).columns.map(({ id: _id, ...column }) => column),
    });
    await packets.editTable('orders', withoutIds('supplier', 'vendor'));
    await expect(packets.editTable('orders', withoutIds('vendor', 'ship_to'))).rejects.toThrow('the id "supplier"');
    await correct((await packets.rows('orders'))[0], { vendor: 'Mended' });
    const anew = () => ({ columns: ['order_number', 'ship_to'].map((name) => ({ name, type: 'TEXT' as const })) });
    await expect(packets.editTable('orders', anew)).rejects.toThrow('the id "supplier"');
    await packets.editTable('orders', ({ columns }) => ({
      columns: [...columns.filter(({ name }) => name !== 'total'), { name: 'supplier', type: 'TEXT' }],
    }));
    expect((await packets.rows('orders'))[0].values).toEqual({
      order_number: SECOND.number,
      order_date: '2027-01-14',
      vendor: 'Mended',
      total: '783.50',
      currency: 'EUR',
    });
  });
});

it('a column that is newer than a row cannot be corrected in it, and the refusal says what to do', async () => {
  await packets.process(await packetOf(orderWithItems(SECOND)));
  await packets.editTable('orders', ({ columns }) => ({ columns: [...columns, { name: 'note', type: 'TEXT' }] }));
  await expect(correct((await all('orders'))[0], { note: 'Paid' })).rejects.toThrow('Split its reference again');
});

it('a section that is merged into a rejected one is not rejected with it', async () => {
  const run = await packets.process(await packetOf(terms(), orderWithItems(SECOND)));
  const [rejected] = await admin.call(api.RejectSectionsDocument, { sections: [seen(run.sections[0])] });
  await admin.call(api.MergeSectionsDocument, { sections: [rejected, run.sections[1]].map(seen) });
  expect(await packets.settled(run.id)).toMatchObject({
    state: 'WAITING_FOR_REVIEW',
    sections: [{ reviewState: 'FLAGGED' }],
  });
});
