import { centreX, heightOf, overlapX, widthOf } from '../../document/box.ts';
import { bestOf, runsOf } from '../../document/collections.ts';
import { amountOf, isSame } from '../amounts.ts';
import { findAmounts } from '../fields/readers.ts';
import { type Cell, isWideGap, type PlacedWord, type SheetRow, type Snippet, snippetOf, wordsOf } from '../sheet.ts';
import type { Conventions } from '../values/reading.ts';
import { isNumeric, type Track } from './tracks.ts';

/** Some of a cell's text, in one column of a table. */
export interface Piece extends Snippet {
  readonly cell: Cell;
  /** One amount, perhaps with its unit. */
  readonly isFigure: boolean;
  readonly track: Track;
  /** The track's index, which is the same under a repeated header. */
  readonly at: number;
}

type Loose = Omit<Piece, 'track' | 'at'>;

/** The longest unit or currency after a figure. */
const MAX_UNIT = 12;
/** What it costs, in line heights, to put words under a heading of figures, a figure under one of words, and two figures together. */
const WORDS_AMONG_FIGURES = 8;
const FIGURE_AMONG_WORDS = 2;
const FIGURES_TOGETHER = 12;

function looseOf(cell: Cell, start: number, end: number, conventions: Conventions): Loose {
  const snippet = snippetOf(cell, start, end);
  const { text } = snippet;
  const [amount, ...more] = findAmounts(text.replace(/(?<=m)[23]\b/, ''), conventions);
  const isFigure =
    !!amount &&
    more.length === 0 &&
    !/[^\P{L}x]/u.test(text.slice(0, amount.start)) &&
    text.length - amount.end <= MAX_UNIT;
  return { ...snippet, cell, isFigure };
}

/** Cuts a cell at its wide gaps, between two figures, and where a figure at either end lies under another heading. */
function cut(cell: Cell, tracks: readonly Track[], conventions: Conventions): Loose[] {
  const amounts = findAmounts(cell.text, conventions);
  const amountAt = (word: PlacedWord): number =>
    amounts.findIndex(({ start, end }) => start < word.end && word.start < end);
  const under = ({ box }: PlacedWord): Track | undefined =>
    tracks.find((track) => track.box.left <= centreX(box) && centreX(box) <= track.box.right);
  const words = wordsOf(cell);
  const hasWords = /\p{L}{4}/u.test(cell.text);
  const [firstAt, lastAt] = [words[0], words.at(-1)].map((word) => (word ? amountAt(word) : -1));
  const runs = runsOf(words, (before, word) => {
    const [was, is] = [amountAt(before), amountAt(word)];
    if (was >= 0 && was === is)
      return isWideGap(cell, before, word) && /\p{Nd}/u.test(before.text) && /\p{Nd}/u.test(word.text);
    if (isWideGap(cell, before, word)) return true;
    const [from, to] = [under(before), under(word)];
    if (was >= 0 && is >= 0) return to ? to.heading !== 'description' : !hasWords || is === lastAt;
    if (from === to) return false;
    return is >= 0
      ? is === lastAt && !!to && isNumeric(to)
      : was >= 0 && was === firstAt && !!from && (!!to || !isNumeric(from));
  });
  return runs.map((run) => looseOf(cell, run[0]?.start ?? 0, run.at(-1)?.end ?? 0, conventions));
}

/** How badly some text sits under a heading, in line heights. */
function misfit({ box, text, isFigure, cell }: Loose, track: Track): number {
  const overlap = overlapX(track.box, box);
  const distance = overlap > 0 ? -overlap / Math.min(widthOf(box), widthOf(track.box)) : 1 - overlap / heightOf(box);
  if (isFigure) return distance + (track.heading === 'description' && overlap <= 0 ? FIGURE_AMONG_WORDS : 0);
  if (!/\p{L}{3}/u.test(text)) return distance;
  // Words belong to the column that they start in.
  const isWithin = widthOf(box) < 1.5 * widthOf(track.box) && overlap > 0;
  const startsHere = cell.direction === 'rtl' ? box.right - track.box.right : track.box.left - box.left;
  const lateness = overlap > 0 && startsHere > heightOf(box) ? 1 : 0;
  return (
    distance +
    lateness +
    (isNumeric(track) && !isWithin ? WORDS_AMONG_FIGURES : 0) -
    (track.heading === 'description' ? 1 : 0)
  );
}

/** The cheapest way to give each piece a column, from left to right. A figure may be flush right under a centred heading. */
function align(pieces: readonly Loose[], tracks: readonly Track[]): number[] {
  let paths = [{ cost: 0, taken: [] as number[] }];
  for (const [i, piece] of pieces.entries()) {
    const isSecond = piece.isFigure && pieces[i - 1]?.isFigure;
    paths = tracks.map((track, at) => {
      const costOf = ({ cost, taken }: (typeof paths)[0]): number =>
        cost + (isSecond && taken.at(-1) === at ? FIGURES_TOGETHER : 0);
      const before = bestOf(paths.slice(0, at + 1), (path) => -costOf(path)) ?? { cost: 0, taken: [] };
      return { cost: costOf(before) + misfit(piece, track), taken: [...before.taken, at] };
    });
  }
  return bestOf(paths, ({ cost }) => -cost)?.taken ?? [];
}

/** Columns that are spaced by hand need not line up: a row's last words are read in order where they multiply. */
function inOrder({ cells }: SheetRow, tracks: readonly Track[], conventions: Conventions): [Loose, number][] | null {
  const from = tracks.findLastIndex((track) => !isNumeric(track)) + 1;
  const count = tracks.length - from;
  const words = cells.flatMap((cell) => wordsOf(cell).map(({ start, end }) => ({ cell, start, end })));
  if (from === 0 || count < 3 || words.length <= count || cells.length >= tracks.length) return null;
  const figures = words.slice(-count).map(({ cell, start, end }) => looseOf(cell, start, end, conventions));
  const under = (heading: RegExp): number =>
    amountOf(
      figures.find((_, i) => heading.test(tracks[from + i]?.heading ?? '')),
      conventions,
    );
  if (!isSame(under(/quantity/) * under(/price/), under(/amount/i))) return null;
  const rest = runsOf(words.slice(0, -count), (a, b) => a.cell !== b.cell);
  if (rest.length > from) return null;
  return [
    ...rest.map((run, i): [Loose, number] => [
      looseOf(run[0]?.cell as Cell, run[0]?.start ?? 0, run.at(-1)?.end ?? 0, conventions),
      from - rest.length + i,
    ]),
    ...figures.map((figure, i): [Loose, number] => [figure, from + i]),
  ];
}

/** More pieces than this are no row of a table. */
const MAX_PIECES = 80;

/** Sorts the text of a row into a table's columns. */
export function placeRow(row: SheetRow, tracks: readonly Track[], conventions: Conventions): Piece[] {
  const loose = row.cells
    .flatMap((cell) => cut(cell, tracks, conventions))
    .sort((a, b) => a.box.left - b.box.left)
    .slice(0, MAX_PIECES);
  const placed =
    inOrder(row, tracks, conventions) ?? align(loose, tracks).map((at, i): [Loose, number] => [loose[i] as Loose, at]);
  const pieces = placed.map(([piece, at]) => ({ ...piece, at, track: tracks[at] as Track }));
  return row.cells.some(({ direction }) => direction === 'rtl') ? pieces.reverse() : pieces;
}
