import { readFile } from 'node:fs/promises';
import { sql } from 'kysely';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ORDERS } from '../../../samples/source/packet.ts';
import * as api from '../../../src/api/generated/operations.ts';
import { fromGlobalId } from '../../../src/store/ids.ts';
import { exportRows, JSON_LINES } from '../../../src/workflows/exports/export-rows.ts';
import { seen } from '../../support/client.ts';
import { afterExtract, type Packets, samplePacket, setUpPackets } from '../../support/packets.ts';
import { createGate, startTestService, type TestService } from '../../support/service.ts';

let service: TestService;
let packets: Packets;
beforeAll(async () => {
  service = await startTestService();
  packets = await setUpPackets(await service.newProject());
  const { state, stateReason } = await packets.process(samplePacket());
  expect({ state, stateReason }).toEqual({ state: 'SUCCEEDED', stateReason: null });
});
afterAll(() => service.stop());

const download = (table: string, name: string) => packets.admin.request(`/tables/${packets.tables[table]}/${name}`);
const projectOf = async (tableId: string) =>
  (
    await service.services.db
      .selectFrom('dataTables')
      .select('projectId')
      .where('id', '=', tableId)
      .executeTakeFirstOrThrow()
  ).projectId;
const jsonLines = async (response: Response) =>
  (await response.text())
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

it('filters compare by the type of the column, in queries and in exports', async () => {
  const codes = async (...where: api.RowCondition[]) =>
    (await packets.rows('order_items', { where })).map(({ values }) => values.code).sort();
  expect(await codes({ column: 'quantity', operator: 'GT', value: '20' })).toEqual(['00977', '01530', '04550']);
  expect(
    await codes({ column: 'amount', value: '758' }, { column: 'description', operator: 'CONTAINS', value: 'OAK' }),
  ).toEqual(['00412']);
  expect(await codes({ column: 'code', value: '412' })).toEqual([]);
  expect(await codes({ column: 'code', value: "' or true --" })).toEqual([]);
  await expect(codes({ column: 'amount', value: 'much' })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });

  const filter = JSON.stringify({ where: [{ column: 'delivery_date', operator: 'GTE', value: '2027-02-15' }] });
  expect(await jsonLines(await download('deliveries', `rows.jsonl?${new URLSearchParams({ filter })}`))).toMatchObject([
    { values: { delivery_date: '2027-02-15' }, pages: [8], schemaRevision: 1 },
    { values: { delivery_date: '2027-02-22' } },
  ]);
  for (const bad of ['{', '{"colour":1}'])
    expect((await download('deliveries', `rows.csv?filter=${bad}`)).status).toBe(400);
});

it('a CSV holds no formula, and keeps negative numbers, quotes and other scripts', async () => {
  const [first, second] = await packets.rows('orders');
  await packets.admin.call(api.CorrectRowDocument, { row: seen(first), values: { supplier: '=1+1', total: '-12.50' } });
  await packets.admin.call(api.CorrectRowDocument, { row: seen(second), values: { supplier: 'شركة "النور", Ltd' } });
  const bytes = Buffer.from(await (await download('orders', 'rows.csv')).arrayBuffer());
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(Papa.parse(bytes.toString(), { header: true, skipEmptyLines: true }).data).toMatchObject([
    { supplier: "'=1+1", total: '-12.50', _id: first.id },
    { supplier: 'شركة "النور", Ltd', _id: second.id },
  ]);
});

it("an export gives the flags of a row's values", async () => {
  const [row] = await packets.rows('deliveries');
  await sql`
    update table_rows set sources = jsonb_set(sources, '{site,flags}', '["It is smudged."]')
    where id = ${fromGlobalId('Row', row.id)}`.execute(service.services.db);
  const exported = await jsonLines(await download('deliveries', 'rows.jsonl'));
  expect(exported.map(({ flags }) => flags)).toEqual([['site: It is smudged.'], [], []]);
});

it('an export of several batches has every row once', async () => {
  const tableId = fromGlobalId('Table', packets.tables.order_items);
  await sql`
    insert into table_rows
    select copy.* from table_rows as model, generate_series(100, 4599) as n,
      jsonb_populate_record(model, jsonb_build_object('id', gen_random_uuid(), 'position', n)) as copy
    where model.id = (select id from table_rows where table_id = ${tableId} limit 1)`.execute(service.services.db);
  const ids = (await jsonLines(await download('order_items', 'rows.jsonl'))).map(({ id }) => id);
  expect([ids.length, new Set(ids).size]).toEqual([4508, 4508]);
});

it('an export is of one moment, though rows change while it is read', async () => {
  const tableId = fromGlobalId('Table', packets.tables.order_items);
  const rows = await exportRows(service.services, await projectOf(tableId), tableId, {});
  const before = await (await download('order_items', 'rows.jsonl')).text();
  const pieces = [];
  await rows.writeAs(JSON_LINES, async (text) => {
    if (pieces.push(text) !== 2) return;
    // The rows that are out go to the end.
    const { db } = service.services;
    const ids = text.split('\n', 5).map((line) => fromGlobalId('Row', JSON.parse(line).id));
    await sql`update table_rows set place = place + 1e16, position = position + 9000 where id = any(${ids})`.execute(
      db,
    );
  });
  expect(pieces.join('')).toBe(before);
  expect(await (await download('order_items', 'rows.jsonl')).text()).not.toBe(before);
});

it('rows come in page order, whichever section is finished first', async () => {
  const late = await setUpPackets(await service.newProject());
  const gate = createGate();
  const spy = afterExtract(service, (firstPage) => firstPage === 2 && gate.pass());
  const { id } = await late.start(samplePacket());
  await late.untilRows('order_items', ORDERS[1].items.length);
  gate.open();
  await late.settled(id);
  spy.mockRestore();

  const codes = ORDERS.flatMap(({ items }) => items.map(([code]) => code));
  const exported = await jsonLines(await late.admin.request(`/tables/${late.tables.order_items}/rows.jsonl`));
  expect(exported.map(({ values }) => values.code)).toEqual(codes);

  const query = `query ($id: ID!, $after: String) {
    table(id: $id) { rows(first: 4, after: $after) { nodes { values } pageInfo { endCursor } } }
  }`;
  const { rows: first } = await late.admin.call(query, { id: late.tables.order_items });
  const { rows: second } = await late.admin.call(query, {
    id: late.tables.order_items,
    after: first.pageInfo.endCursor,
  });
  expect([...first.nodes, ...second.nodes].map(({ values }) => values.code)).toEqual(codes);
});

it('rows stored before they had places get those that new rows get', async () => {
  const { db } = service.services;
  const places = () =>
    db.selectFrom('tableRows').select(['id', 'place']).where('position', '<', 100).orderBy('id').execute();
  const written = await places();
  await sql`alter table table_rows drop place`.execute(db);
  await sql`create index on table_rows (table_id, id)`.execute(db);
  await sql`create index table_rows_review_queue on table_rows (project_id, id)`.execute(db);
  await sql.raw(await readFile('migrations/0020-row-places.sql', 'utf8')).execute(db);
  expect(await places()).toEqual(written);
});
