import { randomBytes } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import * as api from '../../../src/api/generated/operations.ts';
import { samplePacket, setUpPackets } from '../../support/packets.ts';
import { startReceiver } from '../../support/receiver.ts';
import { startTestService } from '../../support/service.ts';

it('a webhook announces each row when it is accepted, and when it is withdrawn', async () => {
  const { url, requests } = await startReceiver();
  const service = await startTestService({
    FASCICLE_WEBHOOK_URL: url,
    FASCICLE_WEBHOOK_SECRET: `whsec_${randomBytes(32).toString('base64')}`,
  });
  onTestFinished(service.stop);
  const packets = await setUpPackets(await service.newProject());
  // A delivery may be repeated, under the same id.
  const announced = (wanted: string) =>
    [...new Map(requests.map(({ headers, body }) => [headers['webhook-id'], JSON.parse(body)])).values()]
      .filter(({ type }) => type === wanted)
      .map(({ data }) => `${data.tableId} ${data.rowId}`)
      .sort();

  const { referenceId } = await packets.process(samplePacket());
  const rows: string[] = [];
  for (const [name, tableId] of Object.entries(packets.tables))
    rows.push(...(await packets.rows(name)).map(({ id }) => `${tableId} ${id}`));
  expect(rows).toHaveLength(13);
  await expect.poll(() => announced('row.accepted')).toEqual(rows.sort());
  expect(announced('row.withdrawn')).toEqual([]);

  await packets.admin.call(api.DeleteReferenceDocument, { id: referenceId });
  await expect.poll(() => announced('row.withdrawn')).toEqual(rows);
});
