import { type Box, centreX, widthOf } from '../../document/box.ts';
import { isDisplayed, overhangOf } from './formulas.ts';
import { coverOf, endOf, lowerQuantile, startOf } from './geometry.ts';
import { countedMarkerOf, isBareMarker, type ListMarker, listMarkerOf } from './list-marker.ts';
import type { Row } from './row.ts';

/** Rows that are read as one: a paragraph, heading, list item or listing. */
export interface Passage {
  readonly rows: Row[];
  /** The rows that begin on a new line by the author's will, as in a poem or an address. */
  readonly forced: Set<Row>;
  readonly marker: ListMarker | null;
  readonly code: boolean;
  /** The column that it begins in. */
  readonly column: Box;
}

const SENTENCE_END = /[.!?؟:…。]["'»”’)\] ]*$/;
export const LOWER_CASE_START = /^[(«“]? ?\p{Ll}/u;
const CLOSED = /[.!?؟:…)»]$/;
/** A turn in a dialogue, or a label such as "Examples:". */
const SPEAKER = /^[\p{Lu}\p{Lo}][\p{L}\p{M}’'-]*(?: \p{L}+)? ?:(?: |$)/u;
const LEADER = /(?:[.…·_] ?){4}[^\p{L}]{0,8}$/u;

/** A step between rows this many times the usual one parts paragraphs. */
const PARAGRAPH_STEP = 1.22;
/** In ems. */
const MAX_STEP = 2.5;
const STEP = { assumed: 1.4, least: 1.1 };
export const INDENT = 0.7;
/** In ems: the lines of a poem or an address start no further apart than this. */
const MAX_FORCED_INDENT = 3;
/** In ems: a narrower row is no prose, and parts of a row that stand further apart are not one sentence. */
const PROSE_WIDTH = 14;
const SPREAD = 1.3;
/** In ems from the margin of justified text: a full line, and a last one. */
const FLUSH = 0.03;
const SHORT_OF_MARGIN = 0.4;
/** In ems: the room that a full row may have to spare. At the end of a sentence, less shows that it was broken off. */
const SLACK = { usual: 1.5, afterSentence: 0.3 };
/** A row that takes this share of its column has wrapped. */
const FULL_ROW = 0.8;
/** The share by which sizes may differ: within one style, and where a sentence goes on in another font. */
const SIZE_CHANGE = { sameStyle: 0.11, lowerCase: 0.45, caseless: 0.3 };

export const endsSentence = (row: Row): boolean => SENTENCE_END.test(row.text.slice(-6));

export const sameSize = (a: Row, b: Row): boolean =>
  Math.abs(a.size - b.size) <= SIZE_CHANGE.sameStyle * Math.max(a.size, b.size);

/** Whether the row ended because the next row's first word had no room before `edge`, give or take `slack` ems. */
export function isFull(row: Row, next: Row, edge: number, slack = SLACK.usual): boolean {
  const [word] = next.words;
  return edge - endOf(row.box, row.direction) < (word ? word.right - word.left : 0) + slack * row.size;
}

const stepBetween = (above: Row, row: Row): number =>
  (row.box.bottom - above.box.bottom - overhangOf(above).below - overhangOf(row).above) /
  Math.max(above.size, row.size);

/** The step between the lines of a paragraph, in ems. */
function usualStep(rows: readonly Row[], column: Box): number {
  const steps: number[] = [];
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    if (!above || !sameSize(above, row) || widthOf(above.box) < FULL_ROW * widthOf(column)) return;
    if (stepBetween(above, row) < MAX_STEP && !endsSentence(above)) steps.push(stepBetween(above, row));
  });
  return Math.max(steps.length > 1 ? lowerQuantile(steps, 0.5) : STEP.assumed, STEP.least);
}

/** A fixed pitch is code only on an ordinary `page`. Text wraps in a `cell` however narrow it is. */
export type Setting = 'page' | 'typewritten' | 'cell';

/** Groups the rows of a column. */
export function passagesOf(rows: readonly Row[], column: Box, setting: Setting): Passage[] {
  const passages: Passage[] = [];
  const maxStep = rows.length > 1 ? usualStep(rows, column) * PARAGRAPH_STEP : 0;
  rows.forEach((row, index) => {
    const open = passages.at(-1);
    const code = row.monospace && setting === 'page' && !row.text.includes('. . . . .');
    const marker = code ? null : (listMarkerOf(row.text) ?? countedMarkerOf(rows, index));
    const around = (): Row[] => rows.slice(Math.max(index - 3, 0), index + 2);
    const seam = open ? seamBefore({ row, code, marker, around, maxStep, setting }, open) : 'apart';
    if (!open || seam === 'apart') passages.push({ rows: [row], forced: new Set(), marker, code, column });
    else open.rows.push(row);
    if (seam === 'forced') open?.forced.add(row);
  });
  return passages;
}

interface Next {
  readonly row: Row;
  readonly code: boolean;
  readonly marker: ListMarker | null;
  readonly around: () => readonly Row[];
  readonly maxStep: number;
  readonly setting: Setting;
}

