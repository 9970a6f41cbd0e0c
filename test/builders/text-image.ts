import { encode as encodeJpeg } from 'jpeg-js';
import { GifWriter } from 'omggif';
import { encodePng } from '../../src/pdf/figures/png.ts';
import { openPdf } from '../../src/pdf/pdfium/pdf-file.ts';
import type { Pixels } from '../../src/pdf/pixels.ts';
import { join, u32 } from './archive.ts';
import { buildPdf } from './pdf.ts';

/** 1 for white and 0 for black. */
const bitsOf = ({ data }: Pixels) =>
  Array.from({ length: data.length / 4 }, (_, i) => ((data[4 * i] ?? 0) > 127 ? 1 : 0));

function encodeGif(pixels: Pixels) {
  const { width, height } = pixels;
  const bytes = Buffer.alloc(width * height + 1024);
  const writer = new GifWriter(bytes, width, height, { palette: [0x000000, 0xffffff] });
  writer.addFrame(0, 0, width, height, bitsOf(pixels));
  return bytes.subarray(0, writer.end());
}

/** Lossless, at one bit a pixel: green is 0 or 255, and red and blue are stored as their difference from it. */
function encodeWebp(pixels: Pixels) {
  const field = (value: number, size: number) => Array.from({ length: size }, (_, i) => (value >> i) & 1);
  const code = (...symbols: number[]) => [1, symbols.length - 1, 1, ...symbols.flatMap((symbol) => field(symbol, 8))];
  const header = [field(0x2f, 8), field(pixels.width - 1, 14), field(pixels.height - 1, 14), field(0, 4)];
  const [subtractGreen, noCacheOrGroups] = [
    [1, ...field(2, 2), 0],
    [0, 0],
  ];
  const bits = [
    ...header,
    subtractGreen,
    noCacheOrGroups,
    code(0, 255),
    code(0),
    code(0),
    code(255),
    code(0),
    bitsOf(pixels),
  ].flat();
  const data = Buffer.alloc(2 * Math.ceil(bits.length / 16));
  for (const [i, bit] of bits.entries()) data.writeUInt8(data.readUInt8(i >> 3) | (bit << (i & 7)), i >> 3);
  return join(Buffer.from('RIFF'), u32(12 + data.length), Buffer.from('WEBPVP8L'), u32(data.length), data);
}

/** A picture of one line of text in each image format, by extension. */
export async function textImages(text: string): Promise<Record<string, Uint8Array>> {
  const file = await openPdf(
    await buildPdf({ pages: [{ width: 260, height: 50, texts: [{ text, x: 10, y: 28, size: 12 }] }] }),
  );
  const pixels = file.render(1, { scale: 3 });
  file.close();
  const jpeg = encodeJpeg(pixels, 90).data;
  return { png: encodePng(pixels), jpg: jpeg, jpeg, gif: encodeGif(pixels), webp: encodeWebp(pixels) };
}
