import { languageOfPages } from '../../document/language/language-of-pages.ts';
import { createLexicon } from '../../document/language/lexicon.ts';
import type { Bookmark, Page } from '../../document/page.ts';
import type { OcrRequest, PageSource } from '../../document/page-source.ts';
import { findFurniture } from '../../pdf/furniture/find-furniture.ts';
import { type Book, bookPage, pagesAfterBreaks } from './book.ts';
import type { BookOptions } from './book-options.ts';
import { contentsRequests, headingRequests } from './ocr-needs.ts';

function bookOf(pages: readonly Page[], options: BookOptions): Book {
  const furniture = findFurniture(pages);
  const bookPages = pages.map((page) => bookPage(page, furniture, options.noisePhrases ?? []));
  return {
    pages: bookPages,
    afterBreaks: pagesAfterBreaks(bookPages, furniture.bodySize),
    furniture,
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
  // A scan's few readable lines, such as a scanner's stamp, do not tell its language.
  const isLegible = pages.filter(({ origin }) => origin !== 'none').length > pages.length / 4;
  const language = options.language ?? (isLegible && book.language !== 'und' ? book.language : null);
  const asked = new Set<number>();
  let requests: OcrRequest[] = headingRequests(book, bookmarks);
  do {
    for (const page of requests.length > 0 ? await source.recognise(requests, language) : [])
      pages[page.number - 1] = page;
    if (requests.length > 0) book = bookOf(pages, options);
    requests = contentsRequests(book).filter(({ page }) => !asked.has(page));
    for (const { page } of requests) asked.add(page);
  } while (requests.length > 0);
  return book;
}
