import type { Pixels } from '../pixels.ts';

const WHOLE = 1 << 14;

/** Scales each row of a grey picture to a length by a triangle filter, and writes it as a column. */
function scaleAndTranspose({ width, height, data }: Pixels, length: number): Pixels {
  const step = width / length;
  const reach = Math.max(1, step);
  const scaled = new Uint8Array(length * height);
  const weights = new Int32Array(2 * Math.ceil(reach) + 1);
  for (let x = 0; x < length; x++) {
    const centre = (x + 0.5) * step - 0.5;
    const from = Math.max(0, Math.floor(centre - reach) + 1);
    const count = Math.min(width, Math.ceil(centre + reach)) - from;
    let total = 0;
    for (let tap = 0; tap < count; tap++) total += reach - Math.abs(from + tap - centre);
    for (let tap = 0; tap < count; tap++) weights[tap] = (WHOLE * (reach - Math.abs(from + tap - centre))) / total;
    // Most scales are near 1, and a loop over two or three pixels costs more than they do.
    const [a, b, c] = [weights[0]!, count > 1 ? weights[1]! : 0, count > 2 ? weights[2]! : 0];
    const [second, third] = [Math.min(1, count - 1), Math.min(2, count - 1)];
    for (let y = 0, source = from; y < height; y++, source += width) {
      let sum = WHOLE / 2 + a * data[source]! + b * data[source + second]! + c * data[source + third]!;
      for (let tap = 3; tap < count; tap++) sum += weights[tap]! * data[source + tap]!;
      scaled[x * height + y] = sum >> 14;
    }
  }
  return { width: height, height: length, channels: 1, data: scaled };
}

export const resize = (pixels: Pixels, width: number, height: number): Pixels =>
  scaleAndTranspose(scaleAndTranspose(pixels, width), height);

export const resample = (pixels: Pixels, scale: number): Pixels =>
  resize(pixels, Math.max(1, Math.round(pixels.width * scale)), Math.max(1, Math.round(pixels.height * scale)));

const transposed = (pixels: Pixels): Pixels => scaleAndTranspose(pixels, pixels.width);

export function mirrored(pixels: Pixels): Pixels {
  const data = pixels.data.slice();
  for (let row = 0; row < data.length; row += pixels.width) data.subarray(row, row + pixels.width).reverse();
  return { ...pixels, data };
}

/** By quarter turns, clockwise. */
export const turnedBy = (pixels: Pixels, turn: number): Pixels =>
  turn === 0 ? pixels : turnedBy(mirrored(transposed(pixels)), turn - 1);
