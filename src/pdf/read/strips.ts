import type { Box } from '../../document/box.ts';
import type { Glyph, Pen } from './glyph.ts';

/** The glyphs of one line, from left to right. */
export interface Strip {
  glyphs: Glyph[];
  left: number;
  right: number;
  /** Those of its largest text. */
  readonly baseline: number;
  readonly pen: Pen;
}

/** In ems: how far a superscript or subscript stands from the baseline. */
const MAX_SHIFT = 0.5;
/** In ems: the gap that parts columns or cells that are drawn one after the other. */
const WIDE_GAP = 1.6;
/** In ems: the gap that parts pieces drawn at different times, and cells with a rule between them. */
const NARROW_GAP = 0.6;

const byLeft = (a: Glyph, b: Glyph): number => a.left - b.left;

function shareBaseline(a: Pen, aBaseline: number, b: Pen, bBaseline: number): boolean {
  if (a.angle !== b.angle || a.watermark !== b.watermark) return false;
  const reach = Math.min(MAX_SHIFT * Math.max(a.size, b.size), 0.8 * Math.min(a.size, b.size));
  return Math.abs(aBaseline - bBaseline) <= reach;
}

/** Runs of glyphs that are drawn one after the other on one baseline. */
function rowsOf(glyphs: readonly Glyph[]): Glyph[][] {
  const rows: Glyph[][] = [];
  let row: Glyph[] = [];
  let anchor: Glyph | undefined;
  for (const glyph of glyphs) {
    if (!anchor || !shareBaseline(anchor.pen, anchor.baseline, glyph.pen, glyph.baseline)) {
      row = [];
      rows.push(row);
      anchor = glyph;
    } else if (glyph.pen.size >= anchor.pen.size && Math.abs(glyph.baseline - anchor.baseline) < 0.1 * glyph.pen.size) {
      anchor = glyph;
    } else if (glyph.pen.size > anchor.pen.size) anchor = glyph;
    row.push(glyph);
  }
  return rows;
}

function ruleBetween(uprights: readonly Box[], left: number, right: number, glyph: Glyph): boolean {
  const middle = glyph.baseline - 0.3 * glyph.pen.size;
  return uprights.some((rule) => rule.left >= left && rule.right <= right && rule.top < middle && rule.bottom > middle);
}

function splitAtGaps(row: Glyph[], uprights: readonly Box[], strips: Strip[]): void {
  let strip: { -readonly [K in keyof Strip]: Strip[K] } | undefined;
  for (const glyph of row.sort(byLeft)) {
    if (glyph.text === ' ') {
      strip?.glyphs.push(glyph);
      continue;
    }
    const { pen, left, right, baseline } = glyph;
    const gap = strip ? (left - strip.right) / Math.max(pen.size, strip.pen.size) : 0;
    if (!strip || gap > WIDE_GAP || (gap > 0.3 && ruleBetween(uprights, strip.right, left, glyph))) {
      strip = { glyphs: [], left, right, baseline, pen };
      strips.push(strip);
    }
    strip.glyphs.push(glyph);
    strip.right = Math.max(strip.right, right);
    if (pen.size > strip.pen.size) Object.assign(strip, { pen, baseline });
  }
}

function continues(a: Strip, b: Strip, uprights: readonly Box[]): boolean {
  const gap = Math.max(a.left, b.left) - Math.min(a.right, b.right);
  const size = Math.min(a.pen.size, b.pen.size);
  if (gap > NARROW_GAP * size || !shareBaseline(a.pen, a.baseline, b.pen, b.baseline)) return false;
  if (gap < -size) return Math.abs(a.baseline - b.baseline) < 0.25 * size;
  return !ruleBetween(uprights, Math.min(a.right, b.right), Math.max(a.left, b.left), a.glyphs[0] as Glyph);
}

/** Joins the pieces of a line that were drawn at different times, as the Latin words of an Arabic line often are. */
function joinPieces(strips: readonly Strip[], uprights: readonly Box[]): Strip[] {
  const absorbed = new Set<Strip>();
  const grown = new Set<Strip>();
  let near: Strip[] = [];
  for (const strip of strips.toSorted((a, b) => a.baseline - b.baseline)) {
    let piece = strip;
    near = near.filter((other) => strip.baseline - other.baseline <= MAX_SHIFT * 2 * other.pen.size);
    near = near.filter((other) => {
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

/** Gathers glyphs into lines by where they stand. */
export function stripsOf(glyphs: readonly Glyph[], rules: readonly Box[]): Strip[] {
  const uprights = rules.filter((rule) => rule.bottom - rule.top > rule.right - rule.left);
  const strips: Strip[] = [];
  for (const row of rowsOf(glyphs)) splitAtGaps(row, uprights, strips);
  return joinPieces(strips, uprights);
}
