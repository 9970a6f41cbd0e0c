import { type Box, heightOf, overlapX, overlapY, union, widthOf } from '../../document/box.ts';
import { median, runsOf } from '../../document/collections.ts';
import type { Line } from '../../document/page.ts';
import type { Drawing } from '../drawing.ts';

/** In points: a heading of one or two lines, which is so many times as wide as it is tall. */
const HEADING = { least: 12, most: 90, aspect: 2.5 };
/** Shares of the page: a running head or a letterhead lies nearer to its top, and a footer below. */
const BODY = { top: 0.06, bottom: 0.85 };
/** The segments of a letter's outline, and of a word's. */
const SEGMENTS = { letter: 8, word: 80 };
/** In points: text follows within this, and a heading has more room above it than a formula has in a paragraph. */
const MAX_ROOM_BELOW = 70;
/** In characters: a line of text, which a cover or a chart does not have. */
const MIN_TEXT_LINE = 30;
/** In ems of the text. */
const MIN_ROOM_ABOVE = 1.5;

/** Rows of filled shapes that are drawn one after another, as letters that were turned into outlines are. */
function outlinesIn({ paths }: Drawing): Box[] {
  const letters = paths.filter(
    ({ segments, box, fill, setting }) =>
      segments >= SEGMENTS.letter && heightOf(box) < HEADING.most && fill !== null && !setting.watermark,
  );
  const rows = runsOf(letters, ({ box: a }, { box: b }) => {
    const reach = Math.max(heightOf(a), heightOf(b));
    return overlapX(a, b) < -2 * reach || overlapY(a, b) < -reach;
  });
  return rows
    .filter((row) => row.reduce((sum, path) => sum + path.segments, 0) >= SEGMENTS.word)
    .map((row) => row.map(({ box }) => box).reduce(union));
}

/** The pictures and outlines of a typeset page that stand where a heading would: alone on their row, above text. */
export function findLettering(drawing: Drawing, images: readonly Box[], allLines: readonly Line[]): Box[] {
  const { height } = drawing.frame;
  const isShaped = (box: Box): boolean =>
    heightOf(box) >= HEADING.least &&
    heightOf(box) <= HEADING.most &&
    widthOf(box) >= HEADING.aspect * heightOf(box) &&
    box.top > BODY.top * height &&
    box.bottom < BODY.bottom * height;
  const shaped = [...images, ...outlinesIn(drawing)].filter(isShaped);
  if (shaped.length === 0) return [];
  const lines = allLines.filter(({ role }) => role === 'text');
  const size = median(lines.map((line) => line.size));
  return shaped.filter((box) => {
    const reach = { ...box, top: box.top - MIN_ROOM_ABOVE * size };
    const isFree = lines.every((line) => overlapY(line.box, reach) <= heightOf(line.box) / 4);
    const isAlone = shaped.every((other) => other === box || overlapY(other, box) <= 1);
    const follows = ({ text, box: { top } }: Line): boolean =>
      text.length >= MIN_TEXT_LINE && top > box.top && top < box.bottom + MAX_ROOM_BELOW;
    return isFree && isAlone && lines.some(follows);
  });
}
