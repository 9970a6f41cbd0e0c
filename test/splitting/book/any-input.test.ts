import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isChapterType } from '../../../src/splitting/book/book-split.ts';
import { splitBook } from '../../../src/splitting/book/split-book.ts';

const number = fc.integer({ min: 0, max: 9 });
const phrase = fc.constantFrom(
  'Rivers',
  'Winds and deserts',
  'Index',
  'Contents',
  'Preface',
  'Appendix A',
  'الفهرس',
  '',
);
const text = fc.oneof(
  fc
    .tuple(fc.constantFrom('Chapter', 'Unit', 'Lesson', 'Part', 'الدرس', '', '1.'), number, phrase)
    .map((parts) => parts.join(' ').trim()),
  fc.tuple(phrase, number).map((parts) => parts.join(' ..... ')),
  fc.constant('the river carries sand to the plain and the farmers know that rain can come late'),
  phrase,
  fc.string({ unit: 'binary', maxLength: 12 }),
);
const line = fc
  .record({
    text,
    top: fc.integer({ min: -20, max: 850 }),
    left: fc.constantFrom(60, 320),
    size: fc.constantFrom(0, 9, 12, 12, 16, 24),
    bold: fc.boolean(),
  })
  .map(({ text, top, left, size, bold }) => {
    const box = { left, top, right: left + (text.length * size) / 2, bottom: top + size };
    return {
      text,
      words: [],
      box,
      direction: 'ltr',
      size,
      bold,
      font: 'Serif',
      colour: 0,
      role: 'text',
      garbled: false,
    };
  });
const destination = fc.option(
  fc.record({ page: fc.integer({ min: 1, max: 40 }), y: fc.option(fc.integer({ min: -50, max: 900 })) }),
);
const leaf = fc.record({ title: text, destination, children: fc.constant([]) });
const book = fc.record({
  lines: fc.array(fc.array(line, { maxLength: 9 }), { minLength: 1, maxLength: 36, size: 'max' }),
  bookmarks: fc.array(fc.record({ title: text, destination, children: fc.array(leaf, { maxLength: 3 }) }), {
    maxLength: 8,
  }),
  options: fc.record(
    { depth: fc.constantFrom('UNIT', 'CHAPTER', 'SECTION'), expectedChapterCount: fc.integer({ min: 1, max: 50 }) },
    { requiredKeys: [] },
  ),
});

test('any input gives ordered chapters that cover every page', async () => {
  const methods = new Set();
  await fc.assert(
    fc.asyncProperty(book, async ({ lines, bookmarks, options }) => {
      const blank = {
        label: null,
        width: 595,
        height: 842,
        textLayer: 'good',
        origin: 'text-layer',
        links: [],
        rules: [],
        images: [],
      };
      const pages = lines.map((own, i) => ({ ...blank, number: i + 1, lines: own }));
      const source = { pageCount: pages.length, read: async (numbers) => numbers.map((page) => pages[page - 1]) };
      const { split } = await splitBook({ source, bookmarks, title: null }, options);
      methods.add(split.method);

      let end = { pageEnd: 0, yEnd: null };
      for (const [i, { span, parent, title }] of split.chapters.entries()) {
        expect(span.pageStart).toBe(end.pageEnd + (end.yEnd === null ? 1 : 0));
        expect(span.yStart).toBe(end.yEnd);
        expect(span.pageEnd).toBeGreaterThanOrEqual(span.pageStart);
        if (span.pageStart === span.pageEnd && span.yEnd !== null)
          expect(span.yEnd).toBeGreaterThanOrEqual(span.yStart ?? span.yEnd);
        if (parent !== null) expect([parent < i, split.chapters[parent].type]).toEqual([true, 'UNIT']);
        expect(title).not.toBe('');
        end = span;
      }
      expect(end).toMatchObject({ pageEnd: pages.length, yEnd: null });
      expect(split.chapters.some(({ type }) => isChapterType(type))).toBe(true);
      expect(split.confidence).toBeGreaterThan(0);
    }),
    { seed: 20_270_104, numRuns: 400 },
  );
  expect([...methods]).toEqual(expect.arrayContaining(['OUTLINE', 'HEADER_SCAN', 'HEURISTIC', 'FULL_DOC']));
});
