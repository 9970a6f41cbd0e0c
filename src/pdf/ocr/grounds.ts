import { areaOf, centreX, centreY, heightOf, overlapX, overlapY, widthOf } from '../../document/box.ts';
import { bestOf } from '../../document/collections.ts';
import type { Pixels } from '../pixels.ts';
import { findPatches, type Patch, TOLERANCE } from './patches.ts';

/** The grey of the surface under each cell of 2 by 2 pixels: the paper, a band, a box or a badge. */
export interface Grounds {
  readonly width: number;
  readonly height: number;
  /** The grey of the paper. */
  readonly paper: number;
  readonly levels: Uint8Array;
  /** Per cell: how many cells away bare ground is. */
  readonly distances: Uint8Array;
}

/** In cells: larger than any letter, and the least that can hold a word. */
const SURE_AREA = 5000;
const MIN_WIDTH = 18;
const MIN_HEIGHT = 12;
const MAX_NUMERAL = 160;
const MIN_PAPER_AREA = 24;
const FAR = 254;
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** Width over height: a letter is upright, and a band is wide. */
const ASPECT = { upright: 0.85, wide: 2.2 };
/** The share of its box that a ground fills: for `sure`, or where it stands `alone`. Its text takes more out of a band. */
const FILL = { sure: 0.8, alone: 0.55 };
const WIDE_FILL = { sure: 0.62, alone: 0.4 };
/** In heights of a letter: how tall the next may be, how much of the height they share, and how far off it is. */
const NEIGHBOUR = { tallest: 3, level: 0.6, gap: 0.4 };

/** A large bold letter is a flat patch too, but it stands beside others of its grey and height. */
function isGround(patch: Patch, tall: readonly Patch[]): boolean {
  const [width, height] = [widthOf(patch), heightOf(patch)];
  const fill = patch.area / areaOf(patch);
  const isUpright = width < ASPECT.upright * height;
  // The numeral that opens a chapter can be as large as a box.
  if (patch.area >= SURE_AREA) return !(isUpright && height <= MAX_NUMERAL && fill < FILL.sure);
  if (width < MIN_WIDTH || isUpright) return false;
  const isWide = width > ASPECT.wide * height;
  if (fill > (isWide ? WIDE_FILL : FILL).sure) return true;
  const isNeighbour = (other: Patch): boolean =>
    other !== patch &&
    Math.abs(other.level - patch.level) < TOLERANCE &&
    heightOf(other) < NEIGHBOUR.tallest * height &&
    overlapY(other, patch) > NEIGHBOUR.level * height &&
    overlapX(other, patch) > -NEIGHBOUR.gap * height;
  return fill > (isWide ? WIDE_FILL : FILL).alone && !tall.some(isNeighbour);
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

/** Whether a patch has one ground, other than the paper, on three sides or more: a white letter on a band. */
function liesOnBand(patch: Patch, { width, height, levels, distances }: Grounds): boolean {
  const met: number[] = [];
  for (const [dx, dy] of DIRECTIONS) {
    let [x, y] = [Math.floor(centreX(patch)), Math.floor(centreY(patch))];
    while (x >= 0 && y >= 0 && x < width && y < height && distances[y * width + x] !== 0) {
      x += dx;
      y += dy;
    }
    const level = x >= 0 && x < width ? levels[y * width + x] : undefined;
    if (level !== undefined && patch.level - level > TOLERANCE) met.push(level);
  }
  return met.some((level) => met.filter((other) => Math.abs(other - level) <= 2 * TOLERANCE).length >= 3);
}

export function findGrounds(pixels: Pixels): Grounds {
  const [width, height] = [pixels.width >> 1, pixels.height >> 1];
  const patches = findPatches(pixels);
  const tall = patches.filter((patch) => heightOf(patch) >= MIN_HEIGHT);
  const sure = tall.filter((patch) => isGround(patch, tall));
  const paper = bestOf(sure, (patch) => patch.area * patch.level)?.level ?? 0xff;
  const levels = new Uint8Array(width * height).fill(paper);
  const grounds = { width, height, paper, levels, distances: new Uint8Array(width * height).fill(FAR) };
  const lay = (chosen: readonly Patch[]): void => {
    for (const { level, stretches } of chosen) {
      for (let at = 0; at < stretches.length; at += 2) {
        levels.fill(level, stretches[at], stretches[at + 1]);
        grounds.distances.fill(0, stretches[at], stretches[at + 1]);
      }
    }
  };
  lay(sure);
  // Paper shows through a border's pattern and in a table's small cells, and a band beside them must not claim it.
  const isPaper = (patch: Patch): boolean => patch.area >= MIN_PAPER_AREA && Math.abs(patch.level - paper) <= TOLERANCE;
  lay(patches.filter((patch) => isPaper(patch) && !sure.includes(patch) && !liesOnBand(patch, grounds)));
  spread(grounds);
  return grounds;
}
