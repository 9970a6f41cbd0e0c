import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainText } from '../../../src/document/plain-text.ts';
import { findFurniture } from '../../../src/pdf/furniture/find-furniture.ts';
import { layOut } from '../../../src/pdf/layout/lay-out.ts';
import { across, blocksOf, down, PROSE, stack } from '../../builders/layout.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf } from '../../builders/read-pdf.ts';

const furniture = findFurniture([]);
const textBetween = (page, yStart, yEnd) =>
  plainText(layOut([page], { furniture, span: { kind: 'pages', pageStart: 1, pageEnd: 1, yStart, yEnd } }));

describe('furniture', () => {
  it('marks running heads, page numbers and watermarks, and keeps them as blocks', async () => {
    const page = (number) => ({
      texts: [
        { text: 'Geography for year two', y: 40, size: 9 },
        ...stack(200 + 20 * number, [`Part ${'abcde'[number - 1]}.`, ...PROSE]),
        { text: 'SPECIMEN', x: 150, y: 600, size: 60, angle: 45, watermark: true },
        { text: String(number), y: 810, size: 9, align: 'centre' },
      ],
    });
    const blocks = await blocksOf([1, 2, 3, 4, 5].map(page));
    const marked = blocks.filter((block) => block.furniture && block.place.page === 2);
    expect(marked.map((block) => block.inlines[0].text).sort()).toEqual(['2', 'Geography for year two', 'SPECIMEN']);
    expect(plainText(blocks)).not.toMatch(/Geography|SPECIMEN|\d/);
  });

  it('never lets a running head into a sentence that goes on over the page', async () => {
    const page = (texts, i) => ({
      texts: [{ text: 'Geography for year two', y: 40, size: 9 }, ...texts, { text: `${i + 1}`, y: 810, size: 9 }],
    });
    const bodies = [
      stack(200, ['Rivers.']),
      stack(740, PROSE.slice(0, 2)),
      stack(80, PROSE.slice(2)),
      stack(300, ['Lakes.']),
    ];
    expect(plainText(await blocksOf(bodies.map(page)))).toContain(PROSE.join(' '));
  });

  it('removes a noise phrase that stands alone, and never one in a sentence', async () => {
    const texts = [
      ...stack(300, ['This book comes from Dune Press.']),
      ...stack(400, ['Dune Press']),
      ...stack(500, ['IPN']),
    ];
    expect(plainText(await blocksOf([{ texts }], { noisePhrases: ['dune press'] }))).toBe(texts[0].text);
  });
});

describe('a span that starts or ends in mid-page', () => {
  const filler = (word) => Array.from({ length: 4 }, () => `${word} words that fill up the whole line`);
  const twoColumns = [
    ...stack(100, [...filler('first'), ...filler('first')]),
    ...stack(100, filler('first').slice(2), { x: 320 }),
    { text: 'Lesson 2', x: 320, y: 150, size: 16 },
    ...stack(175, filler('second'), { x: 320 }),
  ];

  it('is cut at the heading in reading order', async () => {
    const [page] = await pagesOf(await buildPdf({ pages: [{ texts: twoColumns }] }));
    const y = page.lines.find((line) => line.text === 'Lesson 2').box.top;
    expect(textBetween(page, null, y).match(/first|second|Lesson/g)).toEqual(Array(10).fill('first'));
    expect(textBetween(page, y, null).match(/first|second|Lesson/g)).toEqual(['Lesson', ...Array(4).fill('second')]);
  });

  it('is cut straight across where no line starts at its height', async () => {
    const [page] = await pagesOf(await buildPdf({ pages: [{ texts: twoColumns }] }));
    expect(textBetween(page, null, 123).match(/first/g)).toHaveLength(4);
  });

  it('shares no word with its neighbour and loses none, however the page is arranged', () => {
    const coordinate = fc.integer({ min: 2, max: 22 }).map((step) => step * 14);
    const line = fc.record({
      x: coordinate,
      y: coordinate,
      words: fc.integer({ min: 1, max: 6 }),
      size: fc.constantFrom(10, 10, 16),
      direction: fc.constantFrom('ltr', 'ltr', 'rtl'),
    });
    const rule = fc
      .tuple(fc.constantFrom(across, down), coordinate, coordinate)
      .map(([make, at, to]) => make(at, 20, to));
    fc.assert(
      fc.property(
        fc.array(line, { minLength: 1, maxLength: 60, size: 'max' }),
        fc.array(rule),
        fc.nat(),
        fc.constantFrom(0, 3),
        (specs, rules, pick, offset) => {
          const page = pageOf(specs, rules);
          const y = page.lines[pick % specs.length].box.top + offset;
          const found = `${textBetween(page, null, y)} ${textBetween(page, y, null)}`.match(/word\d+x\d/g);
          expect(found.sort()).toEqual(page.lines.flatMap(({ text }) => text.split(' ')).sort());
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });
});

function pageOf(specs, rules) {
  const lines = specs.map(({ x, y, words: count, size, direction }, index) => {
    const words = Array.from({ length: count }, (_, at) => ({
      text: `word${index}x${at}`,
      left: x + 30 * at,
      right: x + 30 * at + 27,
      size,
      bold: false,
      italic: false,
      monospace: false,
    }));
    const box = { left: x, right: words.at(-1).right, top: y, bottom: y + size };
    return {
      text: words.map(({ text }) => text).join(' '),
      words,
      box,
      direction,
      size,
      bold: false,
      colour: 0,
      role: 'text',
    };
  });
  return { number: 1, width: 595, height: 842, lines, rules, links: [], images: [] };
}
