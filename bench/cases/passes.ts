import * as api from '../../src/api/generated/operations.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { atMost, counted, type Figure, megabytes } from '../harness/figure.ts';
import { fileAt, unseen } from '../harness/jobs.ts';
import { type Service, startService } from '../harness/service.ts';
import { memoryDuring, residentBytesOf } from '../harness/usage.ts';
import { books } from '../inputs/given.ts';

const PASSES = 3;
/** Of the last pass's peak over the highest before it. What is resident at one instant swings with garbage collection. */
const GROWTH_LIMIT = 1.1;

/** A real book may have a page that cannot be read. */
async function ingestAll(service: Service, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const { id } = await service.upload(unseen(await fileAt(path)));
    const { id: runId } = await service.split(id, { reviewPolicy: 'HOLD_NONE' });
    for await (const { run } of service.subscribe(api.IngestionProgressDocument, { runId })) {
      ensure(run.state !== 'FAILED', `${path} failed: ${run.stateReason}`);
    }
  }
}

export default async function* passes(bench: Bench): AsyncGenerator<Figure> {
  const paths = (await books(bench)).map(({ path }) => path);
  const service = await startService(bench);
  const count = Math.max(PASSES, bench.scaled(PASSES));
  let highest = residentBytesOf(service.pid);
  for (let pass = 1; pass <= count; pass++) {
    const { peak } = await memoryDuring(service.pid, () => ingestAll(service, paths));
    yield {
      what: `Resident memory after pass ${pass} over ${counted(paths.length, 'books')}`,
      measured: `${megabytes(residentBytesOf(service.pid))} (peak ${megabytes(peak)})`,
      against: `peak before it: ${megabytes(highest)}`,
      ...(pass === count && atMost(GROWTH_LIMIT, peak / highest)),
    };
    highest = Math.max(highest, peak);
  }
}
