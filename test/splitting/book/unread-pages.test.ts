import { expect, test } from 'vitest';
import { openPdf } from '../../../src/pdf/pdfium/pdf-file.ts';
import { readPage } from '../../../src/pdf/read/read-page.ts';
import { splitBook } from '../../../src/splitting/book/split-book.ts';
import { chapter, opening, TITLES, titlePage } from '../../builders/book.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { flaggedOf, outlineOf } from '../../support/split.ts';

test('a page that cannot be read flags its chapter, unless the numbering leaves no room for a start there', async () => {
  const pages = TITLES.flatMap((title, i) => chapter(opening([`Chapter ${i + 1}`, title])));
  const file = await openPdf(await buildPdf({ pages }));
  const pageAt = (number) => ({
    ...readPage(file, number),
    ...([3, 19].includes(number) && { textLayer: 'missing', origin: 'none', lines: [] }),
  });
  const source = {
    pageCount: pages.length,
    read: async (numbers) => numbers.map(pageAt),
    recognise: async (requests) => requests.map(({ page }) => pageAt(page)),
  };
  const { split } = await splitBook({ source, bookmarks: [], title: null }, {});
  expect(split.unreadPages).toEqual([3, 19]);
  expect(flaggedOf(split).map(({ reasons }) => reasons.at(-1))).toEqual([
    'page 19 could not be read, and another chapter may start there',
  ]);
});

test('a book whose bookmarks are all borne out gets OCR before its chapters only, and none on its cover', async () => {
  const chapters = TITLES.map((title, i) => chapter(opening([`Chapter ${i + 1}`, title]), 8));
  const pages = [titlePage('Cover'), ...chapter(opening('Preface')), ...chapters.flat()];
  const bookmarks = TITLES.map((title, i) => ({ title, destination: { page: 6 + 8 * i, y: null }, children: [] }));
  const pictures = [1, 9, 13];
  const marked = pictures.map((page) => ({ title: 'Plate', destination: { page, y: null }, children: [] }));
  const file = await openPdf(await buildPdf({ pages }));
  const pageAt = (number) => ({
    ...readPage(file, number),
    ...(pictures.includes(number) && { textLayer: 'missing', origin: 'none', lines: [] }),
  });
  const recognised = [];
  const source = {
    pageCount: pages.length,
    read: async (numbers) => numbers.map(pageAt),
    recognise: async (requests) => requests.map(({ page }) => recognised.push(page) && pageAt(page)),
  };
  const outline = bookmarks.with(0, { ...bookmarks[0], children: marked });
  const { split } = await splitBook({ source, bookmarks: outline, title: null }, {});
  expect(outlineOf(split)).toContain('CHAPTER 6-13');
  expect(recognised).toEqual([13]);
});
