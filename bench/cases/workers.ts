import type { Bench } from '../harness/case.ts';
import { type Figure, pace, times } from '../harness/figure.ts';
import { fileAt, ingest, unseen } from '../harness/jobs.ts';
import { createStorage, hasPostgres, startService, withoutPostgres } from '../harness/service.ts';
import { type Timing, time } from '../harness/timing.ts';
import { shelf } from '../inputs/textbook.ts';

const WHAT = 'Ingest a batch with two worker processes of one thread each, PostgreSQL';
const BOOKS = 6;

export default async function* workers(bench: Bench): AsyncGenerator<Figure> {
  if (!hasPostgres) return yield withoutPostgres(WHAT);
  const pages = bench.scaled(150);
  const books = await Promise.all((await shelf(BOOKS, pages)).map(fileAt));
  const storage = await createStorage(bench, 'PostgreSQL');
  const api = await startService(bench, storage, { FASCICLE_ROLE: 'api' });

  async function withAnotherWorker(): Promise<Timing> {
    await startService(bench, storage, { FASCICLE_ROLE: 'worker', FASCICLE_THREADS: '1' });
    const ingestAll = (batch: File[]): Promise<unknown> => Promise.all(batch.map((book) => ingest(api, unseen(book))));
    // A smaller batch first, to start the new worker's threads.
    await ingestAll(books.slice(0, 2));
    return time(api, () => ingestAll(books));
  }

  const one = await withAnotherWorker();
  const two = await withAnotherWorker();
  const against = `one: ${pace(BOOKS * pages, one)}`;
  yield { what: WHAT, measured: pace(BOOKS * pages, two), against, figure: times(one.ms / two.ms) };
}
