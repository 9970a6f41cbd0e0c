import { type Box, centreX, union } from '../../document/box.ts';
import { median } from '../../document/collections.ts';
import type { Pixels } from '../pixels.ts';
import type { Blob } from './blobs.ts';
import type { InkLine, InkPage } from './ink-lines.ts';
import type { Model } from './recogniser.ts';

export interface LinePicture {
  readonly pixels: Pixels;
  /** The x on the page of an x in the picture. */
  readonly xOnPage: (x: number) => number;
}

/** In ems: the least room above and below the baseline, and the margins. The models read stray punctuation into wider ones. */
const LATIN = { above: 0.7, below: 0.12, margin: 0.1, side: 0.1 };
const ARABIC = { above: 0.65, below: 0.1, margin: 0.1, side: 0.15 };
/** In ems above the baseline: where Arabic letters join, clear of the tails and strokes that reach over a space. */
const CORE = 0.3;
/**
 * In ems. A gap is a plain space where so much of it is `plain` from top to bottom. Another is likely one where it is wider
 * in the core than `gap`, and than a `share` of the line's plain ones. It grows by a multiple of its excess, until `clear`.
 */
const SPACE = { plain: 0.15, gap: 0.28, share: 0.9, growth: 2, clear: 0.2 };

/** The ends of a shape's ink between two heights, or null. */
function spanBetween({ runs }: Blob, top: number, bottom: number): [left: number, right: number] | null {
  let [left, right] = [Infinity, -Infinity];
  for (let run = 0; run < runs.length; run += 3) {
    if (runs[run]! < top || runs[run]! >= bottom) continue;
    left = Math.min(left, runs[run + 1]!);
    right = Math.max(right, runs[run + 2]!);
  }
  return left < right ? [left, right] : null;
}

/** A place on the page from which on the shapes are moved to the right, and by how much. */
type Opening = readonly [x: number, by: number];

/** The model misses a space that the tail of a ر or the stroke of a ك reaches over, so the words are drawn apart. */
function openSpaces({ blobs, baseline, size }: InkLine, dropOf: (x: number) => number): [Opening[], number[]] {
  const cores = blobs.map((blob) => {
    const foot = baseline + dropOf(centreX(blob));
    return spanBetween(blob, foot - CORE * size, foot);
  });
  const places = blobs.map((blob, index) => cores[index]?.[0] ?? centreX(blob));
  const gaps: { x: number; core: number; clear: number }[] = [];
  let reach: number | undefined;
  for (const [left, right] of cores.filter((core) => core !== null).sort((a, b) => a[0] - b[0])) {
    if (reach !== undefined && left - reach > SPACE.plain * size) {
      const x = (reach + left) / 2;
      let [end, start] = [-Infinity, Infinity];
      for (const [index, blob] of blobs.entries()) {
        if (places[index]! < x) end = Math.max(end, blob.right);
        else start = Math.min(start, blob.left);
      }
      gaps.push({ x, core: left - reach, clear: start - end });
    }
    reach = Math.max(reach ?? right, right);
  }
  const plain = median(gaps.filter(({ clear }) => clear > SPACE.plain * size).map(({ core }) => core));
  const least = Math.max(SPACE.gap * size, SPACE.share * plain);
  const openings = gaps
    .map(
      ({ x, core, clear }): Opening => [
        x,
        Math.round(Math.min(SPACE.growth * (core - least), SPACE.clear * size - clear)),
      ],
    )
    .filter(([, by]) => by > 0);
  return [openings, places.map((place) => openings.reduce((sum, [x, by]) => (x <= place ? sum + by : sum), 0))];
}

/** A line's own shapes, level and black on white, as a model reads them best. */
export function pictureOf(line: InkLine, { ink, slope }: InkPage, model: Model): LinePicture {
  const { box, blobs, size, baseline } = line;
  const dropOf = (x: number): number => Math.round(slope * (x - centreX(box)));
  const room = model === 'ara' ? ARABIC : LATIN;
  const [openings, shifts] = model === 'ara' ? openSpaces(line, dropOf) : [[], []];
  const moves = blobs.map((blob, index) => [shifts[index] ?? 0, -dropOf(centreX(blob))] as const);
  const all = blobs
    .map(({ left, top, right, bottom }, index): Box => {
      const [x, y] = moves[index]!;
      return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
    })
    .reduce(union);
  const [side, margin] = [Math.ceil(room.side * size), Math.ceil(room.margin * size)];
  const [left, top] = [all.left - side, Math.min(all.top, Math.round(baseline - room.above * size)) - margin];
  const width = all.right + side - left;
  const height = Math.max(all.bottom, Math.round(baseline + room.below * size)) + margin - top;
  const data = new Uint8Array(width * height).fill(0xff);
  for (const [index, { runs }] of blobs.entries()) {
    const offset = (moves[index]![1] - top) * width + moves[index]![0] - left;
    for (let run = 0; run < runs.length; run += 3) {
      // The faint pixels around a shape carry its outline.
      for (let y = runs[run]! - 1; y <= runs[run]! + 1; y++) {
        for (let x = runs[run + 1]! - 1; x <= runs[run + 2]!; x++) {
          data[offset + y * width + x] = 0xff - (ink.data[y * ink.width + x] ?? 0);
        }
      }
    }
  }
  const xOnPage = (x: number): number =>
    openings.reduce((at, [from, by]) => (at > from ? Math.max(from, at - by) : at), left + x);
  return { pixels: { width, height, channels: 1, data }, xOnPage };
}
