import { sql } from 'kysely';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, it } from 'vitest';
import * as api from '../../../src/api/generated/operations.ts';
import { fromGlobalId } from '../../../src/store/ids.ts';
import { seen } from '../../support/client.ts';
import { type Packets, samplePacket, setUpPackets } from '../../support/packets.ts';
import { startTestService, type TestService } from '../../support/service.ts';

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
