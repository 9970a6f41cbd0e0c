import * as api from '../../src/api/generated/operations.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { counted, type Figure, growth } from '../harness/figure.ts';
import { download, fileAt } from '../harness/jobs.ts';
import { packetProject } from '../harness/packets.ts';
import { startService } from '../harness/service.ts';
import { type Timing, time, typical } from '../harness/timing.ts';
import { ITEMS_PER_ORDER, itemsPacket } from '../inputs/packet.ts';

const FILTER: api.RowFilter = { where: [{ column: 'amount', operator: 'GT', value: '2000' }] };

/** In a service of its own, so that its table holds nothing else. */
async function timeOn(bench: Bench, orders: number): Promise<Record<string, Timing>> {
  const items = orders * ITEMS_PER_ORDER;
  const packet = await fileAt(await itemsPacket(1, orders));
  const service = await startService(bench);
  const { itemsTableId: id, extract } = await packetProject(service);
  const { referenceId } = await extract(await fileAt(await itemsPacket(0, 2)), 2 * ITEMS_PER_ORDER);
  await service.call(api.DeleteReferenceDocument, { id: referenceId });

  async function exportAs(extension: string): Promise<void> {
    const lines = (await download(service, `/tables/${id}/rows.${extension}`)).split('\n');
    ensure(lines.length > items, `The export has ${lines.length} lines.`);
  }
  const page = (filter?: api.RowFilter): Promise<unknown> => service.call(api.TableRowsDocument, { id, filter });
  const timings = {
    'Extract and store, GraphQL': await time(service, () => extract(packet, items)),
    'First 500 and the count, GraphQL': await typical(service, 3, () => page()),
    'The same by value, GraphQL': await typical(service, 3, () => page(FILTER)),
    'Export as CSV, REST': await time(service, () => exportAs('csv')),
    'Export as JSON Lines, REST': await time(service, () => exportAs('jsonl')),
  };
  await service.stop();
  return timings;
}

export default async function* rows(bench: Bench): AsyncGenerator<Figure> {
  const orders = bench.scaled(10_000 / ITEMS_PER_ORDER);
  const [few, many] = [await timeOn(bench, orders), await timeOn(bench, 10 * orders)];
  for (const what of Object.keys(many))
    yield growth(`${what}: ${counted(10 * orders * ITEMS_PER_ORDER, 'rows')}`, many[what], few[what]);
}
