import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type * as PdfLib from '@cantoo/pdf-lib';

// The process in which the peers run, as a user of theirs would call them. Its argument is the peers' folder.

const requirePeer = createRequire(`${process.argv[2]}/`);

const JOBS = {
  async liteParse(path: string): Promise<void> {
    const { LiteParse } = requirePeer('@llamaindex/liteparse');
    await new LiteParse({ ocrEnabled: false, quiet: true, outputFormat: 'markdown', maxPages: 10_000 }).parse(path);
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
    if (!value.trim()) throw new Error('It found no text.');
  },
};

export type PeerJobs = typeof JOBS;

process.on('message', ([job, ...input]: [keyof PeerJobs, ...unknown[]]) =>
  Reflect.apply(JOBS[job], JOBS, input).then(
    () => process.send?.({}),
    (error: Error) => process.send?.({ error: error.message }),
  ),
);
