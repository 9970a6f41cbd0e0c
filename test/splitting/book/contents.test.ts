import { expect, test } from 'vitest';
import { chapter, contents, numbered, opening, TITLES, textPage, titlePage, withTexts } from '../../builders/book.ts';
import { chaptersOf, firstPagesOf, flaggedOf, outlineOf, startsOf, useSplitter } from '../../support/split.ts';

const { split } = useSplitter();

/** Headings in the size of the text, so that only the contents can tell them from the rubrics between them. */
const modest = (title: string) => opening(title, { size: 12 });
const body = () => TITLES.flatMap((title) => [modest(title), modest('Exercises'), textPage(), modest('Review')]);
const listed = (first: number): [string, number][] => TITLES.map((title, i) => [title, first + 4 * i]);
const FROM_PAGE_3 = [3, 7, 11, 15, 19];

test('printed page numbers are mapped past roman front matter, and each chapter reports both', async () => {
  const pages = [titlePage('Geography'), contents('Contents', listed(1)), ...body()];
  const result = await split(numbered(pages, (page) => (page < 3 ? ['i', 'ii'][page - 1] : page - 2)));
  expect(firstPagesOf(result)).toEqual(FROM_PAGE_3);
  expect(result).toMatchObject({ status: 'SUCCESS', method: 'TOC', confidence: 1, language: 'en' });
  expect(chaptersOf(result)[1]).toMatchObject({
    statedPage: '5',
    printedPageStart: '5',
    printedPageEnd: '8',
    pageVerified: true,
  });
  expect(flaggedOf(result)).toEqual([]);
});

test('unnumbered plates shift the chapters after them', async () => {
  const pages = [titlePage('Geography'), contents('Contents', listed(1)), ...body()];
  pages.splice(9, 0, {}, {}, {});
  const result = await split(
    numbered(pages, (page) => (page < 3 || (page > 9 && page < 13) ? null : page - (page < 10 ? 2 : 5))),
  );
  expect(firstPagesOf(result)).toEqual([3, 7, 14, 18, 22]);
  expect(chaptersOf(result).map(({ printedPageStart }) => printedPageStart)).toEqual(['1', '5', '9', '13', '17']);
});

test('page labels give the printed pages of a book that prints none', async () => {
  const pages = [titlePage('Geography'), contents('Contents', listed(41)), ...body()];
  const result = await split({
    pages,
    labels: [
      { page: 1, style: 'r' },
      { page: 3, style: 'D', start: 41 },
    ],
  });
  expect(chaptersOf(result)[0]).toMatchObject({ span: { pageStart: 3 }, printedPageStart: '41' });
});

test('a wrong page in the contents is overruled by the heading, and the reason says so', async () => {
  const rows = listed(3);
  rows[2][1] = 9;
  const result = await split(numbered([titlePage('Geography'), contents('Contents', rows), ...body()]));
  expect(firstPagesOf(result)).toEqual(FROM_PAGE_3);
  expect(chaptersOf(result)[2].reasons).toContain('the contents say page 9; the heading is on 11');
});

test('contents need no heading, and may run over pages with leaders and wrapped titles', async () => {
  const long = 'Rivers of the world and all of the lakes that they feed';
  const first = {
    texts: [
      'Rivers of the world and all of the lakes',
      'that they feed ........ 4',
      ...listed(4)
        .slice(1, 4)
        .map(([title, page]) => `${title} ........ ${page}`),
    ],
  };
  const pages = [titlePage('Geography'), first, { texts: ['City markets … 20'] }, ...body()];
  pages[3] = modest(long);
  expect(startsOf(await split(numbered(pages)))).toEqual([
    `- ${long} @4`,
    ...TITLES.slice(1).map((title, i) => `- ${title} @${8 + 4 * i}`),
  ]);
});

test('contents may stand in two columns', async () => {
  const titles = [...TITLES, 'Forest paths', 'Island weather', 'Polar ice'];
  const cells = titles.flatMap((text, i) => {
    const [x, y] = [i < 4 ? 60 : 320, 160 + 20 * (i % 4)];
    return [
      { text, x, y },
      { text: String(3 + 4 * i), x: x + 200, y },
    ];
  });
  const pages = titles.flatMap((title) => [modest(title), modest('Exercises'), textPage(), textPage()]);
  const result = await split(
    numbered([titlePage('Geography'), withTexts(contents('Contents', []), ...cells), ...pages]),
  );
  expect(startsOf(result)).toEqual(titles.map((title, i) => `- ${title} @${3 + 4 * i}`));
});

test('the page number may stand before the title', async () => {
  const rows = listed(3).flatMap(([text, page], i) => [
    { text: String(page), y: 160 + 20 * i },
    { text, x: 120, y: 160 + 20 * i },
  ]);
  const result = await split(
    numbered([titlePage('Geography'), withTexts(contents('Sommaire', []), ...rows), ...body()]),
  );
  expect(chaptersOf(result).map(({ statedPage }) => Number(statedPage))).toEqual(FROM_PAGE_3);
});

test('contents without page numbers are placed by their titles', async () => {
  const result = await split([
    titlePage('Geography'),
    contents(
      'Contents',
      TITLES.map((title) => [title]),
    ),
    ...body(),
  ]);
  expect(firstPagesOf(result)).toEqual(FROM_PAGE_3);
});

