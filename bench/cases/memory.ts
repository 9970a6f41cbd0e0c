import { type LoadedBook, parseBook, previewBook } from '../harness/book-jobs.ts';
import type { Bench } from '../harness/case.ts';
import { atMost, type Figure, megabytes } from '../harness/figure.ts';
import { fileAt, ingest, UPLOADS, unseen } from '../harness/jobs.ts';
import { type Service, startService } from '../harness/service.ts';
import { memoryDuring, untilSettled } from '../harness/usage.ts';
import { LAST_WORDS } from '../inputs/sections.ts';
import { chaptersOf, textbook } from '../inputs/textbook.ts';

interface Load {
  readonly what: string;
  readonly route: string;
  readonly books: number;
  readonly limit: number;
  job(service: Service, book: LoadedBook): Promise<unknown>;
}

const ONE = { books: 1, limit: 500e6 };
const FOUR = { books: 4, limit: 1000e6 };

const LOADS: readonly Load[] = [
  { what: 'preview one book', route: 'GraphQL', job: previewBook, ...ONE },
  { what: 'parse one book', route: 'REST', job: parseBook, ...ONE },
  ...Object.entries(UPLOADS).flatMap(([route, upload]): Load[] => {
    const job: Load['job'] = (service, { file }) => ingest(service, unseen(file), upload);
    return [
      { what: 'upload and ingest one book', route, job, ...ONE },
      { what: 'upload and ingest four books at once', route, job, ...FOUR },
    ];
  }),
];

export default async function* memory(bench: Bench): AsyncGenerator<Figure> {
  const pages = bench.scaled(200);
  const path = await textbook({ pages, pictureBytes: 560_000 });
  const book = { path, file: await fileAt(path), chapters: chaptersOf(pages), lastWords: LAST_WORDS };

  // A process for each load: one that has worked keeps memory that would pass for idle. They settle side by side.
  const services = await Promise.all(LOADS.map(() => startService(bench)));
  await Promise.all(services.map(({ pid }) => untilSettled(pid)));

  for (const [i, { what, route, books, limit, job }] of LOADS.entries()) {
    const service = services[i];
    const { before, peak } = await memoryDuring(service.pid, () =>
      Promise.all(Array.from({ length: books }, () => job(service, book))),
    );
    await service.stop();
    yield {
      what: `Peak memory above idle to ${what}, ${megabytes(book.file.size)} each, ${route}`,
      measured: megabytes(peak),
      against: `idle: ${megabytes(before)}`,
      ...atMost(limit, peak - before, megabytes),
    };
  }
}
