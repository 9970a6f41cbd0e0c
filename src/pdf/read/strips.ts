import { type Box, heightOf, widthOf } from '../../document/box.ts';
import { type Glyphs, MARK, type Pen, SPACE, UNKNOWN } from './glyph.ts';
import { drawsWatermark } from './pens.ts';
import type { Run } from './read-runs.ts';

/** The glyphs of one line, from left to right. */
export interface Strip {
  glyphs: number[];
  left: number;
  right: number;
  /** Those of its largest text. */
  baseline: number;
  pen: Pen;
}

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

/** Sorts in place. Most glyphs are drawn in order, or in reverse, which is far quicker to see than to sort. */
function sortFromLeft({ left }: Glyphs, line: number[]): void {
  let rises = 0;
  let falls = 0;
  for (let index = 1; index < line.length; index++) {
    if (left[line[index - 1]!]! > left[line[index]!]!) falls++;
    else rises++;
  }
  if (rises === 0) line.reverse();
  else if (falls > 0) line.sort((a, b) => left[a]! - left[b]!);
}

function shareBaseline(a: Pen, b: Pen, shift: number): boolean {
  if (a.angle !== b.angle || drawsWatermark(a) !== drawsWatermark(b)) return false;
  const reach = Math.min(MAX_SHIFT * Math.max(a.size, b.size), MAX_SHIFT_OF_SMALLER * Math.min(a.size, b.size));
  return Math.abs(shift) <= reach;
}

/** Glyphs that are drawn one after the other on one baseline. Text that is drawn over other text starts a new pass. */
function passesOf(glyphs: Glyphs, runs: readonly Run[]): number[][] {
  const { kind, text, left, right, baseline } = glyphs;
  const passes: number[][] = [];
  let pass: number[] = [];
  // The pen and baseline of the largest text of the pass.
  let anchor: Pen | undefined;
  let level = 0;
  let lastFrom = 0;
  let lastTo = 0;
  for (const { pen, start, end } of runs) {
    let from = Infinity;
    let to = -Infinity;
    for (let glyph = start; glyph < end; glyph++) {
      if (left[glyph]! < from) from = left[glyph]!;
      if (right[glyph]! > to) to = right[glyph]!;
    }
    if (Math.min(to, lastTo) - Math.max(from, lastFrom) > 2 * pen.size) anchor = undefined;
    lastFrom = from;
    lastTo = to;
    for (let glyph = start; glyph < end; glyph++) {
      const isSpace = kind[glyph] === SPACE;
      if (kind[glyph] === MARK || (isSpace && right[glyph]! <= left[glyph]!)) continue;
      if (text[glyph]!.length === 0 && !glyphs.has(glyph, UNKNOWN)) continue;
      const shift = baseline[glyph]! - level;
      if (anchor !== pen || shift !== 0) {
        if (!anchor || !shareBaseline(anchor, pen, shift)) {
          if (isSpace) continue;
          pass = [];
          passes.push(pass);
          anchor = undefined;
        }
        if (!anchor || (pen.size > anchor.size && !isSpace)) {
          anchor = pen;
          level = baseline[glyph]!;
        }
      }
      pass.push(glyph);
    }
  }
  return passes;
}

/** In ems, above the baseline. */
const MIDDLE_HEIGHT = 0.3;

function ruleBetween(uprights: readonly Box[], left: number, right: number, baseline: number, pen: Pen): boolean {
  const middle = baseline - MIDDLE_HEIGHT * pen.size;
  for (const rule of uprights)
    if (rule.left >= left && rule.right <= right && rule.top < middle && rule.bottom > middle) return true;
  return false;
}

/** So many gaps, none wider than so many ems, and all within this ratio. */
const JUSTIFIED = { gaps: 3, widest: 2 * WIDE_GAP, spread: 1.1 };

/** In ems. A loosely justified line has no gap much wider than its others, and one space in each. */
function wideGapOf({ kind, left, right, pen }: Glyphs, pass: readonly number[]): number {
  let [gaps, least, most] = [0, Infinity, -Infinity];
  for (let index = 1; index < pass.length - 1; index++) {
    const before = pass[index - 1]!;
    const after = pass[index + 1]!;
    if (kind[pass[index]!] !== SPACE || kind[before] === SPACE || kind[after] === SPACE) continue;
    const gap = (left[after]! - right[before]!) / pen[pass[index]!]!.size;
    gaps++;
    least = Math.min(least, gap);
    most = Math.max(most, gap);
  }
  const isJustified = gaps >= JUSTIFIED.gaps && most < JUSTIFIED.widest && most < JUSTIFIED.spread * least;
  return isJustified ? Math.max(WIDE_GAP, most + 0.01) : WIDE_GAP;
}

