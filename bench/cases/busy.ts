import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from '../harness/case.ts';
import { atMost, duration, type Figure, times } from '../harness/figure.ts';
import { chapterTree, fileAt, ingest, UPLOADS, unseen, untilRun } from '../harness/jobs.ts';
import { createStorage, type DatabaseKind, hasPostgres, startService, withoutPostgres } from '../harness/service.ts';
import { percentile, sample } from '../harness/timing.ts';
import { shelf } from '../inputs/textbook.ts';

const IDLE_TURNS = 150;
/** Between queries, so that they are not themselves the load. */
const PAUSE_MS = 10;
const LIMIT = 5;

const whatOn = (database: DatabaseKind): string => `Chapter tree, p95 while every core ingests, ${database}`;

async function measure(bench: Bench, database: DatabaseKind): Promise<Figure> {
  const books = await Promise.all((await shelf(6, bench.scaled(150))).map(fileAt));
  const service = await startService(bench, await createStorage(bench, database));
  const { referenceId } = await ingest(service, unseen(books[0]));
  const ask = (): Promise<void> => chapterTree(service, referenceId);
  async function p95While(goOn: (turn: number) => boolean): Promise<number> {
    return percentile(await sample((turn) => sleep(PAUSE_MS, goOn(turn)), ask), 0.95);
  }

  await sample((turn) => turn < IDLE_TURNS, ask);
  const idle = await p95While((turn) => turn < IDLE_TURNS);

  const references = await Promise.all(books.map((book) => UPLOADS.REST(service, book)));
  const runs = await Promise.all(references.map((id) => service.split(id, { reviewPolicy: 'HOLD_NONE' })));
  let ingesting = true;
  const ingestion = Promise.all(runs.map(({ id }) => untilRun(service, id))).finally(() => {
    ingesting = false;
  });
  const [busy] = await Promise.all([p95While(() => ingesting), ingestion]);
  await service.stop();
  return {
    what: whatOn(database),
    measured: duration(busy),
    against: `idle: ${duration(idle)}`,
    ...(database === 'PostgreSQL' ? atMost(LIMIT, busy / idle) : { figure: times(busy / idle) }),
  };
}

export default async function* busy(bench: Bench): AsyncGenerator<Figure> {
  yield hasPostgres ? await measure(bench, 'PostgreSQL') : withoutPostgres(whatOn('PostgreSQL'));
  yield await measure(bench, 'embedded');
}
