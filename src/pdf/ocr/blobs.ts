import { heightOf, widthOf } from '../../document/box.ts';
import { type InkMap, runsOfInk } from './ink.ts';

/** A connected shape: a letter, a dot, a joined Arabic word, or a piece of a picture. */
export interface Blob {
  left: number;
  top: number;
  right: number;
  bottom: number;
  area: number;
  /** The ink at the middle of its strokes, summed over `area`. */
  weight: number;
  /** The y, first x and end x of each of its rows of pixels, one after the other. */
  readonly runs: number[];
}

/** Joins the runs of ink that touch, by union-find. */
function shapesOf(ink: InkMap): Blob[] {
  const { width, data } = ink;
  const runs = runsOfInk(ink);
  const parents = new Int32Array(runs.length / 3);
  const rootOf = (run: number): number => {
    let root = run;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]!]!;
      root = parents[root]!;
    }
    return root;
  };
  for (let run = 0, above = 0; run < parents.length; run++) {
    const y = runs[3 * run]!;
    parents[run] = run;
    while (runs[3 * above]! < y - 1 || (runs[3 * above] === y - 1 && runs[3 * above + 2]! < runs[3 * run + 1]!))
      above++;
    for (let other = above; runs[3 * other] === y - 1 && runs[3 * other + 1]! <= runs[3 * run + 2]!; other++)
      parents[rootOf(run)] = rootOf(other);
  }
  const blobs = new Map<number, Blob>();
  for (let run = 0; run < parents.length; run++) {
    const [y, start, end] = [runs[3 * run]!, runs[3 * run + 1]!, runs[3 * run + 2]!];
    const root = rootOf(run);
    let blob = blobs.get(root);
    if (!blob) {
      blob = { left: start, top: y, right: end, bottom: y, area: 0, weight: 0, runs: [] };
      blobs.set(root, blob);
    }
    blob.left = Math.min(blob.left, start);
    blob.right = Math.max(blob.right, end);
    blob.bottom = y + 1;
    blob.area += end - start;
    blob.weight += (end - start) * data[y * width + ((start + end) >> 1)]!;
    blob.runs.push(y, start, end);
  }
  return [...blobs.values()];
}

/** The lengths of a shape's rows of pixels. In a letter most of them cross an upright stroke. */
export function crossingsOf({ runs }: Blob): number[] {
  const lengths: number[] = [];
  for (let run = 0; run < runs.length; run += 3) lengths.push(runs[run + 2]! - runs[run + 1]!);
  return lengths;
}

function forEachPixel({ runs }: Blob, width: number, visit: (at: number) => void): void {
  for (let run = 0; run < runs.length; run += 3) {
    const row = runs[run]! * width;
    for (let at = row + runs[run + 1]!; at < row + runs[run + 2]!; at++) visit(at);
  }
}

/** In pixels: a taller shape may be a watermark with the letters that it crosses. */
const MAX_PLAIN_HEIGHT = 60;
const MIN_AREA = 4;
/** In levels of ink: letters are this much stronger than a watermark. */
const WATERMARK_MARGIN = 45;
/** Ink is counted in bins of so many levels, and a watermark is in one of the paler. */
const BIN = 8;
const PALE_BINS = 25;
/** The shares of a shape that are of the watermark's ink, and of stronger. */
const MIN_SHARE = { veil: 0.3, stronger: 0.02 };

/** The commonest ink of a shape, where a good part of the shape is much stronger than that: a watermark's. */
function veilOf(ink: InkMap, blob: Blob): number | null {
  const binOf = (level: number): number => Math.floor(level / BIN);
  const counts = new Uint32Array(256 / BIN);
  forEachPixel(blob, ink.width, (at) => counts[binOf(ink.data[at]!)]!++);
  const peak = counts.subarray(0, PALE_BINS).reduce((best, count, bin) => (count > counts[best]! ? bin : best), 0);
  const veil = BIN * (peak + 0.5);
  const sum = (from: number, to?: number): number => counts.subarray(from, to).reduce((a, b) => a + b, 0);
  const [veiled, stronger] = [sum(Math.max(0, peak - 1), peak + 2), sum(binOf(veil + WATERMARK_MARGIN))];
  return veiled > MIN_SHARE.veil * blob.area && stronger > MIN_SHARE.stronger * blob.area ? veil : null;
}

/** The shapes on a page. A watermark that crosses text is wiped from the ink. */
export function findBlobs(ink: InkMap): Blob[] {
  const blobs = shapesOf(ink);
  let wiped = false;
  for (const blob of blobs) {
    const veil = heightOf(blob) > MAX_PLAIN_HEIGHT && widthOf(blob) > MAX_PLAIN_HEIGHT / 2 ? veilOf(ink, blob) : null;
    if (veil === null) continue;
    wiped = true;
    forEachPixel(blob, ink.width, (at) => {
      ink.data[at] = Math.max(0, (255 * (ink.data[at]! - veil)) / (255 - veil));
    });
  }
  return (wiped ? shapesOf(ink) : blobs).filter((blob) => blob.area >= MIN_AREA);
}
