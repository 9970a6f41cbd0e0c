import { readFile, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { encodePng } from '../../src/pdf/figures/png.ts';
import type { Language } from '../../test/builders/book.ts';
import { withPdf } from '../../test/builders/read-pdf.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { COMMANDS, run, scratchFolder } from '../harness/commands.ts';
import { atLeast, type Figure, rounded, spent, times } from '../harness/figure.ts';
import { fileAt, parse, unseen } from '../harness/jobs.ts';
import { startService } from '../harness/service.ts';
import { type Timing, time } from '../harness/timing.ts';
import { DPI, scannedBook } from '../inputs/scanned-book.ts';

const MODELS = { en: 'eng', fr: 'fra', ar: 'ara' };
/** The title and the contents, which have little text. */
const FRONT_PAGES = 2;
const BUSY_SHARE = 0.85;

/** At its best: told the language, given the pictures ready, and with a process of one thread on each core. */
async function tesseract(bench: Bench, scan: string, language: Language): Promise<Timing | null> {
  const installed = await run('tesseract', ['--list-langs']).catch(() => '');
  if (!installed.includes(MODELS[language])) return null;
  const folder = await scratchFolder(bench);
  const pictures = await withPdf(await readFile(scan), (file) =>
    Array.from({ length: file.pageCount }, (_, i) => encodePng(file.render(i + 1, { scale: DPI / 72, grey: true }))),
  );
  const paths = pictures.map((_, i) => join(folder, `${i}.png`));
  await Promise.all(paths.map((path, i) => writeFile(path, pictures[i])));
  const recognise = (path: string): Promise<string> =>
    run('tesseract', [path, '-', '-l', MODELS[language], '--dpi', String(DPI)], { OMP_THREAD_LIMIT: '1' });
  return time(COMMANDS, () => pLimit(availableParallelism()).map(paths, recognise));
}

export default async function* ocr(bench: Bench): AsyncGenerator<Figure> {
  const service = await startService(bench);
  const pages = FRONT_PAGES + bench.scaled(10);
  for (const language of ['en', 'ar'] as const) {
    const scan = await scannedBook(pages, language);
    const file = await fileAt(scan);
    // One short scan first, to load the language's model.
    await parse(service, await fileAt(await scannedBook(FRONT_PAGES + 2, language)));
    const ours = await time(service, async () =>
      ensure(
        (await parse(service, unseen(file))).length > 1000 * (pages - FRONT_PAGES),
        'Little of the scan was read.',
      ),
    );
    const what = `OCR of ${pages} scanned pages (${language}), REST`;
    const busy = atLeast(BUSY_SHARE * availableParallelism(), ours.cpuMs / ours.ms, rounded);
    yield { what: `${what}: cores kept busy`, measured: spent(ours), ...busy };

    const theirs = await tesseract(bench, scan, language);
    yield theirs
      ? { what, measured: spent(ours), against: `tesseract: ${spent(theirs)}`, figure: times(theirs.ms / ours.ms) }
      : { what, measured: spent(ours), result: `not judged: no tesseract with ${MODELS[language]} on the PATH` };
  }
}
