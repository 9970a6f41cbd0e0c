import type { Bench } from '../harness/case.ts';
import { counted, type Figure, growth } from '../harness/figure.ts';
import { fileAt, ingest, parse, preview, unseen } from '../harness/jobs.ts';
import { startService } from '../harness/service.ts';
import { type Timing, time } from '../harness/timing.ts';
import { textbook } from '../inputs/textbook.ts';

const JOBS = { 'Preview, GraphQL': preview, 'Parse to Markdown, REST': parse, 'Ingest, GraphQL': ingest };

export default async function* longBook(bench: Bench): AsyncGenerator<Figure> {
  const pages = bench.scaled(500);
  const short = await fileAt(await textbook({ pages }));
  const long = await fileAt(await textbook({ pages: 10 * pages }));
  const service = await startService(bench);
  for (const [what, job] of Object.entries(JOBS)) {
    const timeOn = (book: File): Promise<Timing> => time(service, () => job(service, unseen(book)));
    await timeOn(short);
    yield growth(`${what}: a book of ${counted(10 * pages, 'pages')}`, await timeOn(long), await timeOn(short));
  }
}
