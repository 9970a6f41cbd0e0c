import { FascicleError } from '../document/fascicle-error.ts';
import { type PageSpan, pagesIn } from '../document/span.ts';
import { unpackChapterText } from './chapter-text-parcel.ts';
import type { BookAnalysis, ChapterRequest, RenderedChapter } from './engine.ts';
import type { Job } from './job.ts';
import { sharedPages } from './packing/page-buffers.ts';
import type { Lanes } from './pool/lanes.ts';
import type { Splitter } from './tasks/split-pdf.ts';

/** The PDF is opened while the splitter loads. */
export async function splitPdf(job: Job, splitter: Splitter, lanes: Lanes): Promise<BookAnalysis> {
  const [{ split, notes }] = await Promise.all([
    lanes.files.run('splitPdf', splitter, { ...job.limits('Splitting the book'), host: job }),
    job.describePdf(),
  ]);
  job.reading.notes = notes;
  return { split, reading: await job.reading.pack(), usage: job.usage };
}

export async function renderPdfChapter(
  job: Job,
  request: ChapterRequest,
  span: PageSpan,
  lanes: Lanes,
): Promise<RenderedChapter> {
  const { pageStart, pageEnd } = span;
  const pageCount = await job.pageCount();
  if (pageStart < 1 || pageEnd < pageStart || pageEnd > pageCount) {
    throw new FascicleError('BAD_USER_INPUT', `The book has no pages ${pageStart} to ${pageEnd}: it has ${pageCount}.`);
  }
  const pages = await job.wholePages(pagesIn([span]), request.language === 'und' ? null : request.language);
  const input = { file: job.file, request, span, pages: sharedPages(pages), notes: new Uint8Array(job.reading.notes) };
  const limits = job.limits('Writing the chapter', pages.length);
  const { text, ...chapter } = await lanes.pages.run('renderPdfChapter', input, limits);
  return { ...chapter, ...(await unpackChapterText(text)), usage: job.usage };
}
