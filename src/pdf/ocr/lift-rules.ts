import { type Box, heightOf, overlapX, overlapY, union, widthOf } from '../../document/box.ts';
import { INK, type InkMap, paintEdges, runsOfInk } from './ink.ts';

/** In pixels: longer than most strokes of a letter, and longer than any. */
const MIN_WIDTH = 170;
const MIN_HEIGHT = 130;
const SURE_WIDTH = 480;
const MAX_THICKNESS = 6;
/** A skewed rule's box is thicker than the rule, by this share of its length. */
const MAX_SKEW = 0.02;

/** Neighbouring rows or columns of pixels. */
interface Bar {
  box: Box;
  readonly strokes: Box[];
}

function addStroke(bars: Bar[], stroke: Box): void {
  const bar = bars.findLast(({ box }) => overlapX(box, stroke) >= 0 && overlapY(box, stroke) >= 0);
  if (!bar) bars.push({ box: stroke, strokes: [stroke] });
  else {
    bar.box = union(bar.box, stroke);
    bar.strokes.push(stroke);
  }
}

function findBars(ink: InkMap): { level: Bar[]; upright: Bar[] } {
  const [level, upright]: [Bar[], Bar[]] = [[], []];
  // Where each column's last run of ink began and ended.
  const [tops, bottoms] = [new Int32Array(ink.width), new Int32Array(ink.width)];
  const streaks: Box[] = [];
  const close = (x: number): void => {
    if (bottoms[x]! - tops[x]! >= MIN_HEIGHT)
      streaks.push({ left: x, top: tops[x]!, right: x + 1, bottom: bottoms[x]! });
  };
  const runs = runsOfInk(ink);
  for (let run = 0; run < runs.length; run += 3) {
    const y = runs[run]!;
    const left = runs[run + 1]!;
    const right = runs[run + 2]!;
    if (right - left >= MIN_WIDTH) addStroke(level, { left, top: y, right, bottom: y + 1 });
    for (let x = left; x < right; x++) {
      if (bottoms[x] !== y) {
        close(x);
        tops[x] = y;
      }
      bottoms[x] = y + 1;
    }
  }
  for (let x = 0; x < ink.width; x++) close(x);
  for (const streak of streaks.sort((a, b) => a.bottom - b.bottom || a.left - b.left)) addStroke(upright, streak);
  return { level, upright };
}

/** Letters ink this share of the row that lies so many pixels above their join. */
const LETTERS_ABOVE = { rise: 3, share: 0.06 };

/** The line that joins the letters of a large Arabic word has them standing on it. */
function bearsLetters({ width, data }: InkMap, box: Box): boolean {
  const row = (box.top - LETTERS_ABOVE.rise) * width;
  const above = data.subarray(row + box.left, row + box.right);
  return widthOf(box) < SURE_WIDTH && above.filter((ink) => ink >= INK).length > LETTERS_ABOVE.share * widthOf(box);
}

/** Ink covers this share of the columns that lie so many pixels to each side of a streak through a huge letter. */
const FLANKS = { distance: 4, share: 0.6 };

function runsThroughLetter({ width, data }: InkMap, { left, top, right, bottom }: Box): boolean {
  return [left - FLANKS.distance, right - 1 + FLANKS.distance].every((x) => {
    let inked = 0;
    for (let y = top; y < bottom; y++) if (data[y * width + x]! >= INK) inked++;
    return inked > FLANKS.share * (bottom - top);
  });
}

/** Takes ruling lines and underlines out of the ink, so that they join no letters, and returns them. */
export function liftRules(ink: InkMap): Box[] {
  const { level, upright } = findBars(ink);
  const rules = [
    ...level.filter(({ box }) => heightOf(box) <= MAX_THICKNESS + MAX_SKEW * widthOf(box) && !bearsLetters(ink, box)),
    ...upright.filter(
      ({ box }) => widthOf(box) <= MAX_THICKNESS + MAX_SKEW * heightOf(box) && !runsThroughLetter(ink, box),
    ),
  ];
  for (const { left, top, right, bottom } of rules.flatMap((rule) => rule.strokes)) {
    for (let y = top; y < bottom; y++) ink.data.fill(0, y * ink.width + left, y * ink.width + right);
  }
  return rules.map((rule) => rule.box);
}

/** The straight edges of bands and shaded cells, which rule a table as lines do. */
export function edgesOfGrounds(ink: InkMap): Box[] {
  const edges = { ...ink, data: new Uint8Array(ink.data.length) };
  paintEdges(edges, 0xff);
  return liftRules(edges);
}
