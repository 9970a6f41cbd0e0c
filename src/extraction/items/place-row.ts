import { type Box, centreX, overlapX, widthOf } from '../../document/box.ts';
import { bestOf, runsOf } from '../../document/collections.ts';
import { HEADING_SORTS } from '../../document/language/fields/field-vocabulary.ts';
import { findAmounts } from '../fields/readers.ts';
import { type Cell, type SheetRow, type Snippet, snippetOf } from '../sheet.ts';
import type { Conventions } from '../values/reading.ts';
import type { Track } from './header.ts';

/** Some of a cell's text, in one column of a table. */
export interface Piece extends Snippet {
  readonly cell: Cell;
  readonly track: Track;
  /** The track's index, which is the same under a repeated header. */
  readonly at: number;
}

type Placed = Omit<Piece, 'at'>;

/** A gap between words that is wider than a space, in font sizes. */
const WIDE_GAP = 0.45;
const NUMBER = /^[-−(]?\p{Sc}?\p{Nd}[\p{Nd}.,'’]*[)%\p{Sc}]?$/u;

export const isNumeric = ({ heading }: Track): boolean => heading !== null && HEADING_SORTS[heading] === 'amount';

interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly box: Box;
  readonly text: string;
}

function wordsOf(cell: Cell): Stretch[] {
  let start = 0;
  return cell.words.map(({ text, left, right }) => {
    const word = { start, end: start + text.length, text, box: { ...cell.box, left, right } };
    start = word.end + 1;
    return word;
  });
}

/** The column that some text lies in. Between two headings, words belong to the one before and figures to the nearer. */
function trackOf({ box, text }: Pick<Snippet, 'box' | 'text'>, tracks: readonly Track[], isRtl: boolean): Track {
  const isWords = /\p{L}{3}/u.test(text) && !/^\W*(?:\p{Lu}{3} ?)?[-−]?\p{Nd}[\p{Nd}.,]*(?: \S+)?$/u.test(text);
  const touched = tracks.filter((track) => overlapX(track.box, box) > 0);
  const described = touched.find(({ heading }) => heading === 'description');
  if (isWords && touched.length > 1) return described ?? (touched.at(isRtl ? -1 : 0) as Track);
  if (touched.length > 0) return bestOf(touched, (track) => overlapX(track.box, box)) as Track;
  const [before, after] = [
    tracks.findLast((track) => track.box.right <= box.left),
    tracks.find((track) => track.box.left >= box.right),
  ];
  const wordy = [before, after].find((track) => track?.heading === 'description');
  if (isWords && wordy) return wordy;
  // A figure may be flush right under a heading that is flush left.
  return bestOf(
    tracks,
    (track) => overlapX(track.box, box) - (!isWords && !isNumeric(track) ? widthOf(box) : 0),
  ) as Track;
}

/** Cuts a cell at its wide gaps, and where a figure at either end of it lies under another heading. */
function piecesOf(cell: Cell, tracks: readonly Track[], conventions: Conventions): Placed[] {
  const isRtl = cell.direction === 'rtl';
  const amounts = findAmounts(cell.text, conventions);
  const under = ({ box }: Stretch): Track | undefined =>
    tracks.find((track) => track.box.left <= centreX(box) && centreX(box) <= track.box.right);
  const words = wordsOf(cell);
  const runs = runsOf(words, (before, word) => {
    if (-overlapX(before.box, word.box) > WIDE_GAP * cell.size) return true;
    if (amounts.some(({ start, end }) => start < before.end && word.start < end)) return false;
    const [isFigure, wasFigure] = [word, before].map((each) =>
      amounts.some(({ start, end }) => start < each.end && each.start < end),
    );
    if (isFigure && wasFigure) return true;
    const track = under(word);
    const isEdge = (isFigure && word === words.at(-1)) || (wasFigure && before === words[0]);
    return !!isEdge && !!track && track !== under(before) && (isNumeric(track) ? !!isFigure : !!under(before));
  });
  return runs.map((run) => {
    const snippet = snippetOf(cell, run[0]?.start, run.at(-1)?.end);
    return { ...snippet, cell, track: trackOf(snippet, tracks, isRtl) };
  });
}

/** Columns that are spaced by hand need not line up: a row that ends in a figure for each heading is read in order. */
function inOrder({ cells }: SheetRow, tracks: readonly Track[]): Placed[] | null {
  const numeric = tracks.slice(tracks.findLastIndex((track) => !isNumeric(track)) + 1);
  const described = tracks.at(-numeric.length - 1);
  const words = cells.flatMap((cell) => wordsOf(cell).map((word) => ({ ...word, cell })));
  const figures = words.slice(-numeric.length);
  if (
    !described ||
    numeric.length < 2 ||
    words.length <= numeric.length ||
    !figures.every(({ text }) => NUMBER.test(text))
  )
    return null;
  const rest = runsOf(words.slice(0, -numeric.length), (a, b) => a.cell !== b.cell).map((run) => ({
    ...(run[0] as (typeof words)[0]),
    end: run.at(-1)?.end,
  }));
  return [...rest, ...figures].map(({ cell, start, end }, i) => ({
    ...snippetOf(cell, start, end),
    cell,
    track: numeric[i - rest.length] ?? described,
  }));
}

/** Sorts the text of a row into a table's columns. */
export function placeRow(row: SheetRow, tracks: readonly Track[], conventions: Conventions): Piece[] {
  const pieces = row.cells.flatMap((cell) => piecesOf(cell, tracks, conventions));
  const figures = pieces.filter(({ text }) => NUMBER.test(text));
  const isMuddled =
    new Set(figures.map(({ track }) => track)).size < figures.length ||
    figures.at(-1)?.track !== tracks.at(-1) ||
    tracks.filter(isNumeric).some((track) => !pieces.some((piece) => piece.track === track));
  const ordered = isMuddled && row.cells.length < tracks.length ? inOrder(row, tracks) : null;
  return (ordered ?? pieces).map((piece) => ({ ...piece, at: tracks.indexOf(piece.track) }));
}
