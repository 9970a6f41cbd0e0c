import { languageOfPages } from '../../document/language/language-of-pages.ts';
import { createLexicon } from '../../document/language/lexicon.ts';
import type { PageSource } from '../../document/page-source.ts';
import { findFurniture } from '../../pdf/furniture/find-furniture.ts';
import { type Book, bookPage } from './book.ts';
import type { BookOptions } from './book-options.ts';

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
