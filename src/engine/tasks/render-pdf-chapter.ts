import type { Page } from '../../document/page.ts';
import type { PageBuffer } from '../../document/page-buffer/format.ts';
import type { PageSpan } from '../../document/span.ts';
import { chapterBookmarks } from '../../pdf/cut/chapter-bookmarks.ts';
import { cutPdf } from '../../pdf/cut/cut-pdf.ts';
import { extractFigures } from '../../pdf/figures/extract-figures.ts';
import { findFurniture } from '../../pdf/furniture/find-furniture.ts';
import { printedPageOf } from '../../pdf/furniture/folios.ts';
import { withChapterLevels } from '../../pdf/layout/chapter-levels.ts';
import { findHeadingScale } from '../../pdf/layout/heading-scale.ts';
import { layOut } from '../../pdf/layout/lay-out.ts';
import type { PdfFile } from '../../pdf/pdfium/pdf-file.ts';
import type { ChapterText } from '../chapter-text-parcel.ts';
import type { ChapterRequest, RenderedChapter, SourceFile } from '../engine.ts';
import { unpackJson } from '../packing/bundle.ts';
import { viewPages } from '../packing/page-buffers.ts';
import { handOver } from '../pool/hand-over.ts';
import type { BookNotes } from './book-notes.ts';
import { chapterText } from './chapter-text.ts';
import { withPdf } from './open-files.ts';
import { unreadAmong } from './unread-page.ts';

interface ChapterInput {
  readonly file: SourceFile;
  readonly request: ChapterRequest;
  readonly span: PageSpan;
  /** The span's pages. */
  readonly pages: readonly PageBuffer[];
  /** Empty where the book has not been analysed. */
  readonly notes: Uint8Array;
}

export function renderPdfChapter(
  input: ChapterInput,
): Promise<{ text: Uint8Array } & Omit<RenderedChapter, keyof ChapterText | 'usage'>> {
  const { file, request, span } = input;
  const { title, language, subheadings, noisePhrases } = request;
  return withPdf(file, async (pdf) => {
    const pages = viewPages(input.pages);
    const { furniture, headings, bookmarks } =
      input.notes.length > 0 ? unpackJson<BookNotes>(input.notes) : notesFrom(pages, pdf);
    const printed = (page: number): string | null => printedPageOf(furniture, page);
    const laidOut = withChapterLevels(layOut(pages, { furniture, headings, noisePhrases, span }), title);
    const { blocks, figures } = extractFigures(pdf, pages, laidOut);
    const cut = await cutPdf(pdf, file.bytes, {
      title,
      language,
      pages: pages.map(({ number, label }) => ({ number, label: label ?? printed(number) ?? String(number) })),
      bookmarks: chapterBookmarks({ title, span, subheadings }, bookmarks),
    });
    for (const bytes of [cut, ...figures.map((figure) => figure.bytes)]) handOver(bytes);
    return {
      pdf: cut,
      text: chapterText(blocks, request, printed),
      assets: figures,
      unreadPages: unreadAmong(pages),
    };
  });
}

const notesFrom = (pages: readonly Page[], pdf: PdfFile): BookNotes => ({
  furniture: findFurniture(pages),
  headings: findHeadingScale(pages),
  bookmarks: pdf.bookmarks(),
});
