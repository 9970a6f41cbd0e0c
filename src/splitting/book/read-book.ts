import { languageOfPages } from '../../document/language/language-of-pages.ts';
import { createLexicon } from '../../document/language/lexicon.ts';
import type { Bookmark, Page } from '../../document/page.ts';
import type { OcrRequest, PageSource } from '../../document/page-source.ts';
import { findFurniture } from '../../pdf/furniture/find-furniture.ts';
import { type Book, bookPage } from './book.ts';
import type { BookOptions } from './book-options.ts';
import { contentsRequests, headingRequests, probeRequests } from './ocr-needs.ts';
import { pagesAfterBreaks } from './page-breaks.ts';

/** A scan's few readable lines, such as a scanner's stamp, do not tell its language: this share of its pages must. */
const MIN_LAYER_SHARE = 0.25;

/** A skim leaves most lines unread on purpose, and has failed only where it found none. */
const hasFailed = ({ origin, lines }: Page, { skim, regions }: OcrRequest): boolean =>
  origin === 'none' && !regions && (!skim || lines.length === 0);

function bookOf(pages: readonly Page[], options: BookOptions): Book {
  const furniture = findFurniture(pages);
  const bookPages = pages.map((page) => bookPage(page, furniture, options.noisePhrases ?? []));
  return {
    pages: bookPages,
    afterBreaks: pagesAfterBreaks(bookPages, furniture.bodySize),
    furniture,
    unreadPages: [],
    lexicon: createLexicon(options),
    language: options.language ?? languageOfPages(pages),
  };
}

/** Reads a book's text layer, and by OCR what splitting needs of the pages that have none to trust. */
export async function readBook(
  source: PageSource,
  options: BookOptions,
  bookmarks: readonly Bookmark[],
): Promise<Book> {
  const pages = [...(await source.read(Array.from({ length: source.pageCount }, (_, i) => i + 1)))];
  let book = bookOf(pages, options);
  const hasLayer = pages.filter(({ origin }) => origin !== 'none').length > MIN_LAYER_SHARE * pages.length;
  const language = options.language ?? (hasLayer && book.language !== 'und' ? book.language : null);
  const asked = new Map<number, OcrRequest>();

  async function recognise(requests: readonly OcrRequest[]): Promise<void> {
    if (requests.length === 0) return;
    for (const request of requests) asked.set(request.page, request);
    for (const page of await source.recognise(requests, language)) pages[page.number - 1] = page;
    book = bookOf(pages, options);
  }
  const isNew = ({ page }: OcrRequest): boolean => !asked.has(page) || asked.get(page)?.skim === true;

  await recognise(headingRequests(book, bookmarks));
  await recognise(probeRequests(book));
  // Each page of contents that is read may show that they go on to the next.
  for (let more = contentsRequests(book).filter(isNew); more.length > 0; more = contentsRequests(book).filter(isNew))
    await recognise(more);

  const unread = pages.filter((page) => {
    const request = asked.get(page.number);
    return request && hasFailed(page, request);
  });
  return { ...book, unreadPages: unread.map(({ number }) => number) };
}
