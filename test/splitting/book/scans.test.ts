import { expect, test } from 'vitest';
import { recognisePage } from '../../../src/pdf/ocr/recognise-page.ts';
import { openPdf } from '../../../src/pdf/pdfium/pdf-file.ts';
import { readPage } from '../../../src/pdf/read/read-page.ts';
import { splitBook } from '../../../src/splitting/book/split-book.ts';
import { chapter, contents, numbered, opening, prose, TITLES, textPage } from '../../builders/book.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { scanOf } from '../../builders/scan.ts';
import { chaptersOf, startsOf, useSplitter } from '../../support/split.ts';

const { analyse, split } = useSplitter();
const titles = TITLES.slice(0, 4);

test('a scan is split by its headings and contents, which are all that is read of it', async () => {
  const list = contents(
    'Contents',
    titles.map((title, i) => [title, 2 + 2 * i]),
  );
  const pages = numbered([list, ...titles.flatMap((title, i) => chapter(opening([`Chapter ${i + 1}`, title]), 2))]);
  const { split: result } = await analyse(await scanOf(await buildPdf({ pages })));
  expect(startsOf(result)).toEqual(titles.map((title, i) => `${i + 1} ${title} @${2 + 2 * i}`));
  expect(chaptersOf(result).map(({ statedPage }) => statedPage)).toEqual(['2', '4', '6', '8']);
  expect(result).toMatchObject({ language: 'en', method: 'TOC', unreadPages: [] });
});

test('the title under "I learn to:" is read in a scan, in any type and whatever stands before the marker', async () => {
  const pages = TITLES.flatMap((title, i) => {
    const texts = [
      { text: 'Geography', y: 40, size: 9 },
      { text: `${i === 1 ? 'HE ' : ''}Lesson ${i + 1}: I learn to:`, y: 130, size: 22, bold: true },
      { text: title, y: 160, ...[{}, {}, { size: 15, bold: true }, { size: 22, bold: true }][i] },
      ...prose(8, 250),
    ];
    return chapter({ texts }, 2);
  });
  const { split: result } = await analyse(await scanOf(await buildPdf({ pages })));
  expect(startsOf(result)).toEqual(TITLES.map((title, i) => `${i + 1} ${title} @${1 + 2 * i}`));
});

test('headings in a font that maps to other letters are read from the page', async () => {
  const mapping = (letters: string) => (letters === ' ' ? ' ' : String.fromCharCode(0xe000 + letters.charCodeAt(0)));
  const pages = titles.flatMap((title, i) => chapter(opening([`Chapter ${i + 1}`, title], { mapping }), 3));
  expect(startsOf(await split(pages))).toEqual(titles.map((title, i) => `${i + 1} ${title} @${1 + 3 * i}`));
});

test('the pages of a bookmarked scan that splitting does not need are not reported as unread', async () => {
  const book = TITLES.flatMap((title, i) => chapter(opening([`Chapter ${i + 1}`, title]), 2));
  const file = await openPdf(await scanOf(await buildPdf({ pages: book })));
  const source = {
    pageCount: book.length,
    read: async (pages) => pages.map((page) => readPage(file, page)),
    recognise: (requests) => Promise.all(requests.map((request) => recognisePage(file, request, 'en'))),
  };
  const bookmarks = TITLES.map((title, i) => ({ title, destination: { page: 1 + 2 * i, y: null }, children: [] }));
  const { split: result } = await splitBook({ source, bookmarks, title: null }, {});
  expect(result).toMatchObject({ status: 'SUCCESS', unreadPages: [] });
});

test('a scan of plain text is kept whole, and has not failed', async () => {
  const { split: result } = await analyse(await scanOf(await buildPdf({ pages: [textPage(), textPage()] })));
  expect(result).toMatchObject({ status: 'INFERRED', unreadPages: [] });
});

/** Rows of ink in a script that no model reads. */
const scribbles = () => ({
  texts: Array.from({ length: 12 }, (_, row) => ({ text: '¤¬¦¤§ ¬¤¦¶ ¤¤¬¦¤ ¦¬¶¤ '.repeat(3), y: 110 + 20 * row })),
});

test('a scan of which no word can be read has failed, though one of its pages is blank', async () => {
  const { split: result } = await analyse(await scanOf(await buildPdf({ pages: [scribbles(), scribbles(), {}] })), {
    language: 'en',
  });
  expect(result.status).toBe('FAILED');
  expect(result.unreadPages).toEqual(expect.arrayContaining([1, 2]));
});

test('a French book whose whole text layer is garbled is read from its pages', async () => {
  const mapping = (letters: string) => String.fromCharCode(0xe000 + letters.charCodeAt(0));
  const names = ['Les grands fleuves', 'Le vent du nord', 'La vie des ports'];
  const pages = names
    .flatMap((title, i) => chapter(opening([`Chapitre ${i + 1}`, title], {}, 'fr'), 2, 'fr'))
    .map((page) => ({ texts: page.texts.map((text) => ({ ...text, mapping })) }));
  expect(startsOf(await split(pages))).toEqual(names.map((title, i) => `${i + 1} ${title} @${1 + 2 * i}`));
});
