import { type Box, heightOf, widthOf } from '../../document/box.ts';
import { type Glyph, middleOf, type Pen } from './glyph.ts';
import type { Run } from './read-runs.ts';

/** The glyphs of one line, from left to right. */
export interface Strip {
  glyphs: Glyph[];
  left: number;
  right: number;
  /** Those of its largest text. */
  baseline: number;
  pen: Pen;
}

type Placed = Pick<Strip, 'pen' | 'baseline'>;

/** In ems: how far a superscript or subscript stands from the baseline. */
const MAX_SHIFT = 0.5;
/** The same in ems of the smaller text, so that a large letter takes in one line only. */
const MAX_SHIFT_OF_SMALLER = 0.8;
/** In ems: the gap that parts columns or cells that are drawn one after the other. */
const WIDE_GAP = 1.6;
/** In ems: the gap that parts pieces that are drawn at different times. */
const NARROW_GAP = 0.6;
/** In ems: the gap that parts cells with a rule between them. */
const RULED_GAP = 0.3;

const byLeft = (a: Glyph, b: Glyph): number => a.left - b.left;

/** Sorts in place. Most rows are drawn in order, which is far quicker to see than to sort. */
function fromLeft(glyphs: Glyph[]): Glyph[] {
  for (let index = 1; index < glyphs.length; index++)
    if (byLeft(glyphs[index - 1] as Glyph, glyphs[index] as Glyph) > 0) return glyphs.sort(byLeft);
  return glyphs;
}

function shareBaseline(a: Placed, b: Placed): boolean {
  if (a.pen === b.pen && a.baseline === b.baseline) return true;
  if (a.pen.angle !== b.pen.angle || a.pen.watermark !== b.pen.watermark) return false;
  const reach = Math.min(
    MAX_SHIFT * Math.max(a.pen.size, b.pen.size),
    MAX_SHIFT_OF_SMALLER * Math.min(a.pen.size, b.pen.size),
  );
  return Math.abs(a.baseline - b.baseline) <= reach;
}

/** Glyphs that are drawn one after the other on one baseline. Text that is drawn over other text starts a new row. */
function rowsOf(runs: readonly Run[]): Glyph[][] {
  const rows: Glyph[][] = [];
  let row: Glyph[] = [];
  let anchor: Glyph | undefined;
  let lastLeft = 0;
  let lastRight = 0;
  for (const { glyphs, pen } of runs) {
    let left = Infinity;
    let right = -Infinity;
    for (const glyph of glyphs) {
      left = Math.min(left, glyph.left);
      right = Math.max(right, glyph.right);
    }
    if (Math.min(right, lastRight) - Math.max(left, lastLeft) > 2 * pen.size) anchor = undefined;
    lastLeft = left;
    lastRight = right;
    for (const glyph of glyphs) {
      if (glyph.kind === 'M' || (glyph.text === '' && !glyph.unknown)) continue;
      if (glyph.kind === ' ' && glyph.right <= glyph.left) continue;
      if (!anchor || !shareBaseline(anchor, glyph)) {
        if (glyph.kind === ' ') continue;
        row = [];
        rows.push(row);
        anchor = glyph;
      } else if (pen.size > anchor.pen.size && glyph.kind !== ' ') anchor = glyph;
      row.push(glyph);
    }
  }
  return rows;
}

/** In ems, above the baseline. */
const MIDDLE_HEIGHT = 0.3;

function ruleBetween(uprights: readonly Box[], left: number, right: number, { baseline, pen }: Placed): boolean {
  const middle = baseline - MIDDLE_HEIGHT * pen.size;
  return uprights.some((rule) => rule.left >= left && rule.right <= right && rule.top < middle && rule.bottom > middle);
}

/** So many gaps, none wider than so many ems, and all within this ratio. */
const JUSTIFIED = { gaps: 3, widest: 2 * WIDE_GAP, spread: 1.1 };

