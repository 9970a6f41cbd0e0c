import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { PDFDocument } from '@cantoo/pdf-lib';
import decodeWebp, { init as startWebp } from '@jsquash/webp/decode.js';
import { decompressFrame, parseGIF } from 'gifuct-js';
import { imageMeta } from 'image-meta';
import { PNG } from 'pngjs';
import { FascicleError } from '../../document/fascicle-error.ts';
import { openPdf } from '../pdfium/pdf-file.ts';
import { greyOf, type Pixels } from '../pixels.ts';
import { mirrored, turnedBy } from './resample.ts';

interface Rgba {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

const [START_OF_SCAN, END_OF_IMAGE] = [Buffer.of(0xff, 0xda), Buffer.of(0xff, 0xd9)];
const END_OF_GIF = 0x3b;

/** By PDFium, which has every kind of JPEG and is several times as fast on a photograph as a decoder in JavaScript. */
async function decodeJpeg(bytes: Buffer): Promise<Pixels | null> {
  // It would show what is cut off as grey.
  if (!bytes.includes(END_OF_IMAGE, bytes.indexOf(START_OF_SCAN))) return null;
  const pdf = await PDFDocument.create();
  pdf.addPage([1, 1]).drawImage(await pdf.embedJpg(new Uint8Array(bytes)), { width: 1, height: 1 });
  const file = await openPdf(await pdf.save());
  try {
    return file.withPage(1, (page) => page.drawing().images[0]?.greys() ?? null);
  } finally {
    file.close();
  }
}

const DECODERS: Readonly<Record<string, (bytes: Buffer) => Promise<Pixels | null>>> = {
  png: async (bytes) => inGrey(PNG.sync.read(bytes)),
  jpg: decodeJpeg,
  gif: async (bytes) => {
    // The decoder would fill in what is cut off.
    if (bytes.findLast((byte) => byte !== 0) !== END_OF_GIF) return null;
    const { frames, gct, lsd } = parseGIF(new Uint8Array(bytes).buffer);
    const frame = frames.find((block) => 'image' in block);
    // Only the size of the whole has been held to the limit.
    if (!frame || frame.image.descriptor.width > lsd.width || frame.image.descriptor.height > lsd.height) return null;
    const { dims, patch } = decompressFrame(frame, gct, true);
    return inGrey({ ...dims, data: patch });
  },
  webp: async (bytes) => {
    const wasm = createRequire(import.meta.url).resolve('@jsquash/webp/codec/dec/webp_dec.wasm');
    await startWebp({ wasmBinary: await readFile(wasm) });
    return inGrey(await decodeWebp(new Uint8Array(bytes).buffer));
  },
};

const greyAt = ({ data }: Rgba, at: number): number => greyOf(data[at]!, data[at + 1]!, data[at + 2]!);

/** What is transparent shows a ground that the rest stands out from: lettering for a dark page is white. */
function groundOf(image: Rgba): number {
  let [light, cover] = [0, 0];
  for (let at = 0; at < image.data.length; at += 4) {
    cover += image.data[at + 3]!;
    light += image.data[at + 3]! * greyAt(image, at);
  }
  const isLettering = cover < (255 * image.width * image.height) / 2;
  return isLettering && light > 0.75 * 255 * cover ? 0 : 255;
}

function inGrey(image: Rgba): Pixels {
  const ground = groundOf(image);
  const data = new Uint8Array(image.width * image.height);
  for (let at = 0; at < data.length; at++)
    data[at] = ground + ((greyAt(image, 4 * at) - ground) * image.data[4 * at + 3]!) / 255;
  return { width: image.width, height: image.height, channels: 1, data };
}

/** For each Exif orientation from 1 on: the quarter turns that follow the mirroring, if there is any. */
const TURNS = [0, 0, 2, 2, 3, 1, 1, 3];
const MIRRORED = new Set([2, 4, 5, 7]);

/** A PNG, JPEG, WebP or GIF file in grey, as a viewer shows it. */
export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const { type = '', orientation = 1 } = imageMeta(bytes);
  const stored = await DECODERS[type]?.(Buffer.from(bytes)).catch(() => null);
  if (!stored) throw new FascicleError('UNREADABLE_FILE', 'The image is damaged: its pixels cannot be decoded.');
  return turnedBy(MIRRORED.has(orientation) ? mirrored(stored) : stored, TURNS[orientation - 1] ?? 0);
}