function splitAtGaps(glyphs: Glyphs, pass: number[], uprights: readonly Box[], strips: Strip[]): void {
  const { kind, left, right, baseline } = glyphs;
  sortFromLeft(glyphs, pass);
  let wideGap: number | undefined;
  let end = pass.findIndex((glyph) => kind[glyph] !== SPACE);
  while (end < pass.length) {
    const start = end;
    let largest = pass[start]!;
    let { size } = glyphs.pen[largest]!;
    let reach = right[largest]!;
    for (end++; end < pass.length; end++) {
      const glyph = pass[end]!;
      if (kind[glyph] === SPACE) continue;
      const pen = glyphs.pen[glyph]!;
      const gap = (left[glyph]! - reach) / Math.max(pen.size, size);
      if (gap > RULED_GAP) {
        if (gap > WIDE_GAP) wideGap ??= wideGapOf(glyphs, pass);
        if (gap > (wideGap ?? WIDE_GAP) || ruleBetween(uprights, reach, left[glyph]!, baseline[glyph]!, pen)) break;
      }
      if (right[glyph]! > reach) reach = right[glyph]!;
      if (pen.size <= size) continue;
      largest = glyph;
      size = pen.size;
    }
    const own = end - start === pass.length ? pass : pass.slice(start, end);
    strips.push({
      glyphs: own,
      left: left[own[0]!]!,
      right: reach,
      baseline: baseline[largest]!,
      pen: glyphs.pen[largest]!,
    });
  }
}

/** So many glyphs are tried, and this share of them must lie on other letters. */
const COLLISION = { sample: 12, share: 0.4 };

/** Whether one text is printed over another, rather than in its gaps or over a copy of itself. */
function collide(glyphs: Glyphs, a: Strip, b: Strip): boolean {
  const { kind, text, left, right } = glyphs;
  const [few, many] = a.glyphs.length < b.glyphs.length ? [a, b] : [b, a];
  const within = (strip: Strip, from: number, to: number): number[] =>
    strip.glyphs.filter((glyph) => kind[glyph] !== SPACE && right[glyph]! > from && left[glyph]! < to);
  const sample = within(few, many.left, many.right).slice(0, COLLISION.sample);
  const hits = sample.filter((glyph) => {
    const under = within(many, left[glyph]!, right[glyph]!);
    const middle = glyphs.middleOf(glyph);
    return (
      under.every((other) => text[other] !== text[glyph]) &&
      under.some((other) => left[other]! < middle && middle < right[other]!)
    );
  });
  return hits.length > Math.max(1, COLLISION.share * sample.length);
}

function continues(glyphs: Glyphs, a: Strip, b: Strip, uprights: readonly Box[]): boolean {
  const from = Math.min(a.right, b.right);
  const to = Math.max(a.left, b.left);
  const size = Math.min(a.pen.size, b.pen.size);
  if (to - from > NARROW_GAP * size || !shareBaseline(a.pen, b.pen, a.baseline - b.baseline)) return false;
  return to - from < -size ? !collide(glyphs, a, b) : !ruleBetween(uprights, from, to, a.baseline, a.pen);
}

/** Joins the pieces of a line that were drawn at different times, as the Latin words of an Arabic line often are. */
function joinPieces(glyphs: Glyphs, strips: readonly Strip[], uprights: readonly Box[]): Strip[] {
  const absorbed = new Set<Strip>();
  const grown = new Set<Strip>();
  let near: Strip[] = [];
  for (const strip of strips.toSorted((a, b) => a.baseline - b.baseline)) {
    let piece = strip;
    near = near.filter((other) => {
      if (strip.baseline - other.baseline > other.pen.size) return false;
      if (!continues(glyphs, other, piece, uprights)) return true;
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
  for (const strip of grown) sortFromLeft(glyphs, strip.glyphs);
  return strips.filter((strip) => !absorbed.has(strip));
}

/** Gathers glyphs, marks apart, into lines by where they stand. */
export function stripsOf(glyphs: Glyphs, runs: readonly Run[], rules: readonly Box[]): Strip[] {
  const uprights = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  const strips: Strip[] = [];
  for (const pass of passesOf(glyphs, runs)) splitAtGaps(glyphs, pass, uprights, strips);
  return joinPieces(glyphs, strips, uprights);
}
