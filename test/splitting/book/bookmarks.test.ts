import { expect, test } from 'vitest';
import { chapter, opening, TITLES, textPage, titlePage } from '../../builders/book.ts';
import { chaptersOf, firstPagesOf, startsOf, useSplitter } from '../../support/split.ts';

const { split } = useSplitter();

const STARTS = [1, 5, 9, 13, 17];
const plain = () =>
  TITLES.flatMap((title) => [opening(title), textPage(), opening(`More on ${title}`, { size: 15 }), textPage()]);
const marked = () => TITLES.flatMap((title, i) => chapter(opening([`Chapter ${i + 1}`, title])));
const marks = TITLES.map((title, i) => ({ title, target: { page: STARTS[i] } }));
const inner = TITLES.map((title, i) => ({ title: `More on ${title}`, target: { page: STARTS[i] + 2 } }));

test('bookmarks that the pages bear out give the chapters, and one on page 1 makes no empty entry', async () => {
  const result = await split({
    pages: plain(),
    bookmarks: marks.map((mark, i) => ({ ...mark, children: [inner[i]] })),
  });
  expect(result.chapters.map(({ span }) => span.pageStart)).toEqual(STARTS);
  expect(result).toMatchObject({ method: 'OUTLINE', confidence: 1 });
  expect(result.chapters[0].subheadings).toEqual([{ title: 'More on Rivers of the world', page: 3, depth: 1 }]);
});

test('flat bookmarks are sorted into chapters and sections by how their headings look', async () => {
  const result = await split({ pages: plain(), bookmarks: marks.flatMap((mark, i) => [mark, inner[i]]) });
  expect(firstPagesOf(result)).toEqual(STARTS);
});

test('partial bookmarks, and one that leads nowhere, are filled in from the pages', async () => {
  const result = await split({
    pages: marked(),
    bookmarks: [marks[0], { ...marks[1], target: { missingName: 'gone' } }, marks[4]],
  });
  expect(firstPagesOf(result)).toEqual(STARTS);
  expect(chaptersOf(result).map(({ method }) => method)).toEqual([
    'OUTLINE',
    'OUTLINE',
    'HEADER_SCAN',
    'HEADER_SCAN',
    'OUTLINE',
  ]);
});

test('bookmarks that are sentences of the text do not cut the book', async () => {
  const bookmarks = [2, 3, 7, 8, 14].map((page) => ({
    title: `as we saw on page ${page} the rain is late`,
    target: { page },
  }));
  expect(firstPagesOf(await split({ pages: marked(), bookmarks }))).toEqual(STARTS);
});

test('untitled bookmarks take their titles from the pages', async () => {
  const result = await split({
    pages: marked(),
    bookmarks: marks.map((mark, i) => ({ ...mark, title: `Chapter ${i + 1}` })),
  });
  expect(chaptersOf(result).map(({ title }) => title)).toEqual(TITLES);
});

test('bookmarks that go through the book twice give each chapter once, in the language of the book', async () => {
  const arabic = ['الأنهار', 'الرياح', 'الجبال', 'السواحل', 'الأسواق'].map((title, i) => ({ ...marks[i], title }));
  const result = await split({ pages: plain(), bookmarks: [...arabic, ...marks] });
  expect(startsOf(result)).toEqual(TITLES.map((title, i) => `- ${title} @${STARTS[i]}`));
});

test('bookmarked parts become the units of the chapters under them', async () => {
  const pages = [titlePage('Nature'), ...plain().slice(0, 12), titlePage('People'), ...plain().slice(12)];
  const under = (from: number, to: number, shift: number) =>
    marks.slice(from, to).map(({ title, target }) => ({ title, target: { page: target.page + shift } }));
  const bookmarks = [
    { title: 'Nature', target: { page: 2 }, children: under(0, 3, 2) },
    { title: 'People', target: { page: 15 }, children: under(3, 5, 3) },
  ];
  const result = await split({ pages: [titlePage('Geography'), ...pages], bookmarks });
  expect(chaptersOf(result).map(({ parent }) => result.chapters[parent].title)).toEqual([
    'Nature',
    'Nature',
    'Nature',
    'People',
    'People',
  ]);
});
