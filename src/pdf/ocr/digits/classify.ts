import { heightOf, widthOf } from '../../../document/box.ts';
import type { Blob } from '../blobs.ts';

/** The cells each way of the square that a shape is fitted into. */
const GRID = 12;
/** The cells, then the shape's width, height and foot, and a constant. */
export const FEATURES = GRID * GRID + 4;
export const HIDDEN = 40;
/** The ten digits, and then anything else. */
export const CLASSES = 11;
/** The hidden units' weights, and then the classes'. */
export const WEIGHTS = HIDDEN * FEATURES + CLASSES * HIDDEN;

/** `baseline` is where it passes under the shape. */
export function featuresOf(blob: Blob, baseline: number, size: number): Float32Array {
  const features = new Float32Array(FEATURES);
  const [width, height, { runs }] = [widthOf(blob), heightOf(blob), blob];
  const cell = Math.max(width, height) / GRID;
  const [left, top] = [blob.left - (GRID * cell - width) / 2, blob.top - (GRID * cell - height) / 2];
  const shared = (from: number, to: number, at: number): number => Math.min(to, at + 1) - Math.max(from, at);
  for (let run = 0; run < runs.length; run += 3) {
    const [y, from, to] = [(runs[run]! - top) / cell, (runs[run + 1]! - left) / cell, (runs[run + 2]! - left) / cell];
    for (let row = Math.max(0, Math.floor(y)); row < Math.min(GRID, y + 1 / cell); row++) {
      for (let column = Math.max(0, Math.floor(from)); column < Math.min(GRID, to); column++)
        features[row * GRID + column]! += shared(y, y + 1 / cell, row) * shared(from, to, column);
    }
  }
  const place = [width, height, baseline - blob.bottom].map((length) => (4 * length) / size);
  features.set([...place, 1], GRID * GRID);
  return features;
}

/** A network of one hidden layer: the values of that layer, and the chance of each class. */
export function classify(weights: Float32Array, features: Float32Array): { hidden: number[]; chances: number[] } {
  const sums = (count: number, inputs: ArrayLike<number>, start: number): number[] =>
    Array.from({ length: count }, (_, unit) => {
      let sum = 0;
      for (let input = 0, at = start + unit * inputs.length; input < inputs.length; input++, at++)
        sum += weights[at]! * inputs[input]!;
      return sum;
    });
  const hidden = sums(HIDDEN, features, 0).map((sum) => Math.max(0, sum));
  const odds = sums(CLASSES, Float32Array.from(hidden), HIDDEN * FEATURES).map(Math.exp);
  const total = odds.reduce((a, b) => a + b);
  return { hidden, chances: odds.map((own) => own / total) };
}
