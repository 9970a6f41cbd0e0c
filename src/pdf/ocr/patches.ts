import type { Box } from '../../document/box.ts';
import type { Pixels } from '../pixels.ts';

/** A connected stretch of one grey, in cells of 2 by 2 pixels. */
export interface Patch extends Box {
  readonly area: number;
  readonly level: number;
}

/** Greys this close are one: it covers the noise of a scanner and of JPEG. */
export const TOLERANCE = 18;

function halve({ width, height, data }: Pixels): Uint8Array {
  const [columns, rows] = [width >> 1, height >> 1];
  const cells = new Uint8Array(columns * rows);
  for (let y = 0; y < rows; y++) {
    for (let x = 0, at = 2 * y * width; x < columns; x++, at += 2) {
      cells[y * columns + x] = (data[at]! + data[at + 1]! + data[at + width]! + data[at + width + 1]!) >> 2;
    }
  }
  return cells;
}

/** 0 for each cell that is level with its neighbours, and -1 for the others and for the border. */
function flatCells(cells: Uint8Array, width: number): Int32Array {
  const labels = new Int32Array(cells.length).fill(-1);
  for (let row = width; row < cells.length - width; row += width) {
    for (let at = row + 1; at < row + width - 1; at++) {
      const own = cells[at]!;
      const step = Math.max(
        Math.abs(cells[at + 1]! - own),
        Math.abs(cells[at + width]! - own),
        Math.abs(cells[at + width + 1]! - own),
      );
      if (step <= TOLERANCE) labels[at] = 0;
    }
  }
  return labels;
}

/** Labels the flat cells with the one-based numbers of their patches. */
function floodPatches(cells: Uint8Array, labels: Int32Array, width: number): Patch[] {
  const patches: Patch[] = [];
  const steps = Int32Array.of(-1, 1, -width, width);
  const queue = new Int32Array(cells.length);
  for (let seed = 0; seed < cells.length; seed++) {
    if (labels[seed] !== 0) continue;
    const label = patches.length + 1;
    let [left, right, last, sum, area] = [width, 0, seed, 0, 1];
    queue[0] = seed;
    labels[seed] = label;
    for (let next = 0; next < area; next++) {
      const at = queue[next]!;
      sum += cells[at]!;
      const x = at % width;
      if (x < left) left = x;
      if (x > right) right = x;
      if (at > last) last = at;
      const level = sum / (next + 1);
      for (let side = 0; side < 4; side++) {
        const beside = at + steps[side]!;
        if (labels[beside] !== 0 || Math.abs(cells[beside]! - level) > TOLERANCE) continue;
        labels[beside] = label;
        queue[area++] = beside;
      }
    }
    const [top, bottom] = [Math.floor(seed / width), Math.floor(last / width) + 1];
    patches.push({ left, top, right: right + 1, bottom, area, level: Math.round(sum / area) });
  }
  return patches;
}

/** The patches of a grey picture, and for each cell the one-based number of its patch, or -1. */
export function findPatches(pixels: Pixels): { patches: Patch[]; labels: Int32Array } {
  const cells = halve(pixels);
  const labels = flatCells(cells, pixels.width >> 1);
  return { patches: floodPatches(cells, labels, pixels.width >> 1), labels };
}
