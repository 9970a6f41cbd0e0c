import { type Box, centreY, widthOf } from '../../document/box.ts';
import { shareOf } from '../../document/collections.ts';
import type { Direction, Line } from '../../document/page.ts';
import { boxAround, countWhile, coverOf, gapsOf, type Interval, quantile } from './geometry.ts';
import { LARGER } from './heading-scale.ts';
import { isVerse, MAX_VERSE_WORDS } from './verse.ts';

/** A line, or a ruled table as a whole. */
export interface Piece {
  readonly box: Box;
  /** Its turn in the order drawn. */
  readonly drawn: number;
  readonly line: Line | null;
}

/** Widths in ems of the page's text. */
const MIN_GUTTER = 0.7;
const MIN_COLUMN = 6;
const WORDY_LINE = 8;
const PROSE_LINE = 13;
const LEVEL = 0.2;

const MAX_EXTRA_TURNS = 3;
const MAX_DEPTH = 4;
/** More gutters than this are a table's. */
const MAX_GUTTERS = 8;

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
  const piecesOf = (from: number, to: number): P[] => bands.slice(from, to).flatMap((band) => band.pieces);
  const columns: P[][] = [];
  let done = 0;
  for (let index = 0; index < bands.length; ) {
    const run = runFrom(bands, index, em);
    const within = run.gutters.length > 0 ? piecesOf(index, run.end) : [];
    const gutter =
      run.gutters.length > MAX_GUTTERS ? undefined : run.gutters.find((gap) => partsColumns(within, gap, em));
    if (gutter) {
      const isFirst = (piece: P): boolean => piece.box.left < gutter.left === (direction === 'ltr');
      let start = index;
      while (start > done && belongsAbove(bands[start - 1] as Band<P>, bands[start] as Band<P>, gutter, em)) start--;
      const end = endOfColumns(bands, index, run.end, isFirst);
      if (start < index && !partsColumns(piecesOf(start, end), gutter, em)) start = index;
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
  for (const piece of pieces.toSorted((a, b) => a.box.top - b.box.top)) {
    const { top, bottom } = piece.box;
    const band = bands.at(-1);
    // Tightly set lines overlap a little, so a piece must reach well into the band.
    if (band && Math.min(centreY(piece.box), top + em * 0.6) < band.bottom) {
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
      const [next] = guttersOf(wider) as [Interval];

      const narrows = next.right - next.left < 0.4 * (gutter.right - gutter.left);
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

/** Whether the two sides of a gap were drawn one after the other, with a few more turns for notes and captions. */
function isDrawnApart(pieces: readonly Piece[], gap: Interval, linesPerTurn = 12): boolean {
  const turns = pieces.toSorted((a, b) => a.drawn - b.drawn).map(({ box }) => box.left < gap.left);
  const switches = turns.filter((left, index) => index > 0 && left !== turns[index - 1]).length;
  const onLeft = turns.filter(Boolean).length;
  return switches <= 1 + Math.min(onLeft / linesPerTurn, (turns.length - onLeft) / linesPerTurn, MAX_EXTRA_TURNS);
}

const lastDrawnOf = (pieces: readonly Piece[]): number => pieces.reduce((last, { drawn }) => Math.max(last, drawn), -1);

/** One column may begin higher than the other, under a picture's place for instance. */
const belongsAbove = (band: Band<Piece>, below: Band<Piece>, gutter: Interval, em: number): boolean =>
  below.top - band.bottom < 1.5 * em &&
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

/**
 * Whether a gap lies between columns of text, and not between the cells of a table, the halves of a verse or titles
 * and their page numbers. Columns are nearly always drawn one after the other, and the rest row by row.
 */
function partsColumns(pieces: readonly Piece[], gap: Interval, em: number): boolean {
  const isLeft = (piece: Piece): boolean => piece.box.left < gap.left;
  const sides = [pieces.filter(isLeft), pieces.filter((piece) => !isLeft(piece))] as const;
  if (sides.some((side) => side.every(({ line }) => !line))) return true;
  // A title of several lines may stand beside another, such as "Unit 4" over "Lesson 1".
  const isTitle = ({ line }: Piece): boolean => line !== null && line.size > LARGER * em;
  const isNamed = (side: readonly Piece[]): boolean => side.some(({ line }) => /\p{L}/u.test(line?.text ?? ''));
  if (pieces.length > 2 && pieces.every(isTitle) && sides.every(isNamed) && isDrawnApart(pieces, gap)) return true;
  if (sides.some((side) => side.length < 2)) return false;
  const [fewer, more] = sides[0].length < sides[1].length ? sides : [sides[1], sides[0]];
  const widths = sides.map((side) => widthOf(boxAround(side)) / em);
  const [narrower, wider] = [Math.min(...widths), Math.max(...widths)];
  const isWordy = (side: readonly Piece[]): boolean =>
    quantile(
      side.map(({ box }) => widthOf(box)),
      0.7,
    ) >=
    WORDY_LINE * em;
  const lines = pieces.flatMap(({ line }) => line ?? []);
  if (isVerse(lines, wider * em) && levelShare(fewer, more, em) > 0.9) return false;
  if (isDrawnApart(pieces, gap) && sides.every(isWordy)) return true;
  if (sides.every((side) => isProse(side, em))) return true;
  // Failing that, the lines of two columns do not keep level with each other.
  const areTwins = narrower > Math.max(PROSE_LINE, 0.85 * wider) && fewer.length > 5 && sides.every(isWordy);
  return (areTwins || (wider >= MIN_COLUMN && isDrawnApart(pieces, gap, 4))) && levelShare(fewer, more, em) < 0.7;
}

/** The share of the pieces that stand level with one of the others. */
function levelShare(pieces: readonly Piece[], others: readonly Piece[], em: number): number {
  const heights = others.map(({ box }) => centreY(box)).sort((a, b) => a - b);
  return shareOf(pieces, ({ box }) => {
    const nearest = heights[countWhile(heights, (y) => y < centreY(box) - LEVEL * em)];
    return nearest !== undefined && nearest < centreY(box) + LEVEL * em;
  });
}

const CAPITAL_OR_DIGIT = /^[^\p{L}]*[\p{Lu}\d]/u;

/** Lines that fill their column and begin in mid-sentence. */
function isProse(side: readonly Piece[], em: number): boolean {
  const width = widthOf(boxAround(side));
  const runsOn = ({ line, box }: Piece): boolean =>
    line !== null &&
    widthOf(box) > 0.75 * width &&
    (line.direction === 'rtl' ? line.words.length > MAX_VERSE_WORDS : !CAPITAL_OR_DIGIT.test(line.text));
  return side.length >= 3 && width >= PROSE_LINE * em && shareOf(side, runsOn) >= 0.4;
}
