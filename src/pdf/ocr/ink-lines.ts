import { type Box, centreX, heightOf, widthOf } from '../../document/box.ts';
import { median, quantile } from '../../document/collections.ts';
import type { Pixels } from '../pixels.ts';
import { type Blob, crossingsOf, findBlobs } from './blobs.ts';
import { type InkMap, inkMapOf } from './ink.ts';
import { liftRules } from './lift-rules.ts';
import { isPicture, withoutOrnaments } from './ornaments.ts';
import { findRows, type Row } from './rows.ts';

/** A line of text that has been found but not read. Lengths are in pixels. */
export interface InkLine {
  readonly box: Box;
  readonly baseline: number;
  readonly size: number;
  readonly bold: boolean;
  /** It stands on a band or in a shaded box. */
  readonly shaded: boolean;
  readonly blobs: readonly Blob[];
}

/** What the ink alone says of a page. */
export interface InkPage {
  readonly ink: InkMap;
  /** Pixels a point. */
  readonly scale: number;
  /** In points: how far down the page the picture begins. */
  readonly top: number;
  /** From the top. */
  readonly lines: readonly InkLine[];
  readonly rules: readonly Box[];
  readonly pictures: readonly Box[];
  /** How far the lines fall for each pixel to the right. */
  readonly slope: number;
  /** The size of most of the text. */
  readonly bodySize: number;
}

/** In ems: the height of capitals, ascenders and alef. */
const ASCENDER = 0.68;
/** Estimates this close to the body's size are the body's size. */
const SIZE_TOLERANCE = 0.13;
const MIN_BOLD_RATIO = 1.22;
/** A page with so few lines is an opener: it has no body to compare them with. */
export const FEW_LINES = 6;
/** In ems: the thinnest bold stroke on such a page. */
const BOLD_STROKE = 0.125;

/** A slope is told from so many lines of so many letters, and a smaller one than this is none. */
const SLOPE = { lines: 3, letters: 15, least: 0.002 };
/** The baseline is the foot that this share of the letters stay above: the rest may have descenders. */
const FOOT_QUANTILE = 0.4;
/** Shares of a line's height: a digit fills this much, and the baseline lies below this. */
const DIGIT_HEIGHT = 0.85;
const HIGHEST_BASELINE = 0.45;
/** Ascenders are the rise that this share of the letters stay below or, in a long line, all but so many. */
const TALLEST = { quantile: 0.88, outliers: 2.5 };
/** A crossing this many times the usual one runs along a stroke. */
const MAX_CROSSING = 1.5;
/** In levels of grey below the paper's. */
const MIN_SHADE = 24;
/** Below the median, since a page may have much bold. */
const BODY_STROKE_QUANTILE = 0.4;
/** This share of a line lies within so many cells of bare ground, and one more for each so many pixels of its height. */
const ON_GROUND = { share: 0.6, cells: 3, pixelsPerCell: 16 };

const footOf = (blobs: readonly Blob[], share: number): number =>
  quantile(
    blobs.map((blob) => blob.bottom),
    share,
  );

/** From the first third of each long line to its last. */
function slopeOf(rows: readonly Row[]): number {
  const slopes = rows.flatMap(({ bodies, box }) => {
    if (bodies.length < SLOPE.letters) return [];
    const third = widthOf(box) / 3;
    const first = bodies.filter((blob) => centreX(blob) < box.left + third);
    const last = bodies.filter((blob) => centreX(blob) > box.right - third);
    if (first.length <= 2 || last.length <= 2) return [];
    return [(footOf(last, FOOT_QUANTILE) - footOf(first, FOOT_QUANTILE)) / (2 * third)];
  });
  const slope = slopes.length >= SLOPE.lines ? median(slopes) : 0;
  return Math.abs(slope) < SLOPE.least ? 0 : slope;
}

