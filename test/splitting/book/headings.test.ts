import { expect, test } from 'vitest';
import {
  chapter,
  contents,
  numbered,
  opening,
  prose,
  TITLES,
  textPage,
  titlePage,
  withTexts,
} from '../../builders/book.ts';
import { chaptersOf, firstPagesOf, flaggedOf, startsOf, useSplitter } from '../../support/split.ts';

const { split } = useSplitter();

const book = (headingOf: (title: string, i: number) => string | string[]) => [
  titlePage('Geography'),
  ...TITLES.flatMap((title, i) => chapter(opening(headingOf(title, i)))),
];
const STARTS = [2, 6, 10, 14, 18];
const IN_ORDER = TITLES.map((title, i) => `${i + 1} ${title} @${STARTS[i]}`);

test.each([
  ['English number words', ['Unit One', 'Unit Two', 'Unit Three', 'Unit Four', 'Unit Five']],
  ['French roman numerals', ['CHAPITRE PREMIER', 'CHAPITRE II', 'CHAPITRE III', 'CHAPITRE IV', 'CHAPITRE V']],
  ['Spanish', ['Capítulo uno', 'Capítulo dos', 'Capítulo tres', 'Capítulo cuatro', 'Capítulo cinco']],
  ['German', ['Erstes Kapitel', 'Zweites Kapitel', 'Drittes Kapitel', 'Viertes Kapitel', 'Fünftes Kapitel']],
  ['Portuguese', ['Lição 1', 'Lição 2', 'Lição 3', 'Lição 4', 'Lição 5']],
  ['Italian', ['Capitolo primo', 'Capitolo secondo', 'Capitolo terzo', 'Capitolo quarto', 'Capitolo quinto']],
  ['a language with no pack', ['Hoofdstuk 1', 'Hoofdstuk 2', 'Hoofdstuk 3', 'Hoofdstuk 4', 'Hoofdstuk 5']],
  ['bare numbers', ['1', '2', '3', '4', '5']],
])('a book without contents is split by its markers: %s', async (_, markers) => {
  const result = await split(book((title, i) => [markers[i], title]));
  expect(startsOf(result)).toEqual(IN_ORDER);
  expect(result).toMatchObject({ method: 'HEADER_SCAN', confidence: 0.6, status: 'SUCCESS' });
  expect(flaggedOf(result)).toEqual([]);
});

test("a user's own marker takes number words too", async () => {
  const words = ['One', 'Two', 'Three', 'Four', 'Five'];
  const result = await split(
    book((title, i) => `Voyage ${words[i]}: ${title}`),
    { chapterMarkers: ['Voyage'] },
  );
  expect(startsOf(result)).toEqual(IN_ORDER);
});

test('with no contents and no markers, typography finds the chapters and asks for a look', async () => {
  const result = await split(book((title) => title));
  expect(firstPagesOf(result)).toEqual(STARTS);
  expect(flaggedOf(result)).toHaveLength(5);
});

test('changes of running head tell chapters from sections that are set alike', async () => {
  const pages = TITLES.flatMap((title, i) =>
    [
      opening(title, { size: 13 }),
      textPage(),
      opening(`Study of ${'ABCDE'[i].repeat(3)}`, { size: 13 }),
      textPage(),
    ].map((page, k) => (k === 0 ? page : withTexts(page, { text: title, y: 40, size: 9 }))),
  );
  const result = await split(numbered(pages));
  expect(firstPagesOf(result)).toEqual([1, 5, 9, 13, 17]);
  expect(chaptersOf(result)[1].reasons).toContain('the running head changes to its title');
});

test('a marker in a running head, a sentence or a glossary starts no chapter', async () => {
  const pages = book((title, i) => [`Chapter ${i + 1}`, title]).map((page, at) =>
    at === 0 ? page : withTexts(page, { text: `Chapter ${Math.ceil(at / 4)}`, y: 40, size: 9 }),
  );
  pages[3] = withTexts(pages[3], { text: 'Chapter 2 shows how the wind moves the dunes, and', y: 400 });
  const glossary = TITLES.flatMap((_, i) => [
    { text: `Chapter ${i + 1}`, y: 170 + 110 * i, size: 14, bold: true },
    ...prose(3, 195 + 110 * i),
  ]);
  const result = await split([...pages, withTexts(contents('Glossary', []), ...glossary)]);
  expect(startsOf(result)).toEqual(IN_ORDER);
  expect(result.chapters.at(-1)).toMatchObject({ type: 'BACK_MATTER', title: 'Glossary' });
});

test('numbering may start late, and chapters may be bound out of order', async () => {
  const numbers = [9, 10, 13, 11, 12];
  const result = await split(book((title, i) => [`Chapter ${numbers[i]}`, title]));
  expect(chaptersOf(result).map(({ number }) => Number(number))).toEqual(numbers);
  expect(flaggedOf(result)).toEqual([]);
});

