import * as api from '../../src/api/generated/operations.ts';
import { SETUP } from '../../test/support/packets.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { counted, type Figure, growth } from '../harness/figure.ts';
import { fileAt, unseen } from '../harness/jobs.ts';
import { packetProject } from '../harness/packets.ts';
import { type Service, startService } from '../harness/service.ts';
import { type Timing, time } from '../harness/timing.ts';
import { BUNDLE, longSchedule, mixedPacket } from '../inputs/packet.ts';

async function previewItems(service: Service, items: number): Promise<Timing> {
  const file = await fileAt(await longSchedule(items));
  const { columns, rowPer } = SETUP.tables.find(({ name }) => name === 'order_items');
  return time(service, async () => {
    const { rows } = await service.call(api.PreviewExtractionDocument, { file: unseen(file), columns, rowPer });
    ensure(rows.length === items, `${rows.length} of ${items} items were found.`);
  });
}

export default async function* packets(bench: Bench): AsyncGenerator<Figure> {
  const service = await startService(bench);
  const { extract } = await packetProject(service);

  async function timeOn(series: number, bundles: number): Promise<Record<'preview' | 'extract', Timing>> {
    const file = await fileAt(await mixedPacket(series, bundles));
    const input = { file, sectionTypes: SETUP.sectionTypes };
    return {
      preview: await time(service, async () => {
        const { sections } = await service.call(api.PreviewSectionsDocument, { input });
        ensure(sections.length === BUNDLE.sections * bundles, `The preview has ${sections.length} sections.`);
      }),
      extract: await time(service, () => extract(unseen(file), BUNDLE.items * bundles)),
    };
  }

  const bundles = bench.scaled(10);
  await timeOn(0, bundles);
  const [small, large] = [await timeOn(1, bundles), await timeOn(2, 10 * bundles)];
  const packet = `a packet of ${counted(10 * bundles * BUNDLE.pages, 'pages')}`;
  yield growth(`Preview, GraphQL: ${packet}`, large.preview, small.preview);
  yield growth(`Split, route and extract, GraphQL: ${packet}`, large.extract, small.extract);

  const items = bench.scaled(250);
  const [long, short] = [await previewItems(service, 10 * items), await previewItems(service, items)];
  yield growth(`Preview an extraction, GraphQL: one table of ${counted(10 * items, 'items')}`, long, short);
}
