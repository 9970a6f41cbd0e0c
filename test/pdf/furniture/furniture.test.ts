import { expect, test } from 'vitest';
import { findFurniture } from '../../../src/pdf/furniture/find-furniture.ts';
import { printedPageOf } from '../../../src/pdf/furniture/folios.ts';
import { furnitureOf } from '../../../src/pdf/furniture/furniture-of.ts';
import { numbered, prose, textPage, titlePage, withTexts } from '../../builders/book.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf } from '../../builders/read-pdf.ts';

async function read(specs, noise = []) {
  const pages = await pagesOf(await buildPdf({ pages: specs }));
  const profile = findFurniture(pages);
  return {
    furniture: pages.map((page) => [...furnitureOf(page, profile, noise)].map(({ text }) => text)),
    printed: pages.map(({ number }) => printedPageOf(profile, number)),
  };
}
const text = (count: number) => Array.from({ length: count }, () => textPage());

test('running heads and page numbers are furniture, and the same words as a title are not', async () => {
  const head = (i: number) => ({ text: i % 2 ? 'Geography' : i < 4 ? 'Rivers' : 'Deserts', y: 40, size: 9 });
  const pages = text(9).map((page, i) => withTexts(page, i === 4 ? { text: 'Deserts', y: 46, size: 24 } : head(i)));
  const { furniture } = await read(
    numbered([titlePage('Geography'), ...pages], (page) => (page > 1 ? `- ${page} -` : null)),
  );
  expect(furniture.slice(0, 3)).toEqual([[], ['Rivers', '- 2 -'], ['Geography', '- 3 -']]);
  expect(furniture[5]).toEqual(['- 6 -']);
});

test('text that begins where other pages have their head is no furniture', async () => {
  const headed = text(6).map((page) => withTexts(page, { text: 'Geography', y: 40 }));
  const { furniture } = await read([...headed, { texts: [{ text: 'The delta begins here,', y: 40 }, 'and goes on.'] }]);
  expect(furniture.slice(-2)).toEqual([['Geography'], []]);
});

test('a noise phrase is furniture where it stands alone, and never inside a sentence', async () => {
  const page = {
    texts: ['IPN', 'The IPN prints this book.', 'المعهد التربوي الوطني', 'Sample copy', 'A sample copy is free.'],
  };
  expect((await read([page], ['sample copy'])).furniture[0]).toEqual(['IPN', 'المعهد التربوي الوطني', 'Sample copy']);
});

test('numbering is followed through roman pages, an unnumbered opening and a restart', async () => {
  const folios = ['i', 'ii', 'iii', null, 2, 3, 4, null, 2, 3, 4];
  const { printed } = await read(numbered(text(11), (page) => folios[page - 1]));
  expect(printed).toEqual(['i', 'ii', 'iii', '1', '2', '3', '4', '1', '2', '3', '4']);
});

test('a file of two-page spreads is numbered by its first page of each', async () => {
  const spreads = text(4).map((page, i) =>
    withTexts(page, { text: `${2 * i + 2}`, y: 800, x: 40 }, { text: `${2 * i + 3}`, y: 800, x: 540 }),
  );
  expect((await read(spreads)).printed).toEqual(['2', '4', '6', '8']);
});

test.each([
  ['exercises', ['1. Name the river.', '2. Draw its banks.', '3. Colour the delta.', '4. Count the boats.']],
  ['exercises in twos', ['3 I listen', '5 We work together', '7 I remember']],
  ['sections', ['4.1 Springs', '4.2 Streams', '4.3 Lakes']],
])('%s that count up at the top of unnumbered pages are no page numbers', async (_, openings) => {
  const pages = openings.map((opening) => withTexts(textPage(), { text: opening, y: 50 }));
  const { printed, furniture } = await read([...text(3), ...pages, ...text(3)]);
  expect(new Set(printed)).toEqual(new Set([null]));
  expect(furniture.flat()).toEqual([]);
});

test('the digits of a version in every footer are no page numbers', async () => {
  const { printed } = await read(numbered(text(8), () => 'Field guide 1.2.3'));
  expect(new Set(printed)).toEqual(new Set([null]));
});

test('a page number is followed in a head whose words change on every page', async () => {
  const heads = ['Springs', 'Streams', 'Lakes', 'Marshes', 'Deltas', 'Tides', 'Reefs'];
  const pages = heads.map((head, i) => withTexts(textPage(), { text: `${head} ${21 + i}`, y: 40, size: 9 }));
  expect((await read(pages)).printed).toEqual(['21', '22', '23', '24', '25', '26', '27']);
});

test('pages that are copies of one form keep their text', async () => {
  const form = { texts: prose(6, 300) };
  expect((await read([form, form, form, form, form])).furniture.flat()).toEqual([]);
});
