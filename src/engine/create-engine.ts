import { FascicleError } from '../document/fascicle-error.ts';
import { toSharedBytes } from '../document/shared-bytes.ts';
import { identify } from '../parsers/gateway.ts';
import { bookFormatOf } from './book-format.ts';
import { unpackChapterText } from './chapter-text-parcel.ts';
import type { Engine, SourceFile, TaskControl } from './engine.ts';
import { DEFAULT_ENGINE_OPTIONS, type EngineOptions } from './engine-options.ts';
import { extractTables, readTexts } from './extraction.ts';
import { Job } from './job.ts';
import { sharedPages } from './packing/page-buffers.ts';
import { renderPdfChapter, splitPdf } from './pdf-book.ts';
import { createLanes } from './pool/lanes.ts';
import { Reading } from './reading.ts';

const NO_USAGE = { pagesRead: 0, pagesOcred: 0 };

const isPdf = (file: SourceFile): boolean => bookFormatOf(file).plugin.id === 'pdf';

/** No thread starts until there is work for it. */
export function createEngine(overrides: Partial<EngineOptions> = {}): Engine {
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  const options = { ...DEFAULT_ENGINE_OPTIONS, ...Object.fromEntries(given) };
  const lanes = createLanes(options);

  function startJob(source: SourceFile, control: TaskControl = {}, reading?: Uint8Array): Job {
    const { id, owner, name, bytes, contentType, charset, password, includeHidden } = source;
    const file = { id, owner, name, bytes: toSharedBytes(bytes), contentType, charset, password, includeHidden };
    return new Job(file, new Reading(reading), lanes, options, control);
  }

  return {
    async inspect(source) {
      const { plugin, contentType } = bookFormatOf(source);
      const job = startJob(source);
      if (plugin.id !== 'pdf') {
        const facts = await lanes.files.run('inspectDocument', { file: job.file }, job.limits('Reading the file'));
        return { contentType, pageCount: null, ...facts };
      }
      const { pageCount, metadata, tookPassword } = await job.describePdf();
      const limits = job.limits('Unlocking the PDF', pageCount);
      const unlocked = tookPassword ? await lanes.pages.run('unlockPdf', { file: job.file }, limits) : null;
      return { contentType, pageCount, title: metadata.title, unlocked };
    },

    async analyseBook(source, bookOptions, control) {
      if (isPdf(source)) {
        return splitPdf(startJob(source, control, control?.reading), { kind: 'book', options: bookOptions }, lanes);
      }
      const job = startJob(source, control);
      const input = { file: job.file, options: bookOptions };
      return { ...(await lanes.files.run('splitDocument', input, job.limits('Splitting the book'))), usage: NO_USAGE };
    },

    async splitFixed(source, fixedOptions, control) {
      if (!isPdf(source)) {
        throw new FascicleError(
          'UNSUPPORTED_FORMAT',
          'Only a PDF has pages to count. Split this book at its headings.',
        );
      }
      return splitPdf(startJob(source, control, control?.reading), { kind: 'fixed', options: fixedOptions }, lanes);
    },

    async analysePacket(source, packetOptions, control) {
      if (!isPdf(source)) throw new FascicleError('UNSUPPORTED_FORMAT', 'A packet is a PDF. Convert this file to one.');
      const job = startJob(source, control, control?.reading);
      const limits = job.limits('Splitting the packet', (await job.describePdf()).pageCount);
      const split = await lanes.files.run('splitPdfPacket', packetOptions, { ...limits, host: job });
      return { split, reading: await job.reading.pack(), usage: job.usage };
    },

    async cutPages(source, request, control) {
      const job = startJob(source, control);
      const limits = job.limits('Cutting the pages', request.pages.length);
      return lanes.pages.run('cutPdfPages', { file: job.file, request }, limits);
    },

    async renderChapter(source, reading, request, control) {
      const { span } = request;
      if (span.kind === 'pages') return renderPdfChapter(startJob(source, control, reading), request, span, lanes);
      const job = startJob(source, control);
      const input = { file: job.file, reading, request, span };
      const { text, assets } = await lanes.files.run('renderDocumentChapter', input, job.limits('Writing the chapter'));
      return { ...(await unpackChapterText(text)), assets, pdf: null, unreadPages: [], usage: NO_USAGE };
    },

    searchTerms: (owner, request, control) =>
      lanes.pages.run('searchTerms', request, {
        step: 'Indexing the chapter',
        timeoutMs: options.taskTimeoutMs,
        owner,
        signal: control?.signal,
      }),

    extract: async (source, request, control) =>
      extractTables(startJob(source, control, control?.reading), request, lanes),

    readTexts: async (source, spans, control) => readTexts(startJob(source, control, control?.reading), spans, lanes),

    async pageHeights(source, numbers) {
      const job = startJob(source);
      const pages = sharedPages(await job.rawLayers(numbers));
      return lanes.pages.run('heightsOfPages', { pages }, job.limits('Measuring the pages', numbers.length));
    },

    async parse(source, forms, control) {
      const { plugin, contentType } = identify(source);
      const job = startJob(source, control);
      const [parsed] = await Promise.all([
        lanes.files.run('parse', { file: job.file, forms }, { ...job.limits('Parsing the file'), host: job }),
        // On a cold start, PDFium loads while the parser does.
        plugin.id === 'pdf' && job.describePdf(),
      ]);
      return { ...parsed, contentType };
    },

    async close() {
      await Promise.all([lanes.files, lanes.ocr, lanes.pages].map((lane) => lane.close()));
    },
  };
}
