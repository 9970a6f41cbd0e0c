import { FascicleError } from '../document/fascicle-error.ts';
import type { PageBuffer } from '../document/page-buffer/format.ts';
import type { PageSpan } from '../document/span.ts';
import { bookFormatOf } from './book-format.ts';
import type { Extraction, ExtractionRequest, PageTexts } from './engine.ts';
import type { Job } from './job.ts';
import { sharedPages } from './packing/page-buffers.ts';
import type { Lanes } from './pool/lanes.ts';

function requirePdf({ file }: Job): void {
  try {
    if (bookFormatOf(file).plugin.id === 'pdf') return;
  } catch (error) {
    if (!(error instanceof FascicleError) || error.code !== 'UNSUPPORTED_FORMAT') throw error;
  }
  throw new FascicleError('UNSUPPORTED_FORMAT', 'Values are extracted from PDFs only. Save the file as a PDF.');
}

/** The pages that the spans touch, in order and each once, after OCR where they need it. */
async function pagesOf(job: Job, spans: readonly PageSpan[] | undefined): Promise<PageBuffer[]> {
  requirePdf(job);
  const pageCount = await job.pageCount();
  const outside = spans?.find(({ pageStart, pageEnd }) => pageStart < 1 || pageEnd < pageStart || pageEnd > pageCount);
  if (outside) {
    const message = `The PDF has no pages ${outside.pageStart} to ${outside.pageEnd}: it has ${pageCount}.`;
    throw new FascicleError('BAD_USER_INPUT', message);
  }
  const numbers = Array.from({ length: pageCount }, (_, i) => i + 1).filter(
    (page) => spans?.some(({ pageStart, pageEnd }) => pageStart <= page && page <= pageEnd) ?? true,
  );
  return job.wholePages(numbers, null);
}

export async function extractTables(job: Job, request: ExtractionRequest, lanes: Lanes): Promise<Extraction> {
  const pages = await pagesOf(job, request.spans);
  const input = { ...request, pages: sharedPages(pages) };
  return {
    ...(await lanes.pages.run('extractPages', input, job.limits('Extracting', pages.length))),
    usage: job.usage,
  };
}

export async function readTexts(job: Job, spans: readonly PageSpan[] | undefined, lanes: Lanes): Promise<PageTexts> {
  const packed = await pagesOf(job, spans);
  const limits = job.limits('Reading the text', packed.length);
  const pages = await lanes.pages.run('textsOfPages', { spans, pages: sharedPages(packed) }, limits);
  return {
    pages,
    usage: job.usage,
    // Packing copies every page of the file, and routing, which asks once for each section, has no use for it.
    packReading: () => job.reading.pack(),
  };
}