/** In ems. A loosely justified line has no gap much wider than its others, and one space in each. */
function wideGapOf(row: readonly Glyph[]): number {
  const gaps: number[] = [];
  for (let index = 1; index < row.length - 1; index++) {
    const [before, space, after] = [row[index - 1], row[index], row[index + 1]] as [Glyph, Glyph, Glyph];
    if (space.kind === ' ' && before.kind !== ' ' && after.kind !== ' ')
      gaps.push((after.left - before.right) / space.pen.size);
  }
  const [least, most] = [Math.min(...gaps), Math.max(...gaps)];
  const isJustified = gaps.length >= JUSTIFIED.gaps && most < JUSTIFIED.widest && most < JUSTIFIED.spread * least;
  return isJustified ? Math.max(WIDE_GAP, most + 0.01) : WIDE_GAP;
}

function splitAtGaps(row: Glyph[], uprights: readonly Box[], strips: Strip[]): void {
  let strip: Strip | undefined;
  let wideGap: number | undefined;
  for (const glyph of fromLeft(row)) {
    if (glyph.kind === ' ') {
      strip?.glyphs.push(glyph);
      continue;
    }
    const { pen, left, right, baseline } = glyph;
    const gap = strip ? (left - strip.right) / Math.max(pen.size, strip.pen.size) : 0;
    if (gap > WIDE_GAP) wideGap ??= wideGapOf(row);
    if (!strip || gap > (wideGap ?? WIDE_GAP) || (gap > RULED_GAP && ruleBetween(uprights, strip.right, left, glyph))) {
      strip = { glyphs: [], left, right, baseline, pen };
      strips.push(strip);
    }
    strip.glyphs.push(glyph);
    strip.right = Math.max(strip.right, right);
    if (pen.size > strip.pen.size) Object.assign(strip, { pen, baseline });
  }
}

/** So many glyphs are tried, and this share of them must lie on other letters. */
const COLLISION = { sample: 12, share: 0.4 };

/** Whether one text is printed over another, rather than in its gaps or over a copy of itself. */
function collide(a: Strip, b: Strip): boolean {
  const [few, many] = a.glyphs.length < b.glyphs.length ? [a, b] : [b, a];
  const sample = few.glyphs
    .filter((glyph) => glyph.kind !== ' ' && glyph.right > many.left && glyph.left < many.right)
    .slice(0, COLLISION.sample);
  const hits = sample.filter((glyph) => {
    const under = many.glyphs.filter(
      (other) => other.kind !== ' ' && other.left < glyph.right && other.right > glyph.left,
    );
    return (
      under.every(({ text }) => text !== glyph.text) &&
      under.some(({ left, right }) => left < middleOf(glyph) && middleOf(glyph) < right)
    );
  });
  return hits.length > Math.max(1, COLLISION.share * sample.length);
}

function continues(a: Strip, b: Strip, uprights: readonly Box[]): boolean {
  const [from, to] = [Math.min(a.right, b.right), Math.max(a.left, b.left)];
  const size = Math.min(a.pen.size, b.pen.size);
  if (to - from > NARROW_GAP * size || !shareBaseline(a, b)) return false;
  return to - from < -size ? !collide(a, b) : !ruleBetween(uprights, from, to, a);
}

/** Joins the pieces of a line that were drawn at different times, as the Latin words of an Arabic line often are. */
function joinPieces(strips: readonly Strip[], uprights: readonly Box[]): Strip[] {
  const absorbed = new Set<Strip>();
  const grown = new Set<Strip>();
  let near: Strip[] = [];
  for (const strip of strips.toSorted((a, b) => a.baseline - b.baseline)) {
    let piece = strip;
    near = near.filter((other) => {
      if (strip.baseline - other.baseline > other.pen.size) return false;
      if (!continues(other, piece, uprights)) return true;
      const [host, guest] = other.glyphs.length >= piece.glyphs.length ? [other, piece] : [piece, other];
      for (const glyph of guest.glyphs) host.glyphs.push(glyph);
      host.left = Math.min(host.left, guest.left);
      host.right = Math.max(host.right, guest.right);
      absorbed.add(guest);
      grown.add(host);
      piece = host;
      return false;
    });
    near.push(piece);
  }
  for (const strip of grown) strip.glyphs.sort(byLeft);
  return strips.filter((strip) => !absorbed.has(strip));
}

/** Gathers glyphs, marks apart, into lines by where they stand. */
export function stripsOf(runs: readonly Run[], rules: readonly Box[]): Strip[] {
  const uprights = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  const strips: Strip[] = [];
  for (const row of rowsOf(runs)) splitAtGaps(row, uprights, strips);
  return joinPieces(strips, uprights);
}
