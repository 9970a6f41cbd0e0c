import type { Box } from '../../document/box.ts';
import type { Pixels } from '../pixels.ts';

/** A connected stretch of one grey, in cells of 2 by 2 pixels. */
export interface Patch extends Box {
  readonly area: number;
  readonly level: number;
  /** The first and the end cell of each of its stretches of a row, one after the other. */
  readonly stretches: readonly number[];
}

/** Greys this close are one: it covers the noise of a scanner and of JPEG. */
export const TOLERANCE = 18;

const TAKEN = 1;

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

/** 0 for each cell that is level with its neighbours, and `TAKEN` for the others and for the border. */
function flatCells(cells: Uint8Array, width: number): Uint8Array {
  const marks = new Uint8Array(cells.length).fill(TAKEN);
  for (let row = width; row < cells.length - width; row += width) {
    for (let at = row + 1; at < row + width - 1; at++) {
      const own = cells[at]!;
      const step = Math.max(
        Math.abs(cells[at + 1]! - own),
        Math.abs(cells[at + width]! - own),
        Math.abs(cells[at + width + 1]! - own),
      );
      if (step <= TOLERANCE) marks[at] = 0;
    }
  }
  return marks;
}

/** Gathers the flat cells into patches, a stretch of a row at a time. */
function floodPatches(cells: Uint8Array, marks: Uint8Array, width: number): Patch[] {
  const patches: Patch[] = [];
  /** The first and last cell of each stretch that is still to be looked through. */
  const queue: number[] = [];
  for (let seed = marks.indexOf(0); seed >= 0; seed = marks.indexOf(0, seed)) {
    let [left, right, last, sum, area, level] = [width, 0, seed, 0, 0, cells[seed]!];
    const stretches: number[] = [];
    queue.length = 0;
    queue.push(seed, seed);
    for (let next = 0; next < queue.length; next += 2) {
      for (let at = queue[next]!; at <= queue[next + 1]!; at++) {
        if (marks[at] !== 0 || Math.abs(cells[at]! - level) > TOLERANCE) continue;
        while (marks[at - 1] === 0 && Math.abs(cells[at - 1]! - level) <= TOLERANCE) at--;
        const start = at;
        for (; marks[at] === 0 && Math.abs(cells[at]! - level) <= TOLERANCE; at++) {
          marks[at] = TAKEN;
          sum += cells[at]!;
        }
        stretches.push(start, at);
        area += at - start;
        level = Math.round(sum / area);
        left = Math.min(left, start % width);
        right = Math.max(right, at % width);
        last = Math.max(last, start);
        queue.push(start - width, at - 1 - width, start + width, at - 1 + width);
      }
    }
    patches.push({
      left,
      top: Math.floor(seed / width),
      right,
      bottom: Math.floor(last / width) + 1,
      area,
      level,
      stretches,
    });
  }
  return patches;
}

export function findPatches(pixels: Pixels): Patch[] {
  const cells = halve(pixels);
  return floodPatches(cells, flatCells(cells, pixels.width >> 1), pixels.width >> 1);
}
