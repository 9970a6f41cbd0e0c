import { type Box, centreY, heightOf, overlapX, overlapY, union, widthOf } from '../../document/box.ts';
import { quantile } from '../../document/collections.ts';
import type { Blob } from './blobs.ts';
import { intruders, isDash } from './ornaments.ts';

/** The shapes of one line of text. */
export interface Row {
  box: Box;
  /** Its letters, without dots, marks and punctuation. */
  readonly bodies: Blob[];
  readonly marks: Blob[];
}

/** In pixels: the shortest letter that can be read, and a height that no dot of body text has. */
const MIN_LETTER = 7;
const SURE_LETTER = 14;
/** In heights of a letter. */
const LETTER_GAP = 1.1;
const WORD_GAP = 1.25;
/** A band is given up once it is this far behind. */
const OPEN_REACH = 3;
/** In heights of a letter: how tall a mark may be, and how far it may stand above or below its line, or beside it. */
const MARK = { height: 0.62, reach: 0.6, sideReach: 0.7 };
/** What lies on one line shares this much of the lower one's height, and is at most so many times as tall. */
const SAME_LINE = { letters: { shared: 0.5, ratio: 2.8 }, pieces: { shared: 0.55, ratio: 2.2 } };
/** The share of the way that a band moves towards each new letter. */
const BAND_PULL = 0.3;
/** A band is told from so many letters, without the odd ascender and descender. */
const BAND = { letters: 9, top: 0.2, bottom: 0.7 };
/** The quantiles of height at which a line's taller letters, and a page's usual ones, lie. */
const HEIGHT_QUANTILE = { taller: 0.8, usual: 0.6 };
/** In heights of a usual letter: anything lower is a dot. */
const MIN_BODY = 0.45;
/** A row of no more shapes than this, or that fills less of its width, may be the marks of another. */
const SPARSE = { shapes: 4, fill: 0.5 };
/** A shape with this share of its width on a thin ornament is a piece of it. */
const MIN_SHARE_ON_ORNAMENT = 0.6;

/** The height of the taller letters. */
const heightIn = ({ bodies }: Row): number => quantile(bodies.map(heightOf), HEIGHT_QUANTILE.taller);

/** Threads shapes into rows from left to right, each following the band of its last few letters. */
function thread(bodies: readonly Blob[]): Row[] {
  const rows: Row[] = [];
  let open: { row: Row; top: number; bottom: number }[] = [];
  for (const blob of bodies.toSorted((a, b) => a.left - b.left)) {
    const height = heightOf(blob);
    let [best, most]: [(typeof open)[number] | undefined, number] = [undefined, 0];
    open = open.filter(({ row, top, bottom }) => blob.left - row.box.right < OPEN_REACH * (bottom - top));
    for (const band of open) {
      const [low, high] = [Math.min(height, band.bottom - band.top), Math.max(height, band.bottom - band.top)];
      const shared = Math.min(band.bottom, blob.bottom) - Math.max(band.top, blob.top);
      if (shared < SAME_LINE.letters.shared * low || high > SAME_LINE.letters.ratio * low) continue;
      if (blob.left - band.row.box.right > LETTER_GAP * high) continue;
      if (shared / high > most) [best, most] = [band, shared / high];
    }
    if (best) {
      best.row.bodies.push(blob);
      best.row.box = union(best.row.box, blob);
      best.top += BAND_PULL * (blob.top - best.top);
      best.bottom += BAND_PULL * (blob.bottom - best.bottom);
    } else {
      const row = { box: union(blob, blob), bodies: [blob], marks: [] };
      rows.push(row);
      open.push({ row, top: blob.top, bottom: blob.bottom });
    }
  }
  return rows;
}

/** The band that a row's letters fill near a box: on a skewed page its own box is much taller. */
function bandNear({ bodies }: Row, box: Box): Box {
  const byNearness = (a: Blob, b: Blob): number => overlapX(b, box) - overlapX(a, box);
  const near = bodies.length <= BAND.letters ? bodies : bodies.toSorted(byNearness).slice(0, BAND.letters);
  const [tops, bottoms] = [near.map((blob) => blob.top), near.map((blob) => blob.bottom)];
  return { ...box, top: quantile(tops, BAND.top), bottom: quantile(bottoms, BAND.bottom) };
}

function continues(host: Row, height: number, piece: Row, pieceHeight: number): boolean {
  if (overlapY(host.box, piece.box) <= 0 || -overlapX(host.box, piece.box) > WORD_GAP * Math.max(height, pieceHeight))
    return false;
  if (Math.max(height, pieceHeight) > SAME_LINE.pieces.ratio * Math.min(height, pieceHeight)) return false;
  const [own, other] = [bandNear(host, piece.box), bandNear(piece, host.box)];
  return overlapY(own, other) >= SAME_LINE.pieces.shared * Math.min(heightOf(own), heightOf(other));
}

