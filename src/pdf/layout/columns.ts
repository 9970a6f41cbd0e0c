import { type Box, centreY } from '../../document/box.ts';
import { flatMap } from '../../document/collections.ts';
import type { Direction } from '../../document/page.ts';
import { coverOf, fromTop, gapsOf, type Interval } from './geometry.ts';
import { isDrawnApart, isGutter, type Piece } from './gutter.ts';

/** In ems of the page's text. */
const MIN_GUTTER = 0.7;
const MAX_DEPTH = 4;
/** Columns may open with short headings, so their width is told from this many bands. */
const LOOK_AHEAD = 4;
/** More gutters than this are a table's. */
const MAX_GUTTERS = 8;
/** In ems: how far a piece must reach into a band, and how far above the other one column may begin. */
const MIN_REACH = 0.6;
const MAX_HEAD_START = 1.5;
/** A gutter that shrinks to this share of its width is another set of columns'. */
const NARROWED = 0.4;

/** Pieces that overlap in height, and so cannot be parted by a cut across the page. */
interface Band<P extends Piece> {
  readonly pieces: P[];
  readonly top: number;
  bottom: number;
}

/** Divides a page into stretches that are each read from top to bottom, in reading order. */
export function columnsOf<P extends Piece>(pieces: readonly P[], direction: Direction, em: number, depth = 0): P[][] {
  if (pieces.length < 4 || depth === MAX_DEPTH) return [[...pieces]];
  const bands = bandsOf(pieces, em);
  const piecesOf = (from: number, to: number): P[] => flatMap(bands.slice(from, to), (band) => band.pieces);
  const columns: P[][] = [];
  let done = 0;
  for (let index = 0; index < bands.length; ) {
    const run = runFrom(bands, index, em);
    const within = run.gutters.length > 0 ? piecesOf(index, run.end) : [];
    const gutter = run.gutters.length > MAX_GUTTERS ? undefined : run.gutters.find((gap) => isGutter(within, gap, em));
    if (gutter) {
      const isFirst = (piece: P): boolean => piece.box.left < gutter.left === (direction === 'ltr');
      let start = index;
      while (start > done && belongsAbove(bands[start - 1] as Band<P>, bands[start] as Band<P>, gutter, em)) start--;
      const end = endOfColumns(bands, index, run.end, isFirst);
      if (start < index && !isGutter(piecesOf(start, end), gutter, em)) start = index;
      const both = piecesOf(start, end);
      columns.push(piecesOf(done, start));
      for (const side of [both.filter(isFirst), both.filter((piece) => !isFirst(piece))]) {
        columns.push(...columnsOf(side, direction, em, depth + 1));
      }
      done = end;
    }
    index = gutter ? done : run.end;
  }
  if (done === 0) return [[...pieces]];
  columns.push(piecesOf(done, bands.length));
  return columns.filter((column) => column.length > 0);
}

function bandsOf<P extends Piece>(pieces: readonly P[], em: number): Band<P>[] {
  const bands: Band<P>[] = [];
  for (const piece of fromTop(pieces)) {
    const { top, bottom } = piece.box;
    const band = bands.at(-1);
    // Tightly set lines overlap a little, so a piece must reach well into the band.
    if (band && Math.min(centreY(piece.box), top + em * MIN_REACH) < band.bottom) {
      band.pieces.push(piece);
      band.bottom = Math.max(band.bottom, bottom);
    } else {
      bands.push({ pieces: [piece], top, bottom });
    }
  }
  return bands;
}

/** The bands from `start` down that leave one of its gaps open, and those gaps, widest first. */
function runFrom(bands: readonly Band<Piece>[], start: number, em: number): { end: number; gutters: Interval[] } {
  const boxesOf = (band: Band<Piece>): Box[] => band.pieces.map(({ box }) => box);
  const first = bands[start] as Band<Piece>;
  if (first.pieces.length === 1) return { end: start + 1, gutters: [] };
  let cover = coverOf(boxesOf(first), MIN_GUTTER * em);
  const above = [...first.pieces];
  let lastDrawn = lastDrawnOf(above);
  let rowByRow = false;
  let end = start + 1;
  for (; end < bands.length && cover.length > 1 && cover.length < 4 * MAX_GUTTERS; end++) {
    const band = bands[end] as Band<Piece>;
    const wider = coverOf([...cover, ...boxesOf(band)], MIN_GUTTER * em);
    if (wider.length < 2) break;
    // One set of columns may stand above another, as authors' names do above an article.
    if (!rowByRow && end - start > 1 && band.top - (bands[end - 1] as Band<Piece>).bottom > em) {
      const [gutter] = guttersOf(cover) as [Interval];
      const ahead = flatMap(bands.slice(end + 1, end + LOOK_AHEAD), boxesOf);
      const [next = gutter] = guttersOf(coverOf([...wider, ...ahead], MIN_GUTTER * em));
      const narrows = next.right - next.left < NARROWED * (gutter.right - gutter.left);
      if (narrows || band.pieces.every(({ drawn }) => drawn > lastDrawn)) {
        if (isDrawnApart(above, gutter)) break;
        rowByRow = true;
      }
    }
    cover = wider;
    lastDrawn = Math.max(lastDrawn, lastDrawnOf(band.pieces));
    for (const piece of band.pieces) above.push(piece);
  }
  return { end, gutters: guttersOf(cover) };
}

const guttersOf = (cover: readonly Interval[]): Interval[] =>
  gapsOf(cover).sort((a, b) => b.right - b.left - (a.right - a.left));

const lastDrawnOf = (pieces: readonly Piece[]): number => pieces.reduce((last, { drawn }) => Math.max(last, drawn), -1);

/** One column may begin higher than the other, under a picture's place for instance. */
const belongsAbove = (band: Band<Piece>, below: Band<Piece>, gutter: Interval, em: number): boolean =>
  below.top - band.bottom < MAX_HEAD_START * em &&
  band.pieces.every(({ box }) => box.right < gutter.right - em / 2 || box.left > gutter.left + em / 2);

/** A short line under the first column is no part of it if it was drawn after the second. */
function endOfColumns<P extends Piece>(
  bands: Band<P>[],
  start: number,
  end: number,
  isFirst: (piece: P) => boolean,
): number {
  const second = lastDrawnOf(bands.slice(start, end).flatMap((band) => band.pieces.filter((piece) => !isFirst(piece))));
  let last = end;
  while (last > start + 1 && bands[last - 1]?.pieces.every((piece) => isFirst(piece) && piece.drawn > second)) last--;
  return last;
}
