import { availableParallelism, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { z } from 'zod';
import { type Case, type Options, runCase } from './harness/case.ts';
import { duration, rounded, TABLE_HEAD, tableRow } from './harness/figure.ts';

/** Each is a file in cases/. */
const CASES = {
  peers: 'preview, parse and ingest beside LiteParse and pdf-lib, a book at a time and as a batch',
  cold: "commands from a cold start, and split beside LiteParse's",
  office: 'each office format, small and 10 MB, beside officeparser',
  'long-book': 'a book of 5,000 pages against one of 500',
  packets: 'a packet of 1,000 pages against one of 100',
  rows: '100,000 rows against 10,000',
  memory: 'peak memory to preview, parse and ingest a 100 MB book, and to ingest four at once',
  passes: 'resident memory after each of three passes over the same books in one process',
  library: 'the chapter tree, the review queue and search with 1,000 books against 10',
  busy: 'a chapter tree while every core ingests',
  fairness: 'the sample book while another project ingests books, OCRs scans or previews them',
  stalls: "the longest hold on the API's thread while large books are ingested",
  'hard-requests': "the longest hold on the API's thread under hard requests, and clients that read nothing",
  pause: 'books that are being read when the process is stopped for 35 s',
  subscribers: '500 subscribers on a run, and one that reads nothing',
  scrolling: 'the console, in Chromium, with a book of 1,000 pages',
  ocr: 'a scanned book, beside tesseract',
  workers: 'two worker processes against one',
  features: 'every feature through each interface, on a small book and a large one',
};

const NAMES = Object.keys(CASES);

const HELP = `
Cases:
${Object.entries(CASES)
  .map(([name, summary]) => `  ${name.padEnd(15)}${summary}`)
  .join('\n')}

The peers are no dependencies. Install them anywhere, and name that folder:
  npm install --prefix /tmp/peers @llamaindex/liteparse @cantoo/pdf-lib officeparser@7
OCR is set beside tesseract if that is on the PATH. The PostgreSQL rows make and drop databases of their own on the
server at DATABASE_URL, or on the one that .ci/with-servers starts. Memory and CPU time are read from Linux's /proc.`;

async function report(picked: readonly string[], options: Options): Promise<void> {
  // The tests' helpers read this as they load, which is why the cases are imported late.
  if (process.env.DATABASE_URL) process.env.TEST_DATABASE_URL ??= process.env.DATABASE_URL;

  const machine = `${availableParallelism()} ${process.arch} cores, ${rounded(totalmem() / 2 ** 30)} GiB`;
  console.log(`Node ${process.versions.node}, ${machine}, scale ${options.scale}\n\n${TABLE_HEAD}`);
  for (const name of picked.length > 0 ? picked : NAMES) {
    const began = performance.now();
    const { default: run }: { default: Case } = await import(`./cases/${name}.ts`);
    try {
      for await (const figure of runCase(run, options)) console.log(tableRow(figure));
    } catch (error) {
      console.log(tableRow({ what: name, result: `failed: ${error}` }));
      console.error(error);
      process.exitCode = 1;
    }
    console.error(`${name} took ${duration(performance.now() - began)}`);
  }
}

/** npm runs a script in the package's folder, wherever it was called. */
const folder = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
const factor = (text: string): number => z.coerce.number().positive().parse(text);

await new Command('npm run bench --')
  .description('Time Fascicle, and print each figure beside its target as a Markdown table.')
  .addArgument(new Argument('[cases...]', 'all by default').choices(NAMES))
  .option('--files <folder>', 'real PDFs with a text layer for `peers`, and real documents for `office`', folder)
  .option('--peers <folder>', 'where the peers are installed', folder)
  .option('--formats <extensions...>', 'only these office formats')
  .option('--scale <factor>', 'multiplies the sizes of the inputs; the targets are meant for 1', factor, 1)
  .addHelpText('after', HELP)
  .action(report)
  .parseAsync();
