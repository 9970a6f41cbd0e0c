import type { Bench } from '../harness/case.ts';
import { atMost, type Figure, megabytes } from '../harness/figure.ts';
import { fileAt, ingest, UPLOADS, unseen } from '../harness/jobs.ts';
import { startService } from '../harness/service.ts';
import { memoryDuring } from '../harness/usage.ts';
import { textbook } from '../inputs/textbook.ts';

const LOADS = [
  { books: 1, what: 'one book', limit: 500e6 },
  { books: 4, what: 'four books at once', limit: 1000e6 },
];

export default async function* memory(bench: Bench): AsyncGenerator<Figure> {
  const book = await fileAt(await textbook({ pages: bench.scaled(200), pictureBytes: 560_000 }));
  for (const [route, upload] of Object.entries(UPLOADS)) {
    for (const { books, what, limit } of LOADS) {
      // A new process each time: one that has worked keeps memory that would pass for idle.
      const service = await startService(bench);
      const { before, peak } = await memoryDuring(service.pid, () =>
        Promise.all(Array.from({ length: books }, () => ingest(service, unseen(book), upload))),
      );
      await service.stop();
      yield {
        what: `Peak memory above idle to upload and ingest ${what}, ${megabytes(book.size)} each, ${route}`,
        measured: megabytes(peak),
        against: `idle: ${megabytes(before)}`,
        ...atMost(limit, peak - before, megabytes),
      };
    }
  }
}
