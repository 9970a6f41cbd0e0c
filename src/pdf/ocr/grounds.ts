import { areaOf, type Box, heightOf, overlapX, overlapY, widthOf } from '../../document/box.ts';
import type { Pixels } from '../pdfium/render.ts';

/** The grey of the surface under each cell of 2 by 2 pixels: the paper, a band, a box or a badge. */
export interface Grounds {
  readonly width: number;
  readonly height: number;
  readonly levels: Uint8Array;
  /** Per cell: how many cells away bare ground is. */
  readonly distances: Uint8Array;
}

/** A connected stretch of one grey, in cells. */
interface Patch extends Box {
  readonly area: number;
  readonly level: number;
}

const TOLERANCE = 18;
/** In cells: larger than any letter, and the least that can hold a word. */
const SURE_AREA = 5000;
const MIN_WIDTH = 18;
const MIN_HEIGHT = 12;
const FAR = 254;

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
      left = Math.min(left, at % width);
      right = Math.max(right, at % width);
      last = Math.max(last, at);
      const level = sum / (next + 1);
      for (let side = 0; side < 4; side++) {
        const beside = at + (side & 1 ? 1 : -1) * (side & 2 ? width : 1);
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

/** A large bold letter is a flat patch too, but it stands beside others of its grey and height. */
function isGround(patch: Patch, tall: readonly Patch[]): boolean {
  const [width, height] = [widthOf(patch), heightOf(patch)];
  if (patch.area >= SURE_AREA) return true;
  if (width < MIN_WIDTH || width < 0.85 * height) return false;
  const fill = patch.area / areaOf(patch);
  if (fill > 0.8 || (width > 2.2 * height && fill > 0.4)) return true;
  const isNeighbour = (other: Patch): boolean =>
    other !== patch &&
    Math.abs(other.level - patch.level) < TOLERANCE &&
    heightOf(other) < 1.7 * height &&
    overlapY(other, patch) > 0.6 * height &&
    overlapX(other, patch) > -0.4 * height;
  return fill > 0.55 && !tall.some(isNeighbour);
}

/** Gives each cell the level of the nearest ground. */
function spread({ width, levels, distances }: Grounds): void {
  const take = (at: number, from: number): void => {
    if (distances[from]! + 1 >= distances[at]!) return;
    distances[at] = distances[from]! + 1;
    levels[at] = levels[from]!;
  };
  for (let at = width; at < levels.length; at++) {
    if (distances[at] === 0) continue;
    take(at, at - 1);
    take(at, at - width);
  }
  for (let at = levels.length - width - 1; at >= 0; at--) {
    if (distances[at] === 0) continue;
    take(at, at + 1);
    take(at, at + width);
  }
}

export function findGrounds(pixels: Pixels): Grounds {
  const [width, height] = [pixels.width >> 1, pixels.height >> 1];
  const cells = halve(pixels);
  const labels = flatCells(cells, width);
  const patches = floodPatches(cells, labels, width);
  const tall = patches.filter((patch) => heightOf(patch) >= MIN_HEIGHT);
  const grounds = new Set(tall.filter((patch) => isGround(patch, tall)));
  const levelOf = Int16Array.from(patches, (patch) => (grounds.has(patch) ? patch.level : -1));
  const levels = new Uint8Array(cells.length).fill(0xff);
  const distances = new Uint8Array(cells.length).fill(FAR);
  for (let at = 0; at < cells.length; at++) {
    const level = labels[at]! > 0 ? levelOf[labels[at]! - 1]! : -1;
    if (level < 0) continue;
    levels[at] = level;
    distances[at] = 0;
  }
  const found = { width, height, levels, distances };
  spread(found);
  return found;
}
