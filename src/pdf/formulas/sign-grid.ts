import type { Box } from '../../document/box.ts';
import type { Pixels } from '../pixels.ts';

/** A sign's picture is reduced to so many cells a side, whatever its shape. */
export const SIDE = 12;
/** A paler glyph is not judged. */
const PALEST = 200;

export interface SignGrid {
  /** Of its ink, in pixels. */
  readonly width: number;
  readonly height: number;
  /** The share of each cell that is ink, by rows. */
  readonly cells: Float32Array;
}

/** The ink within a box of a grey picture; null where there is none. */
export function gridOf({ data, width, height }: Pixels, box: Box): SignGrid | null {
  const [x0, x1] = [Math.max(Math.floor(box.left), 0), Math.min(Math.ceil(box.right), width)];
  const [y0, y1] = [Math.max(Math.floor(box.top), 0), Math.min(Math.ceil(box.bottom), height)];
  let darkest = 255;
  for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) darkest = Math.min(darkest, data[y * width + x]!);
  if (darkest > PALEST) return null;
  const inkAt = (x: number, y: number): number => (255 - data[y * width + x]!) / (255 - darkest);
  let [left, right, top, bottom] = [x1, x0, y1, y0];
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) {
      if (inkAt(x, y) < 0.4) continue;
      [left, right, top, bottom] = [
        Math.min(left, x),
        Math.max(right, x + 1),
        Math.min(top, y),
        Math.max(bottom, y + 1),
      ];
    }
  }
  // Each cell is sampled at several points, so that a thin stroke is not missed.
  const steps = 4 * SIDE;
  const cells = new Float32Array(SIDE * SIDE);
  for (let row = 0; row < steps; row++) {
    for (let column = 0; column < steps; column++) {
      const x = left + Math.floor(((column + 0.5) * (right - left)) / steps);
      const y = top + Math.floor(((row + 0.5) * (bottom - top)) / steps);
      cells[(row >> 2) * SIDE + (column >> 2)]! += inkAt(x, y) / 16;
    }
  }
  return { width: right - left, height: bottom - top, cells };
}

/** Blurred, and scaled to a mean of 0 and a length of 1, so that the weight of a stroke counts for little. */
export function patternOf(cells: Float32Array): Float32Array {
  const at = (row: number, column: number): number =>
    row < 0 || column < 0 || row >= SIDE || column >= SIDE ? 0 : cells[row * SIDE + column]!;
  const blurred = cells.map((own, index) => {
    const [row, column] = [Math.floor(index / SIDE), index % SIDE];
    return 2 * own + at(row - 1, column) + at(row + 1, column) + at(row, column - 1) + at(row, column + 1);
  });
  const mean = blurred.reduce((sum, value) => sum + value) / blurred.length;
  const length = Math.hypot(...blurred.map((value) => value - mean));
  return blurred.map((value) => (value - mean) / length);
}
