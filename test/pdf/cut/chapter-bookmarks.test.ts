import { expect, test } from 'vitest';
import { chapterBookmarks } from '../../../src/pdf/cut/chapter-bookmarks.ts';

const mark = (title: string, page: number, y: number | null = null, children = []) => ({
  title,
  destination: { page, y },
  children,
});
const pages = (pageStart: number, pageEnd: number, yStart = null, yEnd = null) => ({
  kind: 'pages' as const,
  pageStart,
  pageEnd,
  yStart,
  yEnd,
});

test("the book's own bookmarks inside a chapter go under its title", () => {
  const book = [mark('Part I', 1, null, [mark('1 Rain', 2), mark('2 Rivers', 5, null, [mark('Deltas', 6)])])];
  expect(chapterBookmarks({ title: 'Rivers', span: pages(5, 8), subheadings: [] }, book)).toEqual([
    mark('Rivers', 5, null, [mark('Deltas', 6)]),
  ]);
});

test('on a page that two chapters share, each keeps only its own bookmarks', () => {
  const book = [mark('Rain', 2, 80, [mark('Hail', 5, 100)]), mark('Rivers', 5, 390, [mark('Deltas', 5, 600)])];
  const childrenOf = (span) => chapterBookmarks({ title: '', span, subheadings: [] }, book)[0].children;
  expect(childrenOf(pages(2, 5, null, 400))).toEqual([mark('Hail', 5, 100)]);
  expect(childrenOf(pages(5, 8, 400))).toEqual([mark('Deltas', 5, 600)]);
});

test('in a book without bookmarks, the subheadings nest by depth', () => {
  const subheadings = [
    { title: 'Sources', page: 5, depth: 1 },
    { title: 'Springs', page: 6, depth: 2 },
    { title: 'Deltas', page: 7, depth: 1 },
  ];
  expect(chapterBookmarks({ title: 'Rivers', span: pages(5, 8), subheadings }, [])[0].children).toEqual([
    mark('Sources', 5, null, [mark('Springs', 6)]),
    mark('Deltas', 7),
  ]);
});
