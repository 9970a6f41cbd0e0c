import { expect, test } from 'vitest';
import { chapter, contents, numbered, opening, TITLES } from '../../builders/book.ts';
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

test('headings in a font that maps to other letters are read from the page', async () => {
  const mapping = (letters: string) => (letters === ' ' ? ' ' : String.fromCharCode(0xe000 + letters.charCodeAt(0)));
  const pages = titles.flatMap((title, i) => chapter(opening([`Chapter ${i + 1}`, title], { mapping }), 3));
  expect(startsOf(await split(pages))).toEqual(titles.map((title, i) => `${i + 1} ${title} @${1 + 3 * i}`));
});
