import { detectLanguage } from '../../document/language/detect-language.ts';
import { createLexicon } from '../../document/language/lexicon.ts';
import type { Page } from '../../document/page.ts';
import type { PageSource } from '../../document/page-source.ts';
import { findFurniture } from '../../pdf/furniture/find-furniture.ts';
import { type Book, bookPage } from './book.ts';
import type { BookOptions } from './book-options.ts';

const LANGUAGE_SAMPLE_PAGES = 20;

/** The language of a sample of pages from all through the book. */
export function languageOfPages(pages: readonly Page[]): string {
  const stride = Math.ceil(pages.length / LANGUAGE_SAMPLE_PAGES);
  const lines = pages.filter((_, i) => i % stride === 0).flatMap((page) => page.lines.filter((line) => !line.garbled));
  return detectLanguage(lines.map((line) => line.text).join(' '));
}

export async function readBook(source: PageSource, options: BookOptions): Promise<Book> {
  const pages = await source.read(Array.from({ length: source.pageCount }, (_, i) => i + 1));
  const furniture = findFurniture(pages);
  return {
    pages: pages.map((page) => bookPage(page, furniture, options.noisePhrases ?? [])),
    furniture,
    lexicon: createLexicon(options),
    language: options.language ?? languageOfPages(pages),
  };
}
