import type { Box } from '../../document/box.ts';
import { flatMap, runsOf } from '../../document/collections.ts';
import type { Direction, Line, Word } from '../../document/page.ts';
import { inReadingOrder, type LineRow, rowsAmong } from '../../document/rows.ts';
import { boxAround, directionOf } from './geometry.ts';

/** The lines that stand side by side in one column. Its height and style are those of the widest. */
export interface Row {
  /** In reading order. */
  readonly lines: readonly Line[];
  readonly words: readonly Word[];
  readonly text: string;
  readonly box: Box;
  readonly direction: Direction;
  readonly size: number;
  readonly colour: number;
  /** Bold throughout, not only in a leading term. */
  readonly bold: boolean;
  readonly monospace: boolean;
}

const LETTER = /\p{L}/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const STRONG_LTR = /[A-Za-z]{2}/;

/** The rows of some lines, from the top. `fallback` is the direction of a row that has no letters to tell by. */
export const rowsOf = (lines: readonly Line[], fallback: Direction): Row[] =>
  rowsAmong(lines).map((row) => rowOf(row, fallback));

function rowOf({ lines, widest }: LineRow, fallback: Direction): Row {
  const alone = lines.length === 1;
  const lettered = lines.some((line) => line.direction === 'rtl' || STRONG_LTR.test(line.text));
  const direction = lettered ? directionOf(lines) : fallback;
  if (!alone) inReadingOrder(lines, direction);
  const words = alone ? widest.words : withInitial(flatMap(lines, (line) => line.words));
  return {
    lines,
    words,
    text: alone ? widest.text : words.map((word) => word.text).join(' '),
    box: alone ? widest.box : { ...boxAround(lines), top: widest.box.top, bottom: widest.box.bottom },
    direction,
    size: widest.size,
    colour: widest.colour,
    bold:
      widest.bold &&
      words.every((word, index) => word.bold || !(index === 0 ? LETTER : LETTER_OR_DIGIT).test(word.text)),
    monospace: words.some((word) => word.monospace) && words.every((word) => word.monospace || !LETTER.test(word.text)),
  };
}

/** A large initial letter belongs to the word after it. */
function withInitial(words: Word[]): Word[] {
  const [initial, first] = words;
  if (!initial || !first || initial.size < 2 * first.size || !/^\p{Lu} \p{L}/u.test(`${initial.text} ${first.text}`))
    return words;
  return [{ ...first, text: initial.text + first.text, left: initial.left }, ...words.slice(2)];
}

/** A line cut wherever two neighbouring words fall in different places, such as the cells of a table. */
export function splitLine(line: Line, placeOf: (word: Word) => number): { place: number; line: Line }[] {
  const place = line.words[0] && placeOf(line.words[0]);
  if (place !== undefined && line.words.every((word) => placeOf(word) === place)) return [{ place, line }];
  const placed = line.words.map((word) => ({ word, place: placeOf(word) }));
  return runsOf(placed, (a, b) => a.place !== b.place).map((run) => ({
    place: run[0]?.place ?? 0,
    line: withWords(
      line,
      run.map(({ word }) => word),
    ),
  }));
}

/** The line with other words, one or more, in place of its own. */
export function withWords(line: Line, words: readonly Word[]): Line {
  const box = boxAround(words.map(({ left, right }) => ({ box: { ...line.box, left, right } })));
  const text = words.map((word) => word.text).join(' ');
  return { ...line, words, box, text, bold: words.every((word) => word.bold) };
}
