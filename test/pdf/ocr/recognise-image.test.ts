import { crc32, deflateSync } from 'node:zlib';
import { encode as encodeJpeg } from 'jpeg-js';
import { GifWriter } from 'omggif';
import { describe, expect, it } from 'vitest';
import { decodeImage } from '../../../src/pdf/ocr/decode-image.ts';
import { recogniseImage } from '../../../src/pdf/ocr/recognise-image.ts';
import { turnedBy } from '../../../src/pdf/ocr/resample.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { textsOf, withPdf } from '../../builders/read-pdf.ts';
import { textImages } from '../../builders/text-image.ts';

const ENGLISH = [
  'The river rises in the hills and runs down to the sea.',
  'Farmers grow rice and beans along both of the banks.',
];
const FRENCH = [
  'Les élèves étudient la leçon dans la cour de leur école.',
  'Le maître leur a donné un devoir pour la semaine.',
];
const [GREY, PALETTE, GREY_ALPHA, RGBA] = [0, 3, 4, 6];

function pngOf({ width, height, data }, colourType, extra = {}) {
  const chunk = ([type, body]) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), body, Buffer.alloc(4)]);
    bytes.writeUInt32BE(body.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const IHDR = Buffer.from([0, 0, width >> 8, width, 0, 0, height >> 8, height, 8, colourType, 0, 0, 0]);
  const row = data.length / height;
  const rows = Array.from({ length: height }, (_, y) => [Buffer.of(0), data.subarray(y * row, (y + 1) * row)]);
  const chunks = { IHDR, ...extra, IDAT: deflateSync(Buffer.concat(rows.flat())), IEND: Buffer.of() };
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...Object.entries(chunks).map(chunk)]);
}

const screenshot = async (page) =>
  withPdf(await buildPdf({ pages: [{ height: 200, ...page }] }), (file) => file.render(1, { scale: 1.5, grey: true }));
const read = async (bytes, language = 'en') => textsOf(await recogniseImage(bytes, language));
const mapped = (pixels, samplesOf) => ({ ...pixels, data: Uint8Array.from([...pixels.data].flatMap(samplesOf)) });

describe('OCR of an image', () => {
  it('reads a screenshot of light text on a dark ground, in the language that it finds', async () => {
    const fills = [{ box: { left: 0, top: 0, right: 595, bottom: 200 }, colour: 0x202020 }];
    const pixels = await screenshot({ fills, texts: FRENCH.map((text) => ({ text, colour: 0xffffff })) });
    expect(await read(pngOf(pixels, GREY), null)).toEqual(FRENCH);
  });

  /** An index says nothing of its grey. */
  const indexOf = (grey) => (grey * 167 + 13) % 256;
  const greys = Array.from({ length: 256 }, (_, grey) => grey).sort((a, b) => indexOf(a) - indexOf(b));
  const gifOf = ({ width, height, data }) => {
    const bytes = Buffer.alloc(2 * width * height);
    const writer = new GifWriter(bytes, width, height, { palette: greys.map((grey) => (grey % 255) * 0x010101) });
    writer.addFrame(0, 0, width, height, data.map(indexOf), { transparent: indexOf(255) });
    return bytes.subarray(0, writer.end());
  };

  it.each([
    [
      'black on a transparent ground',
      (pixels) =>
        pngOf(
          mapped(pixels, (grey) => [0, 0, 0, 255 - grey]),
          RGBA,
        ),
    ],
    [
      'white on a transparent ground',
      (pixels) =>
        pngOf(
          mapped(pixels, (grey) => [255, 255 - grey]),
          GREY_ALPHA,
        ),
    ],
    [
      'in a palette',
      (pixels) =>
        pngOf(mapped(pixels, indexOf), PALETTE, { PLTE: Buffer.from(greys.flatMap((grey) => [grey, grey, grey])) }),
    ],
    [
      'in a palette of one colour and many opacities',
      (pixels) =>
        pngOf(mapped(pixels, indexOf), PALETTE, {
          PLTE: Buffer.alloc(768),
          tRNS: Buffer.from(greys.map((grey) => 255 - grey)),
        }),
    ],
    ['in a GIF whose transparent colour is black', gifOf],
    ['on its side', (pixels) => pngOf(turnedBy(pixels, 1), GREY)],
  ])('reads text that is %s', async (_, encode) => {
    expect(await read(encode(await screenshot({ texts: ENGLISH })))).toEqual(ENGLISH);
  });

  it('reads each format', async () => {
    for (const bytes of Object.values(await textImages('Rivers and wells')))
      expect(await read(bytes)).toEqual(['Rivers and wells']);
  });

  it('shows a photograph as its Exif orientation says', async () => {
    // Four squares, from the darkest at the top left, in the order of reading.
    const data = Uint8Array.from({ length: 4 * 256 }, (_, at) => 80 * (2 * (at >> 9) + ((at >> 5) & 1)));
    const jpeg = encodeJpeg({ width: 16, height: 16, data }, 100).data;
    const cornersAt = async (orientation) => {
      const exif = `ffe10022457869660000 4d4d002a00000008 0001 011200030000000100 0${orientation}0000 00000000`;
      const shown = await decodeImage(
        Buffer.concat([jpeg.subarray(0, 20), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(20)]),
      );
      return [0, 15, 240, 255].map((at) => Math.round(shown.data[at] / 80)).join('');
    };
    expect((await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(cornersAt))).join(' ')).toBe(
      '0123 1032 3210 2301 0213 2031 3120 1302',
    );
  });

  it('finds no text in a single pixel, and refuses an image that is cut short', async () => {
    expect(await read(pngOf({ width: 1, height: 1, data: Buffer.alloc(4) }, RGBA), null)).toEqual([]);
    for (const bytes of Object.values(await textImages('Rivers and wells')))
      await expect(recogniseImage(bytes.subarray(0, 0.7 * bytes.length), null)).rejects.toMatchObject({
        code: 'UNREADABLE_FILE',
      });
  });
});