/** Joins the pieces of each line. */
function join(pieces: readonly Row[]): Row[] {
  const rows: { row: Row; height: number }[] = [];
  for (const piece of pieces.toSorted((a, b) => b.bodies.length - a.bodies.length)) {
    let current = { row: piece, height: heightIn(piece) };
    for (let at = rows.length - 1; at >= 0; at--) {
      const other = rows[at] as typeof current;
      if (!continues(other.row, other.height, current.row, current.height)) continue;
      other.row.bodies.push(...current.row.bodies);
      other.row.marks.push(...current.row.marks);
      other.row.box = union(other.row.box, current.row.box);
      current = other;
      rows.splice(at, 1);
    }
    rows.push(current);
  }
  return rows.map(({ row }) => row);
}

/** The row that a small shape is a dot, a mark or the punctuation of. Only the first dot of a leader is near enough. */
function ownerOf(box: Box, tallest: number, rows: readonly { row: Row; height: number }[]): Row | undefined {
  let [best, least]: [Row | undefined, number] = [undefined, Infinity];
  for (const { row, height } of rows) {
    if (tallest > MARK.height * height || widthOf(box) > widthOf(row.box) + height) continue;
    if (overlapY(row.box, box) < -MARK.reach * height || overlapX(row.box, box) < -MARK.sideReach * height) continue;
    const band = bandNear(row, box);
    const distance = Math.max(band.top - centreY(box), centreY(box) - band.bottom) / height;
    if (distance > MARK.reach) continue;
    // The dots under a descender can lie nearer to the next line than to their own line's band.
    const gap = Math.min(...row.bodies.map((blob) => Math.max(-overlapX(blob, box), -overlapY(blob, box), 0))) / height;
    if (distance + 2 * gap < least) [best, least] = [row, distance + 2 * gap];
  }
  return best;
}

/** In heights of a letter: an Arabic zero's size, how far it stands from the last, and the part of the band that it is in. */
const ZERO = { least: 0.15, most: 0.5, gap: 0.75, top: 0.25, bottom: 0.65 };
const MAX_ZEROS = 5;

/** The zeros of ١٠٠٠ are dots too far off to be marks, but they stand higher than a leader's. */
function takeZeros(row: Row, height: number, loose: Blob[]): void {
  for (let count = 0; count < MAX_ZEROS; count++) {
    const reach = row.marks.reduce<Box>(union, row.box);
    const at = loose.findIndex((blob) => {
      if (overlapY(row.box, blob) <= 0 || overlapX(reach, blob) < -ZERO.gap * height) return false;
      const band = bandNear(row, blob);
      const level = (centreY(blob) - band.top) / heightOf(band);
      const isDot = [widthOf(blob), heightOf(blob)].every(
        (side) => side > ZERO.least * height && side < ZERO.most * height,
      );
      return isDot && level > ZERO.top && level < ZERO.bottom;
    });
    if (at < 0) return;
    row.marks.push(...loose.splice(at, 1));
  }
}

/** The rows of letters, found a second time without the ornaments that the first rows took in. */
function rowsOfLetters(bodies: readonly Blob[]): Row[] {
  const rows = join(thread(bodies));
  const ornaments = rows.flatMap((row) => intruders(row.bodies));
  if (ornaments.length === 0) return rows;
  const isPart = (blob: Blob, ornament: Blob): boolean =>
    overlapX(blob, ornament) > MIN_SHARE_ON_ORNAMENT * widthOf(blob) &&
    overlapY(blob, ornament) > 0 &&
    widthOf(ornament) < heightOf(ornament) / 2;
  return join(
    thread(bodies.filter((blob) => !ornaments.some((ornament) => blob === ornament || isPart(blob, ornament)))),
  );
}

/** Gathers shapes into lines. */
export function findRows(shapes: readonly Blob[]): Row[] {
  const usual = quantile(
    shapes.map(heightOf).filter((height) => height >= MIN_LETTER),
    HEIGHT_QUANTILE.usual,
  );
  const least = Math.max(MIN_LETTER, Math.min(SURE_LETTER, MIN_BODY * usual));
  const isBody = (blob: Blob): boolean => heightOf(blob) >= least && !isDash(blob);
  const candidates = rowsOfLetters(shapes.filter(isBody)).map((row) => ({ row, height: heightIn(row) }));

  // The dots and marks of a heading can be as large as the letters of the text.
  const rows: typeof candidates = [];
  for (const { row, height } of candidates.sort((a, b) => b.height - a.height)) {
    const isSparse =
      row.bodies.length <= SPARSE.shapes ||
      row.bodies.reduce((sum, blob) => sum + widthOf(blob), 0) < SPARSE.fill * widthOf(row.box);
    const owner = isSparse ? ownerOf(row.box, height, rows) : undefined;
    if (owner) owner.marks.push(...row.bodies);
    else rows.push({ row, height });
  }
  const loose: Blob[] = [];
  for (const blob of shapes) {
    if (!isBody(blob)) (ownerOf(blob, heightOf(blob), rows)?.marks ?? loose).push(blob);
  }
  for (const { row, height } of rows) takeZeros(row, height, loose);
  // Punctuation can bridge a gap that was too wide between the letters alone.
  return join(rows.map(({ row }) => ({ ...row, box: row.marks.reduce<Box>(union, row.box) })));
}
