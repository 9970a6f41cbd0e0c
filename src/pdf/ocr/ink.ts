import { areaOf, type Box, heightOf, overlapX, overlapY, sharedArea, union, widthOf } from '../../document/box.ts';
import type { Pixels } from '../pdfium/render.ts';
import { findGrounds, type Grounds } from './grounds.ts';

/** How far each pixel stands out from its ground, lighter or darker, from 0 to 255. */
export interface InkMap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  readonly grounds: Grounds;
}

/** From here up a pixel belongs to a shape. */
export const INK = 72;
/** A ground near black or white leaves little room on that side, and noise must not be stretched to fill it. */
const MIN_RANGE = 90;
const EDGE_STEP = 24;
/** In pixels: longer than any stroke of a letter, and the thickest ruling line. */
const MIN_RULE_WIDTH = 170;
const MIN_RULE_HEIGHT = 130;
const MAX_RULE_THICKNESS = 6;

const CONTRASTS = Uint8Array.from({ length: 0x10000 }, (_, index) => {
  const [ground, grey] = [index >> 8, index & 0xff];
  const range = Math.max(MIN_RANGE, grey < ground ? ground : 255 - ground);
  return Math.min(255, (255 * Math.abs(grey - ground)) / range);
});

/** Where two grounds meet there is no telling which of them a pixel lies on. */
function clearEdges({ width, data, grounds }: InkMap): void {
  const { levels, width: columns } = grounds;
  for (let at = 0; at < levels.length - columns; at++) {
    const own = levels[at]!;
    if (Math.abs(levels[at + 1]! - own) < EDGE_STEP && Math.abs(levels[at + columns]! - own) < EDGE_STEP) continue;
    const corner = 2 * Math.floor(at / columns) * width + 2 * (at % columns);
    for (let row = 0; row < 4; row++) data.fill(0, corner + row * width, corner + row * width + 4);
  }
}

export function inkMapOf(pixels: Pixels): InkMap {
  const { width, height } = pixels;
  const grounds = findGrounds(pixels);
  const data = new Uint8Array(width * height);
  for (let y = 0; y < 2 * grounds.height; y++) {
    const [row, cells] = [y * width, (y >> 1) * grounds.width];
    for (let x = 0; x < 2 * grounds.width; x++) {
      data[row + x] = CONTRASTS[(grounds.levels[cells + (x >> 1)]! << 8) | pixels.data[row + x]!]!;
    }
  }
  const ink = { width, height, data, grounds };
  clearEdges(ink);
  return ink;
}

/** Takes ruling lines and underlines out of the ink, so that they join no letters, and returns them. */
export function liftRules({ width, height, data }: InkMap): Box[] {
  const strokes: Box[] = [];
  const downs = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0, across = 0, at = y * width; x < width; x++, at++) {
      if (data[at]! >= INK && x < width - 1 && y < height - 1) {
        across++;
        downs[x]!++;
        continue;
      }
      if (across >= MIN_RULE_WIDTH) strokes.push({ left: x - across, top: y, right: x, bottom: y + 1 });
      if (downs[x]! >= MIN_RULE_HEIGHT) strokes.push({ left: x, top: y - downs[x]!, right: x + 1, bottom: y });
      across = 0;
      downs[x] = 0;
    }
  }
  const rules: Box[] = [];
  for (const stroke of strokes) {
    const level = stroke.bottom - stroke.top === 1;
    const at = rules.findLastIndex(
      (rule) => level === widthOf(rule) > heightOf(rule) && overlapX(rule, stroke) >= 0 && overlapY(rule, stroke) >= 0,
    );
    if (at < 0) rules.push(stroke);
    else rules[at] = union(rules[at] as Box, stroke);
  }
  const thin = rules.filter(
    (rule) =>
      Math.min(widthOf(rule), heightOf(rule)) <= MAX_RULE_THICKNESS + 0.02 * Math.max(widthOf(rule), heightOf(rule)),
  );
  for (const stroke of strokes) {
    if (!thin.some((rule) => sharedArea(rule, stroke) === areaOf(stroke))) continue;
    for (let y = stroke.top; y < stroke.bottom; y++) data.fill(0, y * width + stroke.left, y * width + stroke.right);
  }
  return thin;
}
