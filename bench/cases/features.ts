import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as api from '../../src/api/generated/operations.ts';
import { seen } from '../../test/support/client.ts';
import type { Bench } from '../harness/case.ts';
import { COMMANDS, calling, fascicle, scratchFolder } from '../harness/commands.ts';
import { counted, type Figure, spent } from '../harness/figure.ts';
import { chapterTree, download, fileAt, ingest, parse, preview, UPLOADS, unseen, untilRun } from '../harness/jobs.ts';
import { startService } from '../harness/service.ts';
import { type Timing, time, type Worker } from '../harness/timing.ts';
import { textbook } from '../inputs/textbook.ts';

type Timings = Map<string, Timing>;
type Step = <T>(what: string, action: () => Promise<T>) => Promise<T>;

const SMALL = 22;
const PARSER = '/file-parser/v1';

/** Runs an action, and notes its time under its name. */
const stepOf =
  (worker: Worker, timings: Timings): Step =>
  async (what, action) => {
    const result = Promise.resolve().then(action);
    timings.set(what, await time(worker, () => result));
    return result;
  };

/** Takes one book through all that can be done with it. */
async function tour(bench: Bench, pages: number): Promise<Timings> {
  const timings: Timings = new Map();
  const [library, out] = [await scratchFolder(bench), await scratchFolder(bench)];
  const service = await startService(bench, undefined, { FASCICLE_LOCAL_BASE_DIR: library });
  const step = stepOf(service, timings);
  const command = (what: string, args: string[], variables = calling(service)): Promise<string> =>
    stepOf(COMMANDS, timings)(`${what}, CLI`, () => fascicle(args, variables));
  const post = (path: string, body: File | string): Promise<string> =>
    download(service, PARSER + path, { method: 'POST', body });

  const book = await fileAt(await textbook({ pages }));
  const path = join(library, 'book.pdf');
  await writeFile(path, unseen(book).stream());
  await step('Ingest as the first job after a start, GraphQL', () => ingest(service, unseen(book)));

  await step('Preview, GraphQL', () => preview(service, unseen(book)));
  await command('Preview', ['split', path]);
  await command('Write each chapter as PDF and Markdown', ['split', path, '--out', out]);

  await step('Parse, GraphQL', () => service.call(api.ParseDocumentDocument, { input: { file: unseen(book) } }));
  await step('Parse to blocks, REST', () => post('/upload?filename=book.pdf', unseen(book)));
  await step('Parse to Markdown, REST', () => parse(service, unseen(book)));
  await step('Parse a local file, REST', () => post('/parse-local/markdown', JSON.stringify({ file_path: path })));
  await command('Parse to Markdown', ['parse', path]);

  for (const [route, upload] of Object.entries(UPLOADS))
    await step(`Upload, ${route}`, () => upload(service, unseen(book)));
  await command('Ingest', ['ingest', library]);
  const { referenceId, runId } = await step('Ingest, GraphQL', () => ingest(service, unseen(book)));

  await step('Chapter tree, GraphQL', () => chapterTree(service, referenceId));
  const { chapters } = await step('Every chapter with its Markdown and chunks, GraphQL', () => service.read(runId));
  await step('Search, GraphQL', () => service.call(api.SearchDocument, { query: 'river farmers' }));
  await step('Change feed, GraphQL', () => service.call('{ events(first: 1000) { nodes { type data } } }'));
  const [previous, last] = chapters.slice(-2);
  await step("Download a chapter's PDF, REST", () => download(service, String(last.pdfUrl)));
  for (const name of ['chunks.jsonl', 'chapters.zip'])
    await step(`Export ${name}, REST`, () => download(service, `/references/${referenceId}/${name}`));
  await step('Merge two chapters, until ingested again, GraphQL', async () => {
    await service.call(api.MergeChaptersDocument, { chapters: [previous, last].map(seen) });
    await untilRun(service, runId);
  });
  await step('Delete, GraphQL', () => service.call(api.DeleteReferenceDocument, { id: referenceId }));

  await service.stop();
  const backup = join(out, 'backup.tar.gz');
  await command('Back up two ingested copies', ['backup', backup], service.storage);
  await command('Restore them', ['restore', backup], { FASCICLE_DATA_DIR: await scratchFolder(bench) });
  return timings;
}

export default async function* features(bench: Bench): AsyncGenerator<Figure> {
  const pages = Math.max(SMALL, bench.scaled(300));
  const small = await tour(bench, SMALL);
  for (const [what, timing] of await tour(bench, pages)) {
    const against = `${counted(SMALL, 'pages')}: ${spent(small.get(what) as Timing)}`;
    yield { what: `${what}: ${counted(pages, 'pages')}`, measured: spent(timing), against };
  }
}