test('links in the contents lead to headings whose wording differs, at a lower confidence', async () => {
  const links = FROM_PAGE_3.map((page, i) => ({
    box: { left: 70, right: 300, top: 148 + 20 * i, bottom: 164 + 20 * i },
    target: { page },
  }));
  const list = {
    ...contents(
      'Contents',
      ['Water', 'Air', 'Soil', 'Sea', 'Trade'].map((title) => [title]),
    ),
    links,
  };
  const result = await split([titlePage('Geography'), list, ...body()]);
  expect(firstPagesOf(result)).toEqual(FROM_PAGE_3);
  expect(result).toMatchObject({ method: 'TOC', confidence: 0.7 });
});

test('an Arabic table of contents at the end places lessons whose marker is misspelt', async () => {
  const titles = ['الأنهار الكبرى', 'الرياح والصحراء', 'زراعة الجبال', 'صيد السمك'];
  const markers = ['الدرس الأول:', 'الـــدرس الثاني:', 'الدس الثالث:', 'الدر س الرابع:'];
  const pages = titles.flatMap((title, i) => chapter(opening([markers[i], title], {}, 'ar'), 4, 'ar'));
  const table = contents(
    'الفهرس',
    titles.map((title, i) => [title, 2 + 4 * i]),
    true,
  );
  const result = await split(numbered([titlePage('الجغرافيا'), ...pages, table]));
  expect(startsOf(result)).toEqual(titles.map((title, i) => `${i + 1} ${title} @${2 + 4 * i}`));
  expect(result).toMatchObject({ language: 'ar', method: 'TOC' });
  expect(outlineOf(result).slice(-2)).toEqual(['LESSON 14-17', 'BACK_MATTER 18-18']);
});

test('chapters that are listed but absent make the result partial and are named', async () => {
  const rows: [string, number][] = [...TITLES, 'Polar ice'].map((title, i) => [`Chapter ${i + 1} ${title}`, 3 + 4 * i]);
  const pages = TITLES.flatMap((title, i) => chapter(opening([`Chapter ${i + 1}`, title])));
  const result = await split(numbered([titlePage('Geography'), contents('Contents', rows), ...pages]));
  expect(firstPagesOf(result)).toEqual(FROM_PAGE_3);
  expect(result).toMatchObject({ status: 'PARTIAL', failedEntries: ['Chapter 6 Polar ice'] });
  expect(flaggedOf(result).map(({ number, reasons }) => [number, reasons.at(-1)])).toEqual([
    ['5', 'the contents list "Chapter 6 Polar ice" next, which was not found and may be inside this one'],
  ]);
});

test('a listed chapter whose heading is not on its page is kept and flagged', async () => {
  const rows: [string, number][] = TITLES.map((title, i) => [`Chapter ${i + 1} ${title}`, 3 + 4 * i]);
  const pages = TITLES.flatMap((title, i) => chapter(i === 2 ? textPage() : opening([`Chapter ${i + 1}`, title])));
  const result = await split(numbered([titlePage('Geography'), contents('Contents', rows), ...pages]));
  expect(firstPagesOf(result)).toEqual(FROM_PAGE_3);
  expect(flaggedOf(result)).toMatchObject([{ title: 'Mountain farming', pageVerified: false }]);
});

test('page numbers that start again in a second volume lead to the right pages', async () => {
  const starts = [1, 5, 9, 1, 5];
  const list = contents(
    'Contents',
    TITLES.map((title, i) => [title, starts[i]]),
  );
  const body = numbered(
    TITLES.flatMap((title) => chapter(opening(title))),
    (page) => ((page - 1) % 12) + 1,
  );
  const chapters = chaptersOf(await split([list, ...body]));
  expect(chapters.map(({ span }) => span.pageStart)).toEqual([2, 6, 10, 14, 18]);
  expect(chapters.map(({ printedPageStart }) => printedPageStart)).toEqual(starts.map(String));
});

test('page numbers whose digits come out reversed are overruled by the headings', async () => {
  const list = contents(
    'Contents',
    TITLES.map((title, i) => [title, [2, 7, 21, 71, 22][i]]),
  );
  const chapters = chaptersOf(await split(numbered([list, ...TITLES.flatMap((title) => chapter(opening(title), 5))])));
  expect(chapters.map(({ span }) => span.pageStart)).toEqual([2, 7, 12, 17, 22]);
});

test('a table of contents may give several lessons to one unit cell', async () => {
  const lessons = listed(3).flatMap(([text, page], i) => [
    { text, x: 200, y: 160 + 24 * i },
    { text: String(page), x: 500, y: 160 + 24 * i },
  ]);
  const units = [
    { text: 'ONE', y: 172, bold: true },
    { text: 'TWO', y: 232, bold: true },
  ];
  const result = await split(
    numbered([titlePage('Geography'), withTexts(contents('Contents', []), ...lessons, ...units), ...body()]),
  );
  expect(startsOf(result)).toEqual(TITLES.map((title, i) => `- ${title} @${FROM_PAGE_3[i]}`));
});