test('a heading that lacks its marker fills the gap in the numbering, flagged', async () => {
  const result = await split(book((title, i) => (i === 2 ? title : `Chapter ${i + 1}: ${title}`)));
  expect(startsOf(result)).toEqual(IN_ORDER);
  expect(flaggedOf(result)).toMatchObject([{ number: '3' }]);
});

test('a gap that nothing fills flags the chapter that may have swallowed another', async () => {
  const pages = book((title, i) => `Chapter ${i + 1}: ${title}`);
  pages[9] = textPage();
  const [flagged, ...others] = flaggedOf(await split(pages));
  expect(others).toEqual([]);
  expect(flagged.reasons).toContain('the next chapter is number 4, so number 3 may be inside this one');
});

test('lessons that start in mid-page share it and are cut at their headings', async () => {
  const heading = (i: number, y: number) => ({ text: `LeSSon ${i + 1}: ${TITLES[i]}`, y, size: 16, bold: true });
  const crowded = { texts: [...prose(6, 100), heading(1, 250), ...prose(6, 280), heading(2, 450), ...prose(6, 480)] };
  const pages = [
    { texts: [heading(0, 100), ...prose(9, 130)] },
    textPage(),
    crowded,
    textPage(),
    textPage(),
    { texts: [heading(3, 100), ...prose(9, 130)] },
    textPage(),
  ];
  const [first, second, third, fourth] = (await split(pages)).chapters.map(({ span }) => span);
  expect(first).toMatchObject({ pageStart: 1, pageEnd: 3, yStart: null, yEnd: second.yStart });
  expect(second).toMatchObject({ pageStart: 3, pageEnd: 3, yEnd: third.yStart });
  expect(third).toMatchObject({ pageStart: 3, pageEnd: 5, yEnd: null });
  expect(fourth).toMatchObject({ pageStart: 6, yStart: null });
  expect(second.yStart).toBeCloseTo(238, -1);
});

test('the explanation gives the evidence for the chapters and against their rivals', async () => {
  const pages = book((title, i) => [`Chapter ${i + 1}`, title]).map((page, at) =>
    at % 4 === 3 ? opening('Exercises', { size: 16 }) : page,
  );
  const { candidates } = await split(pages);
  expect(candidates.filter(({ accepted }) => accepted).map(({ page }) => page)).toEqual(STARTS);
  const rival = candidates.find(({ text }) => text === 'Exercises');
  expect(rival.accepted).toBe(false);
  expect(rival.evidenceAgainst.join()).toContain('the same words come back');
});

test('reports that number their chapters 1.0, 2.0 are split at those', async () => {
  expect(startsOf(await split(book((title, i) => `${i + 1}.0 ${title}`)))).toEqual(IN_ORDER);
});

test('a small "Lesson 1" at the head of page 1 is not its page number, and an aside is not its title', async () => {
  const first = (i: number) => ({
    texts: [
      { text: `Lesson ${i + 1} (Term 1)`, y: 60, bold: true },
      { text: TITLES[i], y: 85, bold: true },
      ...prose(9, 110),
    ],
  });
  const result = await split(numbered(TITLES.flatMap((_, i) => chapter(first(i)))));
  expect(startsOf(result)).toEqual(TITLES.map((title, i) => `${i + 1} ${title} @${1 + 4 * i}`));
});

test('titles in no style of their own are found over the rubric that opens each lesson', async () => {
  const lessons = TITLES.flatMap((title, i) => [
    opening([title, 'Objectives'], { size: 14 }),
    textPage(),
    opening(`Text ${'ABCDE'[i].repeat(4)}`, { size: 14 }),
    textPage(),
  ]);
  expect(firstPagesOf(await split(lessons))).toEqual([1, 5, 9, 13, 17]);
});

test('chapters with no legible title are found, and flagged, where the text begins low on its page', async () => {
  const result = await split(TITLES.flatMap(() => chapter({ texts: prose(9, 330) })));
  expect(firstPagesOf(result)).toEqual([1, 5, 9, 13, 17]);
  expect(flaggedOf(result)).toHaveLength(5);
});

test('small capitals that read as mixed case are markers', async () => {
  expect(startsOf(await split(book((title, i) => [`cHapTeR ${i + 1}`, title])))).toEqual(IN_ORDER);
});

test("a user's noise phrase is not taken for a title", async () => {
  const pages = book((title, i) =>
    i === 2 ? [`Chapter ${i + 1}`, 'Specimen copy', title] : [`Chapter ${i + 1}`, title],
  );
  expect(startsOf(await split(pages, { noisePhrases: ['Specimen copy'] }))).toEqual(IN_ORDER);
});

test('an Arabic marker that is stretched by tatweel or broken by a space is read', async () => {
  const headings = [
    'الفصـــل الأول: الأنهار',
    'الف صل الثاني: الرياح',
    'الفصل الثـــالث: الجبال',
    'الفصل الرابع: الأسواق',
  ];
  const result = await split(headings.flatMap((text) => chapter(opening(text, {}, 'ar'), 4, 'ar')));
  expect(chaptersOf(result).map(({ number }) => number)).toEqual(['1', '2', '3', '4']);
});