/** Where the ink thins out most sharply from one row of pixels to the next, as it would stand at the line's middle. */
function baselineOf({ bodies, box }: Row, slope: number): number {
  // The bar of a 4 or a 7 would pass for the baseline of a number.
  const isNumber = bodies.every(
    (blob) => widthOf(blob) < heightOf(blob) && heightOf(blob) > DIGIT_HEIGHT * heightOf(box),
  );
  if (isNumber) return footOf(bodies, 0.5);

  const profile = new Float64Array(heightOf(box) + 4);
  for (const { runs } of bodies) {
    for (let run = 0; run < runs.length; run += 3) {
      const y = Math.round(runs[run]! - slope * (runs[run + 1]! - centreX(box))) - box.top;
      if (y >= 0 && y < profile.length) profile[y]! += runs[run + 2]! - runs[run + 1]!;
    }
  }
  const reach = Math.max(2, Math.round(heightOf(box) / 10));
  const sum = (from: number): number => profile.subarray(Math.max(0, from), from + reach).reduce((a, b) => a + b, 0);
  let [best, steepest] = [heightOf(box), 0];
  for (let y = Math.round(HIGHEST_BASELINE * heightOf(box)); y <= heightOf(box); y++) {
    const drop = sum(y - reach) - sum(y);
    if (drop > steepest) [best, steepest] = [y, drop];
  }
  return box.top + best;
}

function measure(row: Row, slope: number, { grounds }: InkMap): Omit<InkLine, 'bold'> & { stroke: number } {
  const { box, bodies, marks } = row;
  const baseline = baselineOf(row, slope);
  const rises = bodies.map((blob) => baseline + slope * (centreX(blob) - centreX(box)) - blob.top);
  const size = Math.max(1, quantile(rises, Math.max(TALLEST.quantile, 1 - TALLEST.outliers / rises.length))) / ASCENDER;
  const strokes = bodies.flatMap(crossingsOf);
  const limit = MAX_CROSSING * quantile(strokes, 0.5);
  const upright = strokes.filter((stroke) => stroke <= limit);
  const stroke = upright.reduce((a, b) => a + b, 0) / upright.length / size;
  const ground = grounds.levels[((baseline - size / 4) >> 1) * grounds.width + (centreX(box) >> 1)] ?? grounds.paper;
  return { box, baseline, size, stroke, shaded: grounds.paper - ground > MIN_SHADE, blobs: [...bodies, ...marks] };
}

/** Text has bare ground between its letters; the flecks of a photograph have none. */
function liesOnGround({ box }: Row, { grounds }: InkMap): boolean {
  const reach = ON_GROUND.cells + heightOf(box) / ON_GROUND.pixelsPerCell;
  let [near, all] = [0, 0];
  for (let y = box.top >> 1; y < box.bottom >> 1; y += 2) {
    for (let x = box.left >> 1; x < box.right >> 1; x += 2, all++) {
      if (grounds.distances[y * grounds.width + x]! <= reach) near++;
    }
  }
  return near >= ON_GROUND.share * all;
}

/** Finds the lines of a grey picture of a page, at about 200 pixels to the inch. */
export function findInkLines(pixels: Pixels, scale: number): InkPage {
  const ink = inkMapOf(pixels);
  const rules = liftRules(ink);
  const blobs = findBlobs(ink);
  const rows = findRows(withoutOrnaments(blobs)).filter((row) => liesOnGround(row, ink));
  const slope = slopeOf(rows);
  const measured = rows.map((row) => measure(row, slope, ink));

  const byLetter = measured.flatMap((line) => line.blobs.map(() => line));
  const bodySize = quantile(
    byLetter.map((line) => line.size),
    0.5,
  );
  const bodyStroke = quantile(
    byLetter.map((line) => line.stroke),
    BODY_STROKE_QUANTILE,
  );
  const lines = measured.map(({ stroke, ...line }) => ({
    ...line,
    size: Math.abs(line.size / bodySize - 1) <= SIZE_TOLERANCE ? bodySize : line.size,
    bold: stroke >= (measured.length > FEW_LINES ? MIN_BOLD_RATIO * bodyStroke : BOLD_STROKE),
  }));
  return {
    ink,
    scale,
    top: 0,
    lines: lines.sort((a, b) => a.baseline - b.baseline),
    rules,
    pictures: blobs.filter(isPicture),
    slope,
    bodySize,
  };
}

export const longestLines = ({ lines }: InkPage, count: number): InkLine[] =>
  lines.toSorted((a, b) => widthOf(b.box) / b.size - widthOf(a.box) / a.size).slice(0, count);
