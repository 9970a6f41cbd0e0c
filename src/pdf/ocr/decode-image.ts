import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import decodeWebp, { init as startWebp } from '@jsquash/webp/decode.js';
import { imageMeta } from 'image-meta';
import { decode as decodeJpeg } from 'jpeg-js';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Pixels } from '../pixels.ts';

interface Rgba {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

const DECODERS: Readonly<Record<string, (bytes: Buffer) => Rgba | Promise<Rgba>>> = {
  png: (bytes) => PNG.sync.read(bytes),
  // The parser has checked the number of pixels.
  jpg: (bytes) => decodeJpeg(bytes, { useTArray: true, maxResolutionInMP: Infinity, maxMemoryUsageInMB: Infinity }),
  gif: (bytes) => {
    const gif = new GifReader(bytes);
    const data = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(0, data);
    return { width: gif.width, height: gif.height, data };
  },
  webp: async (bytes) => {
    const wasm = createRequire(import.meta.url).resolve('@jsquash/webp/codec/dec/webp_dec.wasm');
    await startWebp({ wasmBinary: await readFile(wasm) });
    return decodeWebp(new Uint8Array(bytes).buffer);
  },
};

const greyAt = ({ data }: Rgba, at: number): number => (77 * data[at]! + 150 * data[at + 1]! + 29 * data[at + 2]!) >> 8;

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

/** In grey, and upright by an Exif orientation: from 5 on rows are columns, and the lists say which are mirrored. */
function flatten(image: Rgba, orientation: number): Pixels {
  const [width, height] = orientation >= 5 ? [image.height, image.width] : [image.width, image.height];
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [ground, data] = [groundOf(image), new Uint8Array(width * height)];
  for (let row = 0, at = 0; row < image.height; row++) {
    for (let column = 0; column < image.width; column++, at += 4) {
      const x = flipsX ? image.width - 1 - column : column;
      const y = flipsY ? image.height - 1 - row : row;
      const alpha = image.data[at + 3]! / 255;
      data[orientation >= 5 ? x * width + y : y * width + x] = alpha * greyAt(image, at) + (1 - alpha) * ground + 0.5;
    }
  }
  return { width, height, channels: 1, data };
}

/** A PNG, JPEG, WebP or GIF file in grey, as a viewer shows it. */
export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const { type = '', orientation = 1 } = imageMeta(bytes);
  try {
    return flatten(await DECODERS[type]!(Buffer.from(bytes)), orientation);
  } catch {
    throw new FascicleError('UNREADABLE_FILE', 'The image is damaged: its pixels cannot be decoded.');
  }
}
