import type { Pixels } from '../pdfium/render.ts';
import { findGrounds, type Grounds } from './grounds.ts';

/** How far each pixel stands out from its ground, lighter or darker, from 0 to 255. */
export interface InkMap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  readonly grounds: Grounds;
}

/** From here up a pixel belongs to a shape. */
export const INK = 72;
/** A ground near black or white leaves little room on that side, and noise must not be stretched to fill it. */
const MIN_RANGE = 90;
const EDGE_STEP = 24;

const CONTRASTS = Uint8Array.from({ length: 0x10000 }, (_, index) => {
  const [ground, grey] = [index >> 8, index & 0xff];
  const range = Math.max(MIN_RANGE, grey < ground ? ground : 255 - ground);
  return Math.min(255, (255 * Math.abs(grey - ground)) / range);
});

/** Paints over the pixels along which two grounds meet. */
export function paintEdges({ width, data, grounds }: InkMap, value: number): void {
  const { levels, width: columns } = grounds;
  for (let at = 0; at < levels.length - columns; at++) {
    const own = levels[at]!;
    if (Math.abs(levels[at + 1]! - own) < EDGE_STEP && Math.abs(levels[at + columns]! - own) < EDGE_STEP) continue;
    const corner = 2 * Math.floor(at / columns) * width + 2 * (at % columns);
    for (let row = 0; row < 4; row++) data.fill(value, corner + row * width, corner + row * width + 4);
  }
}

export function inkMapOf(pixels: Pixels): InkMap {
  const { width, height } = pixels;
  const grounds = findGrounds(pixels);
  const data = new Uint8Array(width * height);
  for (let y = 0; y < 2 * grounds.height; y++) {
    const [row, cells] = [y * width, (y >> 1) * grounds.width];
    for (let x = 0; x < 2 * grounds.width; x++) {
      data[row + x] = CONTRASTS[(grounds.levels[cells + (x >> 1)]! << 8) | pixels.data[row + x]!]!;
    }
  }
  const ink = { width, height, data, grounds };
  // There is no telling which ground a pixel on an edge lies on.
  paintEdges(ink, 0);
  return ink;
}
