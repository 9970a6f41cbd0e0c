import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chunkBlocks } from '../../src/document/chunk-blocks.ts';
import { plainText } from '../../src/document/plain-text.ts';
import { awkwardBlocks } from '../builders/awkward-blocks.ts';
import { heading, item, paragraph, table, text } from '../builders/blocks.ts';

const on = (page, block, lastPage?) => ({ ...block, place: { page, lastPage, box: {} } });
const textsOf = (blocks, size) => chunkBlocks(blocks, { size }).map((chunk) => chunk.text);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

describe('chunkBlocks', () => {
  it('starts a chunk at each section and gives it the headings above it', () => {
    const blocks = [
      heading(1, 'Water'),
      heading(2, 'Rivers'),
      paragraph('They flow.'),
      heading(2, 'Seas'),
      paragraph('Salt.'),
    ];
    expect(chunkBlocks(blocks)).toMatchObject([
      { text: '# Water\n\n## Rivers\n\nThey flow.', headings: ['Water', 'Rivers'], pageStart: null },
      { text: '## Seas\n\nSalt.', headings: ['Water', 'Seas'] },
    ]);
  });

  it('cites physical and printed pages, and leaves furniture out', () => {
    const blocks = [
      on(11, { ...paragraph('1'), furniture: true }),
      on(12, paragraph('One.')),
      on(12, paragraph('Two.'), 13),
    ];
    expect(chunkBlocks(blocks, { printedPageOf: (page) => String(page - 10) })).toEqual([
      { text: 'One.\n\nTwo.', headings: [], pageStart: 12, pageEnd: 13, printedPageStart: '2', printedPageEnd: '3' },
    ]);
  });

  it('breaks a long paragraph between sentences, beside its heading and with its styles', () => {
    const long = text(times(12, (n) => `هذه هي الجملة رقم ${n}؟`).join(' '), { bold: true });
    const texts = textsOf([heading(1, 'عنوان'), paragraph(long)], 100);
    expect(texts.length).toBeGreaterThan(2);
    for (const chunk of texts) expect(chunk).toMatch(/^(# عنوان\n\n)?\*\*هذه.*؟\*\*$/);
  });

  it('moves a list that fits in a chunk whole to the next one', () => {
    const texts = textsOf([paragraph('x'.repeat(70)), ...times(5, (n) => item(`item ${n}`))], 100);
    expect(texts[1]).toBe(times(5, (n) => `- item ${n}`).join('\n'));
  });

  it('goes on counting in the second part of a list', () => {
    const texts = textsOf(
      times(20, (n) => item(`step ${n}`, { ordered: true })),
      100,
    );
    expect(texts.length).toBeGreaterThan(1);
    expect(texts.join('\n').split(/\n+/)).toEqual(times(20, (n) => `${n}. step ${n}`));
  });

  it('repeats the header in each part of a table', () => {
    const texts = textsOf([table([['Town', 'People'], ...times(30, (n) => [`Town ${n}`, `${n}000`])])], 200);
    for (const chunk of texts) expect(chunk).toMatch(/^\| Town \| People \|\n\| --- \| --- \|\n\| Town \d/);
    expect(texts.join('\n').match(/Town \d+/g)).toEqual(times(30, (n) => `Town ${n}`));
  });

  it('keeps a link’s text where its address alone is longer than a chunk', () => {
    const link = { type: 'link', text: 'the map', target: `https://example.org/${'x'.repeat(200)}`, style: {} };
    expect(textsOf([paragraph(link)], 100)).toEqual(['the map']);
  });

  it('never passes the size and loses no word, whatever the blocks', () => {
    const count = (string) => string.split('ب').length;
    fc.assert(
      fc.property(fc.array(awkwardBlocks, { maxLength: 3 }), (parts) => {
        const texts = textsOf(parts.flat(), 100);
        expect(texts.filter((chunk) => chunk.length > 100 || chunk === '')).toEqual([]);
        expect(count(texts.join(''))).toBeGreaterThanOrEqual(count(plainText(parts.flat())));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
