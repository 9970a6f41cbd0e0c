import type { Bench } from '../harness/case.ts';
import { counted, type Figure, growth, megabytes } from '../harness/figure.ts';
import { fileAt, ingest, parse, preview, unseen } from '../harness/jobs.ts';
import { startService } from '../harness/service.ts';
import { type Timing, time } from '../harness/timing.ts';
import { officeFile } from '../inputs/office.ts';
import { textbook } from '../inputs/textbook.ts';

const JOBS = { 'Preview, GraphQL': preview, 'Parse to Markdown, REST': parse, 'Ingest, GraphQL': ingest };

export default async function* longBook(bench: Bench): AsyncGenerator<Figure> {
  const service = await startService(bench);

  async function* compare(book: string, longPath: string, shortPath: string): AsyncGenerator<Figure> {
    const [long, short] = [await fileAt(longPath), await fileAt(shortPath)];
    for (const [what, job] of Object.entries(JOBS)) {
      const timeOn = (file: File): Promise<Timing> => time(service, () => job(service, unseen(file)));
      await timeOn(short);
      yield growth(`${what}: ${book}`, await timeOn(long), await timeOn(short));
    }
  }

  const pages = bench.scaled(500);
  const pdf = `a book of ${counted(10 * pages, 'pages')}`;
  yield* compare(pdf, await textbook({ pages: 10 * pages }), await textbook({ pages }));

  const size = bench.scaled(100_000);
  const html = `an HTML book of ${megabytes(10 * size)}`;
  yield* compare(html, await officeFile('html', 10 * size), await officeFile('html', size));
}
