import { languageOfPages } from '../../document/language/language-of-pages.ts';
import { createLexicon } from '../../document/language/lexicon.ts';
import type { Bookmark, Page } from '../../document/page.ts';
import { type OcrRequest, type PageSource, readAll } from '../../document/page-source.ts';
import { findFurniture } from '../../pdf/furniture/find-furniture.ts';
import { type Book, bookPage } from './book.ts';
import type { BookOptions } from './book-options.ts';
import { contentsRequests, headingRequests, probeRequests, titleRequests } from './ocr-needs.ts';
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

/** A book as its text layer has it. */
export const readBook = async (source: PageSource, options: BookOptions): Promise<Book> =>
  bookOf(await readAll(source), options);

export interface OcrSetting {
  readonly source: PageSource;
  readonly options: BookOptions;
  readonly bookmarks: readonly Bookmark[];
  /** The pages that can still change the split; all of them where null. */
  readonly openPages: ReadonlySet<number> | null;
}

/** The book with what splitting needs of the pages that have no text to trust. The same book, where it needs none. */
export async function withOcr(layer: Book, { source, options, bookmarks, openPages }: OcrSetting): Promise<Book> {
  const pages = layer.pages.map(({ page }) => page);
  let book = layer;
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
  const isOpen = ({ page }: OcrRequest): boolean => openPages?.has(page) ?? true;
  const moreContents = (): OcrRequest[] => (openPages ? [] : contentsRequests(book).filter(isNew));

  await recognise(headingRequests(book, bookmarks).filter(isOpen));
  await recognise([...probeRequests(book), ...titleRequests(book)]);
  // Each page of contents that is read may show that they go on to the next.
  for (let more = moreContents(); more.length > 0; more = moreContents()) await recognise(more);

  const unread = pages.filter((page) => {
    const request = asked.get(page.number);
    return request && hasFailed(page, request);
  });
  return asked.size === 0 ? layer : { ...book, unreadPages: unread.map(({ number }) => number) };
}
