import { type Box, centreX, centreY, heightOf, sharedArea, union, widthOf } from '../../document/box.ts';
import type { Line, Page } from '../../document/page.ts';
import { type Matrix, mapBox, mapX } from '../matrix.ts';
import type { Blob } from './blobs.ts';
import type { InkPage } from './ink-lines.ts';
import { isRunningText } from './print.ts';
import { findRows } from './rows.ts';

/** Two lines of a few words. */
const MIN_SIDEWAYS_SHAPES = 40;
/** The share of the page's width that turned text may take. */
const MAX_WIDTH = 0.9;

const transposed = (blob: Blob): Blob => ({
  ...blob,
  left: blob.top,
  top: blob.left,
  right: blob.bottom,
  bottom: blob.right,
});

/** Whether the shapes that make no level lines make upright ones. */
export function hasSidewaysText({ lines }: InkPage): boolean {
  const loose = lines.filter((line) => !isRunningText(line)).flatMap((line) => line.blobs);
  if (loose.length < MIN_SIDEWAYS_SHAPES) return false;
  const rows = findRows(loose.map(transposed)).filter(({ box, bodies }) => isRunningText({ box, blobs: bodies }));
  return rows.reduce((sum, row) => sum + row.bodies.length, 0) >= MIN_SIDEWAYS_SHAPES;
}

/** From a page that is turned by one quarter or three, back to the page as it stands. */
const turnedBack = ({ turn = 0, width, height }: Page, upright: Page): Matrix =>
  turn === ((upright.turn ?? 0) + 1) % 4
    ? { a: 0, b: -1, c: 1, d: 0, e: 0, f: width }
    : { a: 0, b: 1, c: -1, d: 0, e: height, f: 0 };

/** Letters seen from the side yield a character or two. */
const isWorded = ({ text }: Line): boolean => /[\p{L}\p{N}]{4}/u.test(text);

/** Sets a block level in the room that it takes when it stands on its side. */
function fitInto(room: Box, block: Box, pageWidth: number): Matrix {
  const scale = Math.min(1, heightOf(room) / heightOf(block), (MAX_WIDTH * pageWidth) / widthOf(block));
  const half = (scale * widthOf(block)) / 2;
  const middle = Math.min(pageWidth - half, Math.max(half, centreX(room)));
  return {
    a: scale,
    b: 0,
    c: 0,
    d: scale,
    e: middle - scale * centreX(block),
    f: centreY(room) - scale * centreY(block),
  };
}

/**
 * One page from its reading as it stands and its reading `turned`. Where it has upright text too, the page stays upright,
 * and the sideways text is set level in its own place. `typed` are the lines of its text layer.
 */
export function withSidewaysText(upright: Page, turned: Page, typed: readonly Line[]): Page {
  const back = turnedBack(turned, upright);
  const meets = (level: Line, side: Line): boolean => sharedArea(level.box, mapBox(back, side.box)) > 0;
  const worded = turned.lines.filter(isWorded);
  const level = upright.lines.filter(
    (line) => typed.includes(line) || (isWorded(line) && !worded.some((side) => meets(line, side))),
  );
  const sideways = turned.lines.filter((side) => !level.some((line) => meets(line, side)));
  if (level.length === 0) return turned;
  if (sideways.length === 0) return upright;

  const block = sideways.map(({ box }) => box).reduce(union);
  const room = mapBox(back, block);
  const fit = fitInto(room, block, upright.width);
  const placed = sideways.map((line) => ({
    ...line,
    box: mapBox(fit, line.box),
    size: fit.a * line.size,
    words: line.words.map((word) => ({
      ...word,
      left: mapX(fit, word.left, 0),
      right: mapX(fit, word.right, 0),
      size: fit.a * word.size,
    })),
  }));
  const isOutside = (box: Box): boolean => sharedArea(box, room) === 0;
  return {
    ...upright,
    origin: turned.origin,
    lines: [...upright.lines.filter((line) => level.includes(line) || isOutside(line.box)), ...placed],
    rules: [
      ...upright.rules.filter(isOutside),
      ...turned.rules.filter((rule) => !isOutside(mapBox(back, rule))).map((rule) => mapBox(fit, rule)),
    ],
  };
}
