import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import * as api from '../../src/api/generated/operations.ts';
import { collect, seen } from '../../test/support/client.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { atLeast, atMost, counted, type Figure, megabytes, rounded, spent } from '../harness/figure.ts';
import { fileAt, unseen, untilRun } from '../harness/jobs.ts';
import { type Service, startService } from '../harness/service.ts';
import { time } from '../harness/timing.ts';
import { memoryDuring } from '../harness/usage.ts';
import { textbook } from '../inputs/textbook.ts';

/** Longer than the service's gap between reads of a run, so that every change is an event of its own. */
const CHANGE_GAP_MS = 30;
const SLOW_LIMIT = 100e6;

/** Ingests a held book under the eyes of many subscribers, half on each transport. */
async function crowd(service: Service, book: File, count: number): Promise<Figure> {
  const { id: runId, chapters } = await service.ingest(unseen(book), { reviewPolicy: 'HOLD_ALL' });
  const subscribers = Array.from({ length: count }, (_, i) =>
    service.subscribe(api.IngestionProgressDocument, { runId }, i % 2 ? 'ws' : 'sse'),
  );
  await Promise.all(subscribers.map((events) => events.next()));
  let told = 0;
  const timing = await time(service, async () => {
    await service.call(api.ApproveChaptersDocument, { chapters: chapters.map(seen) });
    const streams = await Promise.all(subscribers.map(collect));
    told = streams.filter((events) => events.at(-1)?.run.state === 'SUCCEEDED').length;
  });
  return {
    what: `${counted(count, 'subscribers')} on a run of ${chapters.length} chapters: those that get its final state`,
    measured: spent(timing),
    ...atLeast(count, told, rounded),
  };
}

/** Changes a run again and again while a subscriber to large events reads nothing. */
async function laggard(service: Service, book: File, changes: number): Promise<Figure> {
  const { id: runId, chapters } = await service.ingest(unseen(book), { reviewPolicy: 'HOLD_ALL' });
  let chapter = seen(chapters[0]);
  await service.call(api.ApproveChaptersDocument, { chapters: chapters.slice(1).map(seen) });
  await untilRun(service, runId, 'WAITING_FOR_REVIEW');

  const texts = Array.from({ length: 12 }, (_, i) => `text${i}: markdown`).join(' ');
  const query = `subscription { ingestionProgress(runId: "${runId}") { run { state chapters { nodes { ${texts} } } } } }`;
  const eventBytes = 12 * (await service.read(runId)).chapters.map(({ markdown }) => markdown).join('').length;
  // Unlike fetch, this reads no further than it is asked to.
  const headers = { ...service.headers, accept: 'text/event-stream', 'content-type': 'application/json' };
  const asked = request(`${service.url}/graphql`, { method: 'POST', headers }).end(JSON.stringify({ query }));
  const [response] = (await once(asked, 'response')) as [IncomingMessage];

  const { before, peak } = await memoryDuring(service.pid, async () => {
    for (let i = 0; i < changes; i++) {
      const renamed = await service.call(api.RenameChapterDocument, { chapter, title: `Draft ${i}` });
      chapter = seen(renamed.chapters[0]);
      await sleep(CHANGE_GAP_MS);
    }
  });
  await service.call(api.CancelRunDocument, { id: runId });
  ensure((await text(response)).includes('CANCELLED'), 'The slow subscriber never got the final state.');
  return {
    what: `Memory growth over ${counted(changes, 'changes')} while a subscriber reads nothing`,
    measured: megabytes(peak),
    against: `its events, if queued: ${megabytes(changes * eventBytes)}`,
    ...atMost(SLOW_LIMIT, peak - before, megabytes),
  };
}

export default async function* subscribers(bench: Bench): AsyncGenerator<Figure> {
  const book = await fileAt(await textbook({ pages: 100 }));
  const service = await startService(bench);
  yield await crowd(service, book, bench.scaled(500));
  yield await laggard(service, book, bench.scaled(150));
}
