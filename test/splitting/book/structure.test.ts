import { expect, test } from 'vitest';
import { chapter, contents, opening, prose, TITLES, textPage, titlePage, withTexts } from '../../builders/book.ts';
import { chaptersOf, firstPagesOf, flaggedOf, outlineOf, startsOf, useSplitter } from '../../support/split.ts';

const { split } = useSplitter();

const section = (text: string) => withTexts(textPage(), { text, y: 320, size: 15, bold: true }, ...prose(4, 350));
const lesson = (marker: string, title: string, number: number) => [
  opening([`${marker} ${number}`, title]),
  section(`${number}.1 Causes of ${title}`),
  section(`${number}.2 Effects of ${title}`),
];
const inUnits = (unit: string, marker: string) => [
  titlePage('Geography'),
  titlePage(`${unit} 1: Nature`),
  ...TITLES.slice(0, 3).flatMap((title, i) => lesson(marker, title, i + 1)),
  titlePage(`${unit} 2: People`),
  ...TITLES.slice(3).flatMap((title, i) => lesson(marker, title, i + 1)),
];

test.each([
  ['Unit', 'Lesson'],
  ['Chapter', 'Lesson'],
  ['Part', 'Chapter'],
  ['Module', 'Chapitre'],
])(
  'where each %s holds %ss, they are the chapters, with the units above and the sections below',
  async (unit, marker) => {
    const result = await split(inUnits(unit, marker));
    expect(startsOf(result)).toEqual(
      TITLES.map((title, i) => `${[1, 2, 3, 1, 2][i]} ${title} @${[3, 6, 9, 13, 16][i]}`),
    );
    expect(chaptersOf(result).map(({ parent }) => result.chapters[parent].title)).toEqual([
      'Nature',
      'Nature',
      'Nature',
      'People',
      'People',
    ]);
    expect(outlineOf(result).filter((entry) => entry.startsWith('UNIT'))).toEqual(['UNIT 2-2', 'UNIT 12-12']);
    expect(chaptersOf(result)[0].subheadings.map(({ page }) => page)).toEqual([4, 5]);
    expect(flaggedOf(result)).toEqual([]);
  },
);

test('an option splits at the units or at the sections', async () => {
  expect(startsOf(await split(inUnits('Unit', 'Lesson'), { depth: 'UNIT' }))).toEqual(['1 Nature @2', '2 People @12']);
  expect(firstPagesOf(await split(inUnits('Unit', 'Lesson'), { depth: 'SECTION' }))).toEqual([
    4, 5, 7, 8, 10, 11, 14, 15, 17, 18,
  ]);
});

test('parts that hold nothing but sections are the chapters', async () => {
  const result = await split(TITLES.flatMap((title, i) => lesson('Part', title, i + 1)));
  expect(outlineOf(result)).toEqual(['CHAPTER 1-3', 'CHAPTER 4-6', 'CHAPTER 7-9', 'CHAPTER 10-12', 'CHAPTER 13-15']);
});

test('a unit that heads each of its lessons starts once, and one with a single lesson need not mark it', async () => {
  const labels = [['ONE', 1], ['ONE', 2], ['TWO'], ['THREE', 1], ['THREE', 2]];
  const pages = labels.flatMap(([unit, number], i) => {
    const texts = [
      { text: `UNIT ${unit}`, y: 90, size: 18, bold: true },
      { text: TITLES[i], x: 300, y: 100, size: 20, bold: true },
      ...prose(8, 200),
    ];
    return chapter({ texts: number ? [...texts, { text: `Lesson ${number}`, y: 115, size: 14, bold: true }] : texts });
  });
  const result = await split(pages);
  expect(startsOf(result)).toEqual(TITLES.map((title, i) => `${[1, 2, 1, 1, 2][i]} ${title} @${1 + 4 * i}`));
  expect(chaptersOf(result).map(({ parent }) => result.chapters[parent].title)).toEqual([
    'UNIT ONE',
    'UNIT ONE',
    'UNIT TWO',
    'UNIT THREE',
    'UNIT THREE',
  ]);
});

