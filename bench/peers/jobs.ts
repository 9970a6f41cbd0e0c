import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type * as PdfLib from '@cantoo/pdf-lib';
import { ensureRead } from '../harness/case.ts';

// The process in which the peers run, as a user of theirs would call them. Its argument is the peers' folder.
// Answers are checked here, so that sending them back is not counted in the peers' time.

const requirePeer = createRequire(`${process.argv[2]}/`);

const JOBS = {
  async liteParse(path: string, lastWords?: string): Promise<void> {
    const { LiteParse } = requirePeer('@llamaindex/liteparse');
    const parser = new LiteParse({ ocrEnabled: false, quiet: true, outputFormat: 'markdown', maxPages: 10_000 });
    ensureRead(path, (await parser.parse(path)).text, lastWords);
  },

  /** Writes each chapter in turn to `out`. */
  async pdfLib(path: string, firstPages: readonly number[], out: string): Promise<void> {
    const { PDFDocument }: typeof PdfLib = requirePeer('@cantoo/pdf-lib');
    const book = await PDFDocument.load(await readFile(path), { password: '', parseSpeed: Infinity });
    const indices = book.getPageIndices();
    for (const [i, first] of firstPages.entries()) {
      const chapter = await PDFDocument.create();
      const pages = await chapter.copyPages(book, indices.slice(first - 1, (firstPages[i + 1] ?? Infinity) - 1));
      for (const page of pages) chapter.addPage(page);
      await writeFile(out, await chapter.save({ objectsPerTick: Infinity, useObjectStreams: false }));
    }
  },

  async officeParser(path: string): Promise<void> {
    const { value } = await requirePeer('officeparser').OfficeConverter.convert(path, 'md');
    ensureRead(path, value);
  },
};

export type PeerJobs = typeof JOBS;

process.on('message', ([job, ...input]: [keyof PeerJobs, ...unknown[]]) =>
  Reflect.apply(JOBS[job], JOBS, input).then(
    () => process.send?.({}),
    (error: Error) => process.send?.({ error: error.message }),
  ),
);
