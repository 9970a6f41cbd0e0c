import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { itemSchedule, ORDERS, purchaseOrder, terms } from '../../../samples/source/packet.ts';
import * as api from '../../../src/api/generated/operations.ts';
import { seen } from '../../support/client.ts';
import { orderWithItems, packetOf, setUpPackets } from '../../support/packets.ts';
import { startTestService, type TestService } from '../../support/service.ts';

const PAGES = 7;
const ROWS = `query ($id: ID!) {
  table(id: $id) {
    latestRevision { columns { id name } }
    rows(first: 100, filter: { state: [ACCEPTED, HELD, WAITING, REJECTED] }) {
      nodes {
        id revision state values parent { id } section { id } pages { start end }
        sources { column text page corrected }
        unplacedCorrections { kind value }
      }
    }
  }
}`;

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterAll(() => service.stop());

const covers = ({ pages }, page: number) => pages.some(({ start, end }) => start <= page && page <= end);

/** An upload of an order with its lines and one whose lines stand apart, every edit that a person can make to it, and what they have said so far. */
async function openPacket() {
  const packets = await setUpPackets(await service.newProject(), { withChildren: true });
  const { admin } = packets;
  const options = { reviewPolicy: 'HOLD_NONE', parentTimeoutSeconds: 0 } as const;
  let run = await packets.process(
    await packetOf(orderWithItems(ORDERS[0]), purchaseOrder(ORDERS[1]), itemSchedule(ORDERS[1]), terms()),
    options,
  );
  const { referenceId } = run;
  let said = [];
  let count = 0;

  /** Rows by their columns' ids. The print that `mark`s a row is the order's number, or the line's code. */
  async function read(table: string) {
    const { latestRevision, rows } = await admin.call(ROWS, { id: packets.tables[table] });
    const names = Object.fromEntries(latestRevision.columns.map(({ id, name }) => [id, name]));
    return rows.nodes.map((row) => {
      const source = (id: string) => row.sources.find(({ column }) => column === names[id]);
      const { text, page } = source(table === 'orders' ? 'order_number' : 'code');
      return {
        ...row,
        table,
        names,
        page,
        mark: `${text} ${page}`,
        source,
        value: (id: string) => row.values[names[id]],
      };
    });
  }
  const rows = async () => [...(await read('orders')), ...(await read('order_items'))].filter(({ page }) => page);

  const bears = (row, fact) =>
    fact.column ? row.value(fact.column) === fact.value : row.state === 'REJECTED' && row.mark === fact.mark;
  const shows = (row, fact) =>
    row.unplacedCorrections.some(({ kind, value }) => (fact.column ? value === fact.value : kind === 'REJECTION'));
  /** What a person says of a row answers what it bore, or showed them, on that topic. */
  function say(row, column: string | null, value: unknown) {
    const isAnswered = (fact) =>
      fact.table === row.table && fact.column === column && (bears(row, fact) || shows(row, fact));
    said = said.filter((fact) => !isAnswered(fact));
    if (value) said.push({ table: row.table, mark: row.mark, page: row.page, column, value });
  }
  async function correct(row, column: string) {
    const value = `Said ${++count}`;
    await admin.call(api.CorrectRowDocument, { row: seen(row), values: { [row.names[column]]: value } });
    say(row, column, value);
  }
  const splitAgain = async (more = {}) => {
    run = { ...run, ...(await packets.split(referenceId, { ...options, ...more })) };
  };

  const edits = {
    correctValue: ({ row }) => correct(row, row.table === 'orders' ? 'supplier' : 'description'),
    correctOrder: ({ order }) => correct(order, 'supplier'),
    correctKey: ({ order }) => correct(order, 'order_number'),
    rejectRow: ({ row }) => admin.call(api.RejectRowsDocument, { rows: [seen(row)] }).then(() => say(row, null, true)),
    approveRow: ({ row }) =>
      admin.call(api.ApproveRowsDocument, { rows: [seen(row)] }).then(() => say(row, null, false)),
    setPages: ({ section, a, b }) =>
      admin.call(api.CorrectSectionDocument, { section, pages: [{ start: Math.min(a, b), end: Math.max(a, b) }] }),
    relabel: ({ section, a }) =>
      admin.call(api.CorrectSectionDocument, { section, label: ['purchase_order', 'item_schedule', 'terms'][a % 3] }),
    merge: ({ section, other }) => admin.call(api.MergeSectionsDocument, { sections: [section, other] }),
    split: ({ section, a, b }) =>
      admin.call(api.SplitSectionDocument, { section, start: { page: a, y: b === 1 ? 225 : null } }),
    reject: ({ section }) => admin.call(api.RejectSectionsDocument, { sections: [section] }),
    approve: ({ section }) => admin.call(api.ApproveSectionsDocument, { sections: [section] }),
    route: ({ section, a }) =>
      admin.call(api.RouteSectionDocument, { section, route: { tableId: packets.tables.orders, withChildren: a > 1 } }),
    renameColumns: async ({ a }) => {
      const rename = (column) =>
        /^(supplier|description)$/.test(column.id) ? { ...column, name: `x${++count}` } : column;
      await packets.editTable(a % 2 ? 'orders' : 'order_items', ({ columns }) => ({
        columns: columns.map(rename).reverse(),
      }));
    },
    splitAgain: () => splitAgain(),
    splitOtherwise: ({ a }) => splitAgain({ pagesPerPart: a }),
  };

  async function check() {
    const now = await rows();
    for (const fact of said) {
      const inTable = now.filter(({ table }) => table === fact.table);
      // An order's correction is about whichever order has its page now.
      const there = inTable.filter((row) =>
        fact.table === 'orders' ? covers(row, fact.page) : row.mark === fact.mark,
      );
      if (there.length > 0)
        expect(
          there.some((row) => bears(row, fact) || shows(row, fact)),
          JSON.stringify(fact),
        ).toBe(true);
      const bearers = inTable.filter((row) => fact.column && bears(row, fact));
      expect(bearers.length, JSON.stringify(fact)).toBeLessThanOrEqual(1);
      if (fact.table !== 'orders') for (const { mark } of bearers) expect(mark).toBe(fact.mark);
    }
    for (const line of now.filter(({ table }) => table === 'order_items')) {
      const order = now.find(({ table, section }) => table === 'orders' && section.id === line.section.id);
      if (order) expect(line.parent?.id).toBe(order.id);
      // Apart from it, a line finds the one order that prints the same number, whatever that has been corrected to.
      const namesakes = now.filter(
        (row) => row.table === 'orders' && row.source('order_number').text === line.source('order_number').text,
      );
      if (!order && namesakes.length === 1 && line.state === 'ACCEPTED' && line.parent)
        expect(line.parent.id).toBe(namesakes[0].id);
      if (order?.source('order_number').corrected) expect(line.value('order_number')).toBe(order.value('order_number'));
    }
  }

  return async function take({ kind, index, a, b }) {
    const now = await rows();
    const orders = now.filter(({ table }) => table === 'orders');
    const [section, other] = [index, index + 1].map((at) => seen(run.sections[at % run.sections.length]));
    const [row, order] = [now[index % now.length], orders[index % orders.length]];
    if (/^correct|Row$/.test(kind) && !order) return;
    // An edit may be refused, as one that would leave a section empty is.
    await edits[kind]({ row, order, section, other, a, b }).catch((error) => expect(error.code).toBe('BAD_USER_INPUT'));
    run = { referenceId, ...(await packets.settled(run.id)) };
    // A run that waits for a person has to be seen through before it serves its rows.
    while (run.state === 'WAITING_FOR_REVIEW' && !(await isCurrent())) await seeThrough();
    await check();
  };

  async function isCurrent() {
    const { currentRun } = await admin.call('query ($id: ID!) { reference(id: $id) { currentRun { id } } }', {
      id: referenceId,
    });
    return currentRun.id === run.id;
  }

  async function seeThrough() {
    for (const section of run.sections.filter(({ held }) => held))
      await admin.call(api.RouteSectionDocument, { section: seen(section), route: { keepOnly: true } });
    const held = (await admin.call(api.RowReviewQueueDocument)).nodes.filter(({ state }) => state === 'HELD');
    await admin.call(api.ApproveRowsDocument, { rows: held.map(seen) });
    run = { referenceId, ...(await packets.settled(run.id)) };
  }
}

it('after any sequence of edits, each correction is on its row or shown there, and lines stay with their order', async () => {
  const page = fc.integer({ min: 1, max: PAGES });
  const kindOf = (kinds: string) => fc.constantFrom(...kinds.split(' '));
  const step = (kind) => fc.record({ kind, index: fc.noBias(fc.nat(100)), a: page, b: page });
  const ofRows = kindOf('correctValue correctOrder correctKey rejectRow approveRow');
  const ofRest = kindOf('setPages relabel merge split reject approve route renameColumns splitAgain splitOtherwise');
  const steps = fc.array(fc.tuple(step(ofRows), step(ofRest)), { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(steps, async (pairs) => {
      const take = await openPacket();
      for (const one of pairs.flat()) await take(one);
    }),
    { seed: 13, numRuns: 5, endOnFailure: true },
  );
});
