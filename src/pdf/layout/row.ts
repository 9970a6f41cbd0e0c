import { type Box, heightOf, overlapX, overlapY, widthOf } from '../../document/box.ts';
import { flatMap, runsOf } from '../../document/collections.ts';
import type { Direction, Line, Word } from '../../document/page.ts';
import { boxAround, directionOf, fromTop, startOf } from './geometry.ts';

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

/** An index or accent may stand over a line; anything wider than this many ems is another line. */
const MAX_OVERPRINT = 2;
/** Shares of the shorter line's height. */
const SIGN_OVERLAP = 0.1;
const ROW_OVERLAP = 0.45;
/** In ems. */
const MIN_SENTENCE_WIDTH = 12;

/** Groups lines into rows, from the top. `fallback` is the direction of a row that has no letters to tell by. */
export function rowsOf(lines: readonly Line[], fallback: Direction): Row[] {
  const groups: { lines: Line[]; widest: Line }[] = [];
  for (const line of fromTop(lines)) {
    const group = groups.at(-1);
    if (group && isBeside(line, group.widest)) {
      group.lines.push(line);
      if (widthOf(line.box) > widthOf(group.widest.box)) group.widest = line;
    } else {
      groups.push({ lines: [line], widest: line });
    }
  }
  return groups.map((group) => rowOf(group.lines, group.widest, fallback));
}

function isBeside(a: Line, b: Line): boolean {
  const shared = overlapY(a.box, b.box) / Math.min(heightOf(a.box), heightOf(b.box));
  if (shared <= SIGN_OVERLAP) return false;
  const [narrow, wide] = widthOf(a.box) < widthOf(b.box) ? [a, b] : [b, a];
  // A root sign or a limit stands well off the baseline of its sentence.
  const isSign =
    narrow.text.length <= 2 && widthOf(wide.box) > MIN_SENTENCE_WIDTH * wide.size && overlapX(a.box, b.box) > 0;
  return (isSign || shared > ROW_OVERLAP) && overlapX(a.box, b.box) < MAX_OVERPRINT * Math.min(a.size, b.size);
}

function rowOf(lines: Line[], widest: Line, fallback: Direction): Row {
  const alone = lines.length === 1;
  const lettered = lines.some((line) => line.direction === 'rtl' || STRONG_LTR.test(line.text));
  const direction = lettered ? directionOf(lines) : fallback;
  if (!alone) lines.sort((a, b) => startOf(a.box, direction) - startOf(b.box, direction));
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
