import { type Box, centreY, widthOf } from '../../document/box.ts';
import { countWhile, shareOf } from '../../document/collections.ts';
import type { Line } from '../../document/page.ts';
import { boxAround, type Interval, lowerQuantile, sortedBy } from './geometry.ts';
import { LARGER } from './heading-scale.ts';
import { isVerse, MAX_VERSE_WORDS } from './verse.ts';

/** A line, or a ruled table as a whole. */
export interface Piece {
  readonly box: Box;
  /** Its turn in the order drawn. */
  readonly drawn: number;
  readonly line: Line | null;
}

/** In ems of the page's text. */
const MIN_COLUMN = 6;
const WORDY_LINE = 8;
const PROSE_LINE = 13;
const LEVEL = 0.2;

/** The drawing may go back to the other column once in so many lines, and no more often than this. */
const LINES_PER_TURN = { strict: 12, loose: 4 };
const MAX_EXTRA_TURNS = 3;
/** Shares of a side's lines that stand level with the other's: more in a verse, and fewer in columns. */
const LEVEL_SHARE = { verse: 0.9, columns: 0.7 };
/** Where the text itself says little, a column has more lines than this. */
const FEW_LINES = 5;
/** The narrower of two like columns has this share of the other's width. */
const TWIN_WIDTH = 0.85;
/** A side is judged by the width that this share of its lines do not pass. */
const WIDTH_QUANTILE = 0.7;
/** Prose has so many lines, and this share of them run on over this share of the column. */
const PROSE = { lines: 3, runningOn: 0.4, fill: 0.75 };

/**
 * Whether a gap lies between columns of text, and not between the cells of a table, the halves of a verse or titles
 * and their page numbers. Columns are nearly always drawn one after the other, and the rest row by row.
 */
export function isGutter(pieces: readonly Piece[], gap: Interval, em: number): boolean {
  const isLeft = (piece: Piece): boolean => piece.box.left < gap.left;
  const sides = [pieces.filter(isLeft), pieces.filter((piece) => !isLeft(piece))] as const;
  if (sides.some((side) => side.every(({ line }) => !line))) return true;
  const drawnApart = isDrawnApart(pieces, gap);
  if (drawnApart && pieces.length > 2 && sides.every((side) => isTitle(side, em))) return true;

  const [fewer, more] = sides[0].length < sides[1].length ? sides : [sides[1], sides[0]];
  if (fewer.length < 2) return false;
  const widths = sides.map((side) => widthOf(boxAround(side)) / em);
  const [narrower, wider] = [Math.min(...widths), Math.max(...widths)];
  const level = levelShare(fewer, more, em);
  const lines = pieces.map(({ line }) => line).filter((line) => line !== null);
  if (level > LEVEL_SHARE.verse && isVerse(lines, wider * em)) return false;
  const wordy = sides.every((side) => isWordy(side, em));
  // The spacing within a listing leaves gaps too.
  if (lines.every((line) => line.words[0]?.monospace)) return drawnApart && wordy && fewer.length > FEW_LINES;
  if ((drawnApart && wordy) || sides.every((side) => isProse(side, em))) return true;

  // Failing that, the lines of two columns do not keep level with each other.
  const areTwins = wordy && fewer.length > FEW_LINES && narrower > Math.max(PROSE_LINE, TWIN_WIDTH * wider);
  return (
    level < LEVEL_SHARE.columns &&
    (areTwins || (wider >= MIN_COLUMN && isDrawnApart(pieces, gap, LINES_PER_TURN.loose)))
  );
}

/** Whether the two sides of a gap were drawn one after the other, with a few more turns for notes and captions. */
export function isDrawnApart(pieces: readonly Piece[], gap: Interval, linesPerTurn = LINES_PER_TURN.strict): boolean {
  const turns = sortedBy(pieces, ({ drawn }) => drawn).map(({ box }) => box.left < gap.left);
  const switches = turns.filter((left, index) => index > 0 && left !== turns[index - 1]).length;
  const onLeft = turns.filter(Boolean).length;
  return switches <= 1 + Math.min(onLeft / linesPerTurn, (turns.length - onLeft) / linesPerTurn, MAX_EXTRA_TURNS);
}

/** A title of several lines may stand beside another, such as "Unit 4" over "Lesson 1". */
const isTitle = (side: readonly Piece[], em: number): boolean =>
  side.every(({ line }) => line && line.size > LARGER * em) && side.some(({ line }) => /\p{L}/u.test(line?.text ?? ''));

function isWordy(side: readonly Piece[], em: number): boolean {
  const widths = side.map(({ box }) => widthOf(box));
  return lowerQuantile(widths, WIDTH_QUANTILE) >= WORDY_LINE * em;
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
    widthOf(box) > PROSE.fill * width &&
    (line.direction === 'rtl' ? line.words.length > MAX_VERSE_WORDS : !CAPITAL_OR_DIGIT.test(line.text));
  return side.length >= PROSE.lines && width >= PROSE_LINE * em && shareOf(side, runsOn) >= PROSE.runningOn;
}