test('front matter, appendices and the index are typed, and a rubric of every chapter is not', async () => {
  const chapters = TITLES.flatMap((title, i) => [
    opening([`Chapter ${i + 1}`, title]),
    textPage(),
    opening('References', { size: 16 }),
  ]);
  const back = [...chapter(opening(['Appendix A', 'Rainfall tables']), 2), opening('Index')];
  const outline = outlineOf(await split([titlePage('Geography'), opening('Preface'), ...chapters, ...back]));
  expect(outline.slice(0, 3)).toEqual(['FRONT_MATTER 1-1', 'FRONT_MATTER 2-2', 'CHAPTER 3-5']);
  expect(outline.slice(-3)).toEqual(['CHAPTER 15-17', 'APPENDIX 18-19', 'BACK_MATTER 20-20']);
});

test('surahs are typed as such', async () => {
  const names = ['الفجر', 'البلد', 'الشمس', 'الليل'];
  const result = await split(names.flatMap((name) => chapter(opening(`سورة ${name}`, {}, 'ar'), 3, 'ar')));
  expect(result.chapters.map(({ type, title }) => `${type} ${title}`)).toEqual(names.map((name) => `SURAH ${name}`));
});

test('a short paper with numbered sections is one flagged chapter', async () => {
  const pages = [opening('A note on dunes'), section('1. Method'), section('2. Results'), section('3. Discussion')];
  const result = await split({ pages, title: 'A note on dunes' });
  expect(result).toMatchObject({ status: 'INFERRED', method: 'FULL_DOC', confidence: 0.1 });
  expect(result.chapters).toMatchObject([
    { title: 'A note on dunes', needsReview: true, span: { pageStart: 1, pageEnd: 4 } },
  ]);
});

test('without headings, a given or listed number of chapters makes equal flagged ranges', async () => {
  const pages = Array.from({ length: 12 }, () => textPage());
  const given = await split(pages, { expectedChapterCount: 3 });
  expect(outlineOf(given)).toEqual(['CHAPTER 1-4', 'CHAPTER 5-8', 'CHAPTER 9-12']);
  expect(given).toMatchObject({ status: 'INFERRED', method: 'HEURISTIC', confidence: 0.3 });
  expect(flaggedOf(given)).toHaveLength(3);

  const listed = await split([
    contents(
      'Contents',
      TITLES.slice(0, 4).map((title, i) => [`Chapter ${i + 1} ${title}`]),
    ),
    ...pages.slice(1),
  ]);
  expect(firstPagesOf(listed)).toEqual([1, 4, 7, 10]);
  expect(listed.failedEntries).toHaveLength(4);
});

test('a count that differs from the expected one flags the chapters', async () => {
  const result = await split(inUnits('Unit', 'Lesson'), { expectedChapterCount: 6 });
  expect(flaggedOf(result)).toHaveLength(5);
  expect(flaggedOf(result)[0].reasons).toContain('6 chapters were expected and 5 were found');
});

test('unmarked lessons that the contents list under their units are the chapters', async () => {
  const titles = [...TITLES, 'Forest paths'];
  const unit = (number: number, title: string, own: string[]) => [
    titlePage(`Unit ${number}: ${title}`),
    ...own.flatMap((text) => chapter(opening(text), 3)),
  ];
  const starts = [3, 6, 9, 13, 16, 19];
  const rows = titles.map((title, i): [string, number] => [title, starts[i]]);
  const list = contents('Contents', [
    ['Unit 1: Nature', 2],
    ...rows.slice(0, 3),
    ['Unit 2: People', 12],
    ...rows.slice(3),
  ]);
  const result = await split([list, ...unit(1, 'Nature', titles.slice(0, 3)), ...unit(2, 'People', titles.slice(3))]);
  expect(firstPagesOf(result)).toEqual(starts);
  expect(chaptersOf(result).map(({ type, parent }) => `${type} ${result.chapters[parent].number}`)).toEqual(
    [1, 1, 1, 2, 2, 2].map((number) => `LESSON ${number}`),
  );
});

test('numbering that starts again makes units where none is marked', async () => {
  const result = await split(TITLES.flatMap((title, i) => lesson('Lesson', title, (i % 3) + 1)));
  expect(chaptersOf(result).map(({ parent }) => result.chapters[parent].title)).toEqual([
    'Unit 1',
    'Unit 1',
    'Unit 1',
    'Unit 2',
    'Unit 2',
  ]);
});

