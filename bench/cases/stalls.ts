import { setTimeout as sleep } from 'node:timers/promises';
import type { SplitReferenceInput } from '../../src/api/generated/operations.ts';
import type { Bench } from '../harness/case.ts';
import { atMost, duration, type Figure } from '../harness/figure.ts';
import { download, fileAt, UPLOADS, unseen, untilRun } from '../harness/jobs.ts';
import { startService } from '../harness/service.ts';
import { sample } from '../harness/timing.ts';
import { textbook } from '../inputs/textbook.ts';

const LIMIT_MS = 250;
const PAUSE_MS = 10;

export default async function* stalls(bench: Bench): AsyncGenerator<Figure> {
  const pages = bench.scaled(5000);
  const long = await textbook({ pages });
  const heavy = await textbook({ pages: bench.scaled(190), pictureBytes: 500_000 });
  const jobs: [string, string, Partial<SplitReferenceInput>][] = [
    [`${pages} pages`, long, {}],
    [`${pages} pages as one chapter`, long, { pagesPerPart: pages }],
    [`${pages} pages, each a chapter`, long, { pagesPerPart: 1 }],
    ['a book of 100 MB', heavy, {}],
    ['a book of 100 MB as one chapter', heavy, { pagesPerPart: pages }],
  ];
  const service = await startService(bench);
  for (const [name, path, options] of jobs) {
    const file = unseen(await fileAt(path));
    let ingesting = true;
    const ingestion = UPLOADS.REST(service, file)
      .then((id) => service.split(id, { reviewPolicy: 'HOLD_NONE', ...options }))
      .then(({ id }) => untilRun(service, id))
      .finally(() => {
        ingesting = false;
      });
    // This answer needs nothing but the API's thread.
    const probing = sample(
      () => sleep(PAUSE_MS, ingesting),
      () => download(service, '/healthz'),
    );
    const [waits] = await Promise.all([probing, ingestion]);
    const longest = waits.reduce((a, b) => Math.max(a, b));
    yield { what: `Longest wait for the API's thread, ingesting ${name}`, ...atMost(LIMIT_MS, longest, duration) };
  }
}
