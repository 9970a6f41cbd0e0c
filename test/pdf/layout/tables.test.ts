import { describe, expect, it } from 'vitest';
import { chunkBlocks } from '../../../src/document/chunk-blocks.ts';
import { across, blocksOf, down, grid, markdownOf, PROSE, stack } from '../../builders/layout.ts';

const ruled = (xs, ys) => [...ys.map((y) => across(y, xs[0], xs.at(-1))), ...xs.map((x) => down(x, ys[0], ys.at(-1)))];
const rowsIn = (markdown) =>
  markdown
    .split('\n')
    .filter((line) => line.startsWith('|') && !line.includes('---'))
    .map((line) => line.slice(2, -2).split(' | '));

const TOWNS = [
  ['Town', 'Region', 'People'],
  ['Atar', 'Adrar', '25,000'],
  ['Kiffa', '', '50,000'],
  ['Rosso', 'Trarza', '33,000'],
];

describe('tables', () => {
  it('reads a ruled table with a wrapped cell and a merged one', async () => {
    const texts = [
      ...grid(115, 0, [80, 200], [['Term', 'Meaning']]),
      ...stack(135, ['Delta'], { x: 80 }),
      ...stack(135, ['Flat land at the mouth', 'of a river'], { x: 200 }),
      { text: 'Both terms come from the lesson on rivers', x: 80, y: 175 },
    ];
    const rules = [...ruled([72, 340], [100, 120, 160, 180]), down(190, 100, 160)];
    expect(rowsIn(await markdownOf({ texts, rules }))).toEqual([
      ['Term', 'Meaning'],
      ['Delta', 'Flat land at the mouth of a river'],
      ['Both terms come from the lesson on rivers', ''],
    ]);
  });

  it('starts an Arabic table with its right column', async () => {
    const rows = [
      ['الكلمة', 'معناها'],
      ['الوادي', 'مجرى الماء'],
    ];
    const markdown = await markdownOf({
      texts: grid(115, 20, [490, 340], rows),
      rules: ruled([200, 350, 500], [100, 120, 140]),
    });
    expect(rowsIn(markdown)).toEqual(rows);
  });

  it('reads a borderless table with an empty cell, between paragraphs', async () => {
    const markdown = await markdownOf({
      texts: [...stack(100, PROSE), ...grid(160, 18, [72, 200, 330], TOWNS), ...stack(245, PROSE)],
    });
    expect(rowsIn(markdown)).toEqual(TOWNS);
    expect(markdown.split(PROSE.join(' '))).toHaveLength(3);
  });

  it('reads a borderless table whose cells stand half an em apart', async () => {
    const rows = [
      ['1990', '210', '315', '120'],
      ['1991', '198', '340', '133'],
      ['1992', '240', '301', '150'],
    ];
    expect(rowsIn(await markdownOf({ texts: grid(100, 15, [72, 109, 138, 167], rows) })).slice(-3)).toEqual(rows);
  });

  it('keeps a ruled column that is left empty for answers', async () => {
    const prompts = [['Name'], ['Age'], ['School']];
    const page = { texts: grid(115, 20, [80], prompts), rules: ruled([72, 200, 400], [100, 120, 140, 160]) };
    expect(rowsIn(await markdownOf(page)).slice(-3)).toEqual(prompts.map(([prompt]) => [prompt, '']));
  });

  it('keeps the wrapped lines of a borderless cell in their row', async () => {
    const texts = [...grid(100, 36, [72, 200, 330], TOWNS), { text: 'and Inchiri', x: 200, y: 150 }];
    expect(rowsIn(await markdownOf({ texts }))[1]).toEqual(['Atar', 'Adrar and Inchiri', '25,000']);
  });

  it('takes neither a frame nor squared paper behind text for a table', async () => {
    const steps = (from, count) => Array.from({ length: count }, (_, index) => from + 14 * index);
    for (const rules of [ruled([60, 500], [80, 150]), ruled(steps(60, 32), steps(80, 6))]) {
      expect((await markdownOf({ texts: stack(100, PROSE), rules })).replace(/\s+/g, ' ')).toBe(PROSE.join(' '));
    }
  });

  it('joins a table over a page break without its repeated header, and its chunks cite their own pages', async () => {
    const page = (y, rows) => ({ texts: grid(y, 18, [72, 200, 330], [TOWNS[0], ...rows]) });
    const later = [
      ['Nema', 'Hodh', '21,000'],
      ['Aleg', 'Brakna', '15,000'],
      ['Akjoujt', 'Inchiri', '12,000'],
    ];
    const blocks = await blocksOf([page(600, TOWNS.slice(1)), page(200, later)]);
    expect(blocks).toMatchObject([{ type: 'table', rows: { length: 7 }, place: { page: 1, lastPage: 2 } }]);
    const chunks = chunkBlocks(blocks, { size: 110 });
    expect([chunks[0].pageEnd, chunks.at(-1).pageStart]).toEqual([1, 2]);
  });
});
