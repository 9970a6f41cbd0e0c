import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { BookOptions } from '../../../src/splitting/book/book-options.ts';
import { splitAtHeadings } from '../../../src/splitting/headings/split-at-headings.ts';

/** A line that opens with hashes is a heading. */
function split(lines: readonly string[], options: BookOptions = {}) {
  const blocks = lines.map((line) => {
    const [, hashes, text] = /^(#*) ?(.*)/.exec(line);
    const inlines = [{ type: 'text', text, style: {} }];
    return hashes ? { type: 'heading', level: hashes.length, inlines } : { type: 'paragraph', inlines };
  });
  return splitAtHeadings({ title: null, language: null, createdAt: null, modifiedAt: null, blocks }, options);
}

const TEXT = 'The rain falls on the hills and runs to the sea.';
const withText = (...headings: string[]) => headings.flatMap((heading) => [heading, TEXT]);

const tree = (lines: readonly string[], options?: BookOptions) =>
  split(lines, options).chapters.map(({ type, number, title, parent }) =>
    [parent === null ? null : `${parent} >`, type, number, title].filter((part) => part !== null).join(' '),
  );

const TEXTBOOK = withText(
  '# Water and Weather',
  '## Preface',
  '## Unit 1: Water',
  '### Lesson 1: Rain',
  '#### Hail',
  '### Lesson 2: Rivers',
  '## Unit 2: Sky',
  '### Lesson 3: Wind',
  '## Appendix A: Tables',
  '## Glossary',
);

test('lessons nest in their units, between front and back matter', () => {
  expect(tree(TEXTBOOK)).toEqual([
    'FRONT_MATTER Water and Weather',
    'FRONT_MATTER Preface',
    'UNIT 1 Water',
    '2 > LESSON 1 Rain',
    '2 > LESSON 2 Rivers',
    'UNIT 2 Sky',
    '5 > LESSON 3 Wind',
    'APPENDIX 1 Tables',
    'BACK_MATTER Glossary',
  ]);
  expect(split(TEXTBOOK)).toMatchObject({ status: 'SUCCESS', method: 'OUTLINE', language: 'en', pageCount: null });
  expect(split(TEXTBOOK).chapters[3]).toMatchObject({
    span: { kind: 'blocks', blockStart: 6, blockEnd: 9 },
    subheadings: [{ title: 'Hail', page: null, block: 8, depth: 1 }],
  });
});

test('another depth cuts at the units, or at the sections', () => {
  expect(tree(TEXTBOOK, { depth: 'UNIT' }).slice(2, 4)).toEqual(['CHAPTER 1 Water', 'CHAPTER 2 Sky']);
  expect(tree(withText('# Rain', '## Hail', '## Snow', '# Rivers'), { depth: 'SECTION' })).toEqual([
    'UNIT Rain',
    '0 > CHAPTER Hail',
    '0 > CHAPTER Snow',
    'CHAPTER Rivers',
  ]);
});

test('headings without markers are chapters at their top level, not at their sections', () => {
  expect(tree([TEXT, ...withText('# 1. Rain', '## 1.1 Hail', '# 2. Rivers', '## 2.1 Deltas')])).toEqual([
    'FRONT_MATTER Front matter',
    'CHAPTER 1 Rain',
    'CHAPTER 2 Rivers',
  ]);
});

test('a number that opens a heading is its number, and a word that looks like one is not', () => {
  expect(
    tree(
      withText('# II. Rain', '# 3 Rivers', '# 3.1 Deltas', '# 3D Maps', '# I Am a Cloud', '# ٤ الرياح', '# 5. Snow'),
    ),
  ).toEqual([
    'CHAPTER 2 Rain',
    'CHAPTER 3 Rivers',
    'CHAPTER 3D Maps',
    'CHAPTER I Am a Cloud',
    'CHAPTER 4 الرياح',
    'CHAPTER 5 Snow',
  ]);
});

test('markers of one level nest by their order, in any language', () => {
  expect(tree(withText('# الوحدة الأولى: الماء', '# الدرس الأول: المطر', '# الدرس الثاني: الأنهار'))).toEqual([
    'UNIT 1 الماء',
    '0 > LESSON 1 المطر',
    '0 > LESSON 2 الأنهار',
  ]);
});

test('a part groups the chapters under it, even unmarked ones', () => {
  expect(tree(withText('# Part I', '## Rain', '# Part II', '## Wind'))).toEqual([
    'UNIT 1 Part I',
    '0 > CHAPTER Rain',
    'UNIT 2 Part II',
    '2 > CHAPTER Wind',
  ]);
});

test('a marker and a title set as two headings are one', () => {
  expect(tree(['# Chapter I', '# Rain', TEXT, '# Chapter II', '## Rivers', TEXT])).toEqual([
    'CHAPTER 1 Rain',
    'CHAPTER 2 Rivers',
  ]);
});

test('a book without heading styles splits at its markers, and not at its contents list', () => {
  const lines = ['Chapter 1 Rain', 'Chapter 2 Rivers', TEXT, ...withText('Chapter 1 Rain', 'Chapter 2 Rivers')];
  expect(split(lines).method).toBe('HEADER_SCAN');
  expect(split(lines).chapters.map(({ span }) => span.blockStart)).toEqual([0, 3, 5]);
});

test("a user's own markers count", () => {
  const options = { unitMarkers: ['Voyage'], chapterMarkers: ['Stop'] };
  expect(tree(withText('# Voyage 1 Coast', '# Stop 1 Port', '# Stop 2 Dunes'), options)).toEqual([
    'UNIT 1 Coast',
    '0 > CHAPTER 1 Port',
    '0 > CHAPTER 2 Dunes',
  ]);
});

test('a count other than the one expected flags the chapters', () => {
  const { chapters } = split(withText('# Rain', '# Rivers'), { expectedChapterCount: 3 });
  expect(chapters.map(({ needsReview }) => needsReview)).toEqual([true, true]);
});

test('the expected count is of chapters, and says nothing of a cut at another depth', () => {
  const book = withText('# Rain', '## Hail', '## Snow', '# Rivers', '## Deltas');
  const { chapters } = split(book, { expectedChapterCount: 2, depth: 'SECTION' });
  expect(chapters.map(({ needsReview }) => needsReview)).toEqual([false, false, false, false, false]);
});

test('without headings, the file is one flagged chapter, or equal parts where a count is given', () => {
  expect(split([TEXT, TEXT])).toMatchObject({
    status: 'INFERRED',
    method: 'FULL_DOC',
    chapters: [{ needsReview: true }],
  });
  expect(split([TEXT, TEXT, TEXT, TEXT], { expectedChapterCount: 2 })).toMatchObject({
    method: 'HEURISTIC',
    chapters: [{ span: { blockEnd: 1 } }, { span: { blockStart: 2 } }],
  });
  expect(split([])).toMatchObject({ status: 'FAILED', chapters: [] });
});

test('any headings give entries in order that cover every block, each under an earlier unit or none', () => {
  const titles = [
    'Unit 1',
    'Part 2 Sky',
    'Lesson 3',
    'Chapter 4 Rain',
    'Index',
    'Contents',
    'Appendix A',
    'Rivers',
    '1.2 Hail',
    '',
  ];
  const line = fc.tuple(fc.nat(3), fc.constantFrom(...titles)).map(([level, title]) => `${'#'.repeat(level)} ${title}`);
  const depth = fc.constantFrom(undefined, 'UNIT', 'SECTION');
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 30 }), depth, (lines, depth) => {
      const { chapters } = split(lines, { depth });
      const covered = chapters.flatMap(({ span }) => lines.map((_, i) => i).slice(span.blockStart, span.blockEnd + 1));
      expect(covered).toEqual(lines.map((_, i) => i));
      chapters.forEach(({ parent }, i) => {
        if (parent !== null) expect([parent < i, chapters[parent].type]).toEqual([true, 'UNIT']);
      });
    }),
    { seed: 5, numRuns: 500 },
  );
});
