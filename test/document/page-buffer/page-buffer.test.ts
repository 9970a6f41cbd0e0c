import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageIn } from '../../../src/document/page-buffer/page-view.ts';
import { bufferOf } from '../../../src/document/page-buffer/page-writer.ts';
import { readPage } from '../../../src/pdf/read/read-page.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pageOf, withPdf } from '../../builders/read-pdf.ts';

const plain = { noNullPrototype: true };
const points = fc.integer({ min: -100_000, max: 1_500_000 }).map((hundredths) => hundredths / 100);
const box = fc.record({ left: points, top: points, right: points, bottom: points }, plain);
const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 4 });
const [bold, italic, monospace, garbled, doubtful] = Array(5).fill(fc.boolean());
const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ufeff', 'الأمم', '𝑥²'));
const word = fc.record({ text, left: points, right: points, size: points, bold, italic, monospace }, plain);
const line = fc
  .record({
    words: few(word),
    box,
    direction: fc.constantFrom('ltr', 'rtl'),
    size: points,
    bold,
    font: text,
    colour: fc.nat(0xffffff),
    role: fc.constantFrom('text', 'turned', 'watermark'),
    garbled,
    doubtful,
  })
  .map((rest) => ({ ...rest, text: rest.words.map((each) => each.text).join(' ') }));
const page = fc.record({
  number: fc.nat(),
  label: fc.option(text),
  width: points,
  height: points,
  textLayer: fc.constantFrom('good', 'garbled', 'missing', 'blank'),
  origin: fc.constantFrom('text-layer', 'ocr', 'none'),
  lines: few(line),
  links: few(fc.record({ box, target: fc.record({ url: text }) })),
  rules: few(box),
  images: few(box),
});

test('any page comes back from its buffer as it went in, wherever that lies', () => {
  fc.assert(
    fc.property(page, fc.nat(4), (written, offset) => {
      const buffer = bufferOf(written);
      const moved = new Uint8Array(new SharedArrayBuffer(offset + buffer.length), offset);
      moved.set(buffer);
      expect(pageIn(moved)).toEqual(written);
    }),
    { seed: 3 },
  );
});

test('a copy of a line has the line’s own words', async () => {
  const [line] = (await pageOf({ texts: ['Two words'] })).lines;
  expect({ ...line }.words).toBe(line.words);
  expect(line.words.map((each) => each.text)).toEqual(['Two', 'words']);
});

test('a page keeps each glyph with its place, size and line, also when it is written again', async () => {
  const texts = [
    { text: 'ab', x: 100, y: 200, size: 10, monospace: true },
    { text: 'Ω', x: 300, y: 400, size: 20 },
  ];
  const page = pageIn(bufferOf(await pageOf({ texts })));
  const { glyphs, runs, pens, shapes, fonts, texts: characters } = page.glyphs();
  expect(Array.from(glyphs.shape, (shape) => characters[shape])).toEqual(['a', 'b', 'Ω']);
  expect(Array.from(glyphs.shape, (shape) => fonts[shapes.font[shape]].name)).toEqual([
    'Courier',
    'Courier',
    'DejaVuSans',
  ]);
  expect([...glyphs.x]).toEqual([10_000, 10_600, 30_000]);
  expect([[...runs.end], [...runs.baseline]]).toEqual([
    [2, 3],
    [20_000, 40_000],
  ]);
  expect(Array.from(runs.pen, (pen) => pens.size[pen])).toEqual([1000, 2000]);
  expect([...runs.line]).toEqual(page.lines.map(({ key }) => key));
});

test('letters that were learnt for a font take the place of what the file says', async () => {
  await withPdf(await buildPdf({ pages: [{ texts: [{ text: 'Ωμ', mapping: () => 'x' }] }] }), (file) => {
    const { shapes, fonts } = readPage(file, 1).glyphs();
    const letters = {
      [fonts[0].id]: {
        letters: { [shapes.code[0]]: 'Ω' },
        doubtful: {},
        pieces: {},
        scale: 1,
        garbled: false,
        isScripture: false,
      },
    };
    expect(readPage(file, 1, letters).lines[0].text).toBe('Ωx');
    expect(readPage(file, 1).lines[0].text).toBe('xx');
  });
});
