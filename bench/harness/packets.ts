import { setUpPackets } from '../../test/support/packets.ts';
import { ensure } from './case.ts';
import { untilRun } from './jobs.ts';
import type { Service } from './service.ts';

export interface PacketProject {
  readonly itemsTableId: string;
  /** From the upload until every row is in its table. */
  extract(packet: File, items: number): Promise<{ referenceId: string }>;
}

/** Gives a service the sample's splitter, tables and rules. */
export async function packetProject(service: Service): Promise<PacketProject> {
  const { tables, start } = await setUpPackets(service);
  return {
    itemsTableId: tables.order_items,
    async extract(packet, items) {
      const { id, referenceId } = await start(packet, { reviewPolicy: 'HOLD_NONE' });
      await untilRun(service, id);
      const { rows } = await service.call(
        'query ($id: ID!, $filter: RowFilter) { table(id: $id) { rows(first: 1, filter: $filter) { totalCount } } }',
        { id: tables.order_items, filter: { referenceIds: [referenceId] } },
      );
      ensure(rows.totalCount === items, `${rows.totalCount} of ${items} items were extracted.`);
      return { referenceId };
    },
  };
}