/** How a row follows the open passage: as more of its text, on a line of its own within it, or as a new passage. */
function seamBefore(
  { row, code, marker, around, maxStep, setting }: Next,
  open: Passage,
): 'wrapped' | 'forced' | 'apart' {
  const above = open.rows.at(-1) as Row;
  const step = stepBetween(above, row);
  if (open.code) return code && step < 2 * MAX_STEP ? 'forced' : 'apart';
  if (setting === 'page' && !code && isLabels(above) && isLabels(row)) return step > maxStep ? 'wrapped' : 'forced';
  if (step > maxStep) return 'apart';

  const { direction, size } = above;
  const finished = endsSentence(above);
  const full =
    isFull(above, row, endOf(open.column, direction), finished ? SLACK.afterSentence : SLACK.usual) ||
    (!finished && fillsInset(above, row, around()));
  const wraps = full && (setting === 'cell' || mayWrap(above, row, open.column));
  const runsOn = wraps && !finished && !LEADER.test(above.text.slice(-16));
  const indent = (startOf(row.box, direction) - startOf(above.box, direction)) / size;
  // A formula that is alone on its line is displayed, unless the sentence wrapped just before it.
  if (
    isDisplayed(row)
      ? !runsOn || indent > MAX_FORCED_INDENT || isDisplayed(above)
      : isDisplayed(above) && open.rows.length === 1
  )
    return 'apart';
  if (code) return runsOn && indent < INDENT ? 'wrapped' : 'apart';
  // A sentence may wrap just before a dash or a number.
  if (marker && (marker.kind === 'bullet' || open.marker || !runsOn || Math.abs(indent) > INDENT)) return 'apart';
  if (!sameSize(above, row) || above.bold !== row.bold)
    return runsOn && wrapsIntoOtherFont(above, row) ? 'wrapped' : 'apart';
  if (wraps && setting !== 'cell' && opensAnew(row, above, open, around)) return 'apart';
  if (runsOn) return 'wrapped';

  const centred = Math.abs(centreX(row.box) - centreX(above.box)) < size / 2 && Math.abs(indent) > INDENT;
  const hangs = open.marker !== null && open.rows.length === 1 && indent > 0;
  if (finished) {
    const outdented = indent < -INDENT && (open.rows.length > 1 || open.marker !== null);
    return wraps && !outdented && (indent < INDENT || hangs) ? 'wrapped' : 'apart';
  }
  if (above.colour !== row.colour || (open.marker && !hangs && (open.rows.length === 1 || indent < -INDENT)))
    return 'apart';
  return centred || hangs || Math.abs(indent) < MAX_FORCED_INDENT ? 'forced' : 'apart';
}

/** A sentence may wrap into another font, and OCR only estimates sizes and weights. */
function wrapsIntoOtherFont(above: Row, row: Row): boolean {
  const change = Math.abs(above.size - row.size) / above.size;
  const goesOn = LOWER_CASE_START.test(row.text)
    ? change < SIZE_CHANGE.lowerCase
    : row.direction === 'rtl' && change < SIZE_CHANGE.caseless;
  return goesOn && widthOf(above.box) > PROSE_WIDTH * above.size;
}

/** A row may have no room for the next word and still be the last of its paragraph. */
function opensAnew(row: Row, above: Row, open: Passage, around: Next['around']): boolean {
  if (!CLOSED.test(above.text.slice(-3)) || LOWER_CASE_START.test(row.text)) return false;
  if (
    endsSentence(above) &&
    SPEAKER.test(row.text) &&
    (above.colour !== row.colour || SPEAKER.test((open.rows[0] as Row).text))
  )
    return true;
  // In justified text, only a last line stops short of the margin.
  const ends = around()
    .filter((other) => other !== above)
    .map((other) => endOf(other.box, above.direction));
  const margin = Math.max(...ends);
  const isJustified = ends.filter((end) => margin - end < FLUSH * above.size).length > 1;
  return isJustified && margin - endOf(above.box, above.direction) > SHORT_OF_MARGIN * above.size && !open.marker;
}

/** The numbers and letters scattered over a diagram make one passage, not one each. */
const isLabels = (row: Row): boolean => row.lines.every((line) => line.text.length <= 2);

/** An address, a label and its value, or the halves of a verse may fill a row too, and still end with it. */
function mayWrap(above: Row, row: Row, column: Box): boolean {
  if (LOWER_CASE_START.test(row.text) || above.text.endsWith('-')) return true;
  const text = above.lines.filter((line) => !isBareMarker(line.text)).map(({ box }) => box);
  const width = widthOf(above.box) > widthOf(column) / 2 ? widthOf(column) : widthOf(above.box);
  return width > PROSE_WIDTH * above.size && coverOf(text, SPREAD * above.size).length < 2;
}

/** Text in a box or beside a picture wraps short of the column's edge: at the edge of the rows around it. */
function fillsInset(above: Row, row: Row, around: readonly Row[]): boolean {
  const { direction, size } = above;
  const end = endOf(above.box, direction);
  const others = around.filter((other) => other !== above).map((other) => endOf(other.box, direction));
  if (widthOf(above.box) < PROSE_WIDTH * size) return false;
  if (others.some((other) => Math.abs(other - end) < 1)) return true;
  if (direction === 'rtl')
    return (
      above.lines.length === 1 &&
      widthOf(above.box) > 1.5 * PROSE_WIDTH * size &&
      isFull(above, row, Math.max(...others))
    );
  return LOWER_CASE_START.test(row.text) && isFull(above, row, endOf(row.box, direction));
}
