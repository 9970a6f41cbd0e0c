import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundle } from '../../../src/engine/packing/bundle.ts';
import { packPage, unpackPages } from '../../../src/engine/packing/packed-page.ts';

const plain = { noNullPrototype: true };
const points = fc.integer({ min: -100_000, max: 1_500_000 }).map((hundredths) => hundredths / 100);
const box = fc.record({ left: points, top: points, right: points, bottom: points }, plain);
const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 4 });
const [bold, italic, monospace, garbled] = Array(4).fill(fc.boolean());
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

test('any pages come back from packing as they went in', () => {
  fc.assert(
    fc.property(few(page), (pages) => {
      expect(unpackPages(bundle(pages.map(packPage)))).toEqual(pages);
    }),
    { seed: 3 },
  );
});
