import { PDFDict, PDFName, PDFString } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf, withPdf } from '../../builders/read-pdf.ts';

const pages = [{}, {}, {}];
const bookmarksOf = async (spec) => withPdf(await buildPdf({ pages, ...spec }), (file) => file.bookmarks());
const firstItem = (document) =>
  document.catalog.lookup(PDFName.of('Outlines'), PDFDict).lookup(PDFName.of('First'), PDFDict);

describe('bookmarks', () => {
  it('keep their tree, and lead to a page, to a place on it, or nowhere', async () => {
    const children = [
      { title: 'الدرس\r\n الأول', target: { page: 2, y: 300 } },
      { title: 'Lost', target: { missingName: 'gone' } },
      { title: 'Bare' },
    ];
    expect(await bookmarksOf({ bookmarks: [{ title: 'Unit', target: { page: 1 }, children }] })).toEqual([
      {
        title: 'Unit',
        destination: { page: 1, y: null },
        children: [
          { title: 'الدرس الأول', destination: { page: 2, y: 300 }, children: [] },
          { title: 'Lost', destination: null, children: [] },
          { title: 'Bare', destination: null, children: [] },
        ],
      },
    ]);
  });

  it('measure from the top of the crop box', async () => {
    const cropped = [{ crop: { left: 0, top: 100, right: 595, bottom: 800 } }];
    const [bookmark] = await bookmarksOf({ pages: cropped, bookmarks: [{ title: 'A', target: { page: 1, y: 300 } }] });
    expect(bookmark.destination).toEqual({ page: 1, y: 200 });
  });

  it('are each read once when the outline loops', async () => {
    const amend = (document) => {
      const second = firstItem(document).lookup(PDFName.of('Next'), PDFDict);
      second.set(PDFName.of('Next'), second.get(PDFName.of('Prev')));
      second.set(PDFName.of('First'), second.get(PDFName.of('Prev')));
    };
    const bookmarks = await bookmarksOf({ bookmarks: [{ title: 'A' }, { title: 'B' }], amend });
    expect(bookmarks).toMatchObject([{ title: 'A' }, { title: 'B', children: [] }]);
  });

  it('stop at 32 levels', async () => {
    const nest = (depth) => (depth === 0 ? [] : [{ title: 'Level', children: nest(depth - 1) }]);
    const depthOf = ([first]) => (first ? 1 + depthOf(first.children) : 0);
    expect(depthOf(await bookmarksOf({ bookmarks: nest(100) }))).toBe(32);
  });
});

describe('what a file says of itself', () => {
  it('gives its title, language and dates', async () => {
    const amend = (document) =>
      document.getInfoDict().set(PDFName.of('ModDate'), PDFString.of("D:202501021530+02'00'"));
    expect(
      await withPdf(await buildPdf({ pages, title: 'كتاب التاريخ', language: 'ar-MR', amend }), (file) =>
        file.metadata(),
      ),
    ).toEqual({
      title: 'كتاب التاريخ',
      language: 'ar-MR',
      createdAt: '2024-05-06T07:08:09.000Z',
      modifiedAt: '2025-01-02T13:30:00.000Z',
    });
  });

  it('gives each page its label', async () => {
    const labels = [
      { page: 1, style: 'r' as const },
      { page: 3, start: 7, prefix: 'A-' },
    ];
    expect((await pagesOf(await buildPdf({ pages, labels }))).map((page) => page.label)).toEqual(['i', 'ii', 'A-7']);
  });
});
