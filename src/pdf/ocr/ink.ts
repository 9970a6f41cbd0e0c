import type { Pixels } from '../pixels.ts';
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

/** The y, first x and end x of each run of ink, one after the other, from the top left. */
export function runsOfInk({ width, height, data }: InkMap): number[] {
  const words = new Int32Array(data.buffer, 0, data.length >> 2);
  const runs: number[] = [];
  for (let word = 0, at = 0; at < width * height; word = at >> 2) {
    // Most of a page is well short of ink, and is passed over four pixels at a time.
    while (word < words.length && (words[word]! & 0xc0c0c0c0) === 0) word++;
    at = Math.max(at, word << 2);
    const end = Math.min(data.length, (word + 1) << 2);
    while (at < end && data[at]! < INK) at++;
    if (at === end) continue;
    const y = Math.floor(at / width);
    const start = at;
    while (at < (y + 1) * width && data[at]! >= INK) at++;
    runs.push(y, start - y * width, at - y * width);
  }
  return runs;
}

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
    if (levels[at + 1] === own && levels[at + columns] === own) continue;
    if (Math.abs(levels[at + 1]! - own) < EDGE_STEP && Math.abs(levels[at + columns]! - own) < EDGE_STEP) continue;
    const corner = 2 * Math.floor(at / columns) * width + 2 * (at % columns);
    for (let row = 0; row < 4; row++) data.fill(value, corner + row * width, corner + row * width + 4);
  }
}

export function inkMapOf(pixels: Pixels): InkMap {
  const { width, height, data: greys } = pixels;
  const grounds = findGrounds(pixels);
  const { levels, width: columns } = grounds;
  const data = new Uint8Array(width * height);
  for (let y = 0; y < 2 * grounds.height; y++) {
    const [row, cells] = [y * width, (y >> 1) * columns];
    for (let cell = cells, at = row; cell < cells + columns; cell++, at += 2) {
      const ground = levels[cell]!;
      const first = greys[at]!;
      const second = greys[at + 1]!;
      if (first === ground && second === ground) continue;
      data[at] = CONTRASTS[(ground << 8) | first]!;
      data[at + 1] = CONTRASTS[(ground << 8) | second]!;
    }
  }
  const ink = { width, height, data, grounds };
  // There is no telling which ground a pixel on an edge lies on.
  paintEdges(ink, 0);
  return ink;
}