test('a chapter that opens on the second page of a spread shares the sheet with the one before', async () => {
  const half = (page, x: number) => page.texts.map((text) => ({ ...text, x }));
  const spread = (left, right) => ({ width: 1190, texts: [...half(left, 72), ...half(right, 667)] });
  const text = () => spread(textPage(), textPage());
  const pages = TITLES.flatMap((title, i) => {
    const first = opening([`Chapter ${i + 1}`, title]);
    return [i % 2 ? spread(textPage(), first) : spread(first, textPage()), text(), text()];
  });
  expect(outlineOf(await split(pages))).toEqual([
    'CHAPTER 1-4',
    'CHAPTER 4-6',
    'CHAPTER 7-10',
    'CHAPTER 10-12',
    'CHAPTER 13-15',
  ]);
});

test('title pages that the contents list like the chapters are their units', async () => {
  const titles = [...TITLES, 'Forest paths'];
  const unit = (title: string, own: string[]) => [
    titlePage(title),
    ...own.flatMap((text) => chapter(opening(text), 4)),
  ];
  const rows = ['Nature', ...titles.slice(0, 3), 'People', ...titles.slice(3)].map((title, i): [string, number] => [
    title,
    [2, 3, 7, 11, 15, 16, 20, 24][i],
  ]);
  const result = await split([
    contents('Contents', rows),
    ...unit('Nature', titles.slice(0, 3)),
    ...unit('People', titles.slice(3)),
  ]);
  expect(chaptersOf(result).map(({ parent }) => result.chapters[parent].title)).toEqual([
    'Nature',
    'Nature',
    'Nature',
    'People',
    'People',
    'People',
  ]);
});

test('an index entry such as "Units 46" starts nothing', async () => {
  const index = withTexts(
    opening('Index'),
    { text: 'Units 46', y: 500, bold: true },
    { text: 'Module 54', y: 600, bold: true },
  );
  const result = await split([...TITLES.flatMap((title, i) => lesson('Chapter', title, i + 1)), index]);
  expect(outlineOf(result).slice(-2)).toEqual(['CHAPTER 13-15', 'BACK_MATTER 16-16']);
});

test.each([
  ['once through', (i: number) => i + 1, (i: number) => i + 1],
  ['from 1 in each', (i: number) => (i % 2) + 1, (i: number) => (i % 2) + 1],
  ['in both ways', (i: number) => (i % 2) + 1, (i: number) => i + 1],
])("a part's title page opens its first unit, where units and lessons count %s", async (_, unitNumber, number) => {
  const names = ['Seas', 'Hills', 'Towns', 'Roads'];
  const pages = names.flatMap((name, i) => [
    ...(i % 2 === 0 ? [titlePage(`Part ${i / 2 + 1}: ${i ? 'People' : 'Nature'}`)] : []),
    opening(`Unit ${unitNumber(i)}: ${name}`, { size: 26 }),
    ...['Old', 'New'].flatMap((age, k) => chapter(opening([`Lesson ${number(2 * i + k)}`, `${age} ${name}`]), 3)),
  ]);
  const result = await split([titlePage('Geography'), ...pages]);
  const units = result.chapters.filter(({ type }) => type === 'UNIT');
  expect(units.map(({ title, span }) => `${title} ${span.pageStart}-${span.pageEnd}`)).toEqual([
    'Seas 2-3',
    'Hills 10-10',
    'Towns 17-18',
    'Roads 25-25',
  ]);
  expect(outlineOf(result)).toContain('LESSON 14-16');
});

test('a first chapter numbered 3 is flagged where the pages before it could hold the other two', async () => {
  const later = TITLES.flatMap((title, i) => chapter(opening([`Chapter ${i + 3}`, title]), 3));
  const result = await split([...chapter(textPage(), 7), ...later]);
  expect(flaggedOf(result).map(({ reasons }) => reasons.at(-1))).toEqual([
    'it is number 3, so number 2 may be among the pages before it',
  ]);
});
