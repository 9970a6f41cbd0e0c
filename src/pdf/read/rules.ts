import { type Box, heightOf, union, widthOf } from '../../document/box.ts';
import type { DrawnPath, Paint } from '../drawing.ts';

/** In points. */
const MAX_THICKNESS = 3.5;
const MIN_LENGTH = 4;
const MAX_SLANT = 0.5;
/** A path with more segments is a drawing, or text as outlines. */
const MAX_SEGMENTS = 2000;

function isRule(box: Box): boolean {
  const [width, height] = [widthOf(box), heightOf(box)];
  return Math.min(width, height) <= MAX_THICKNESS && Math.max(width, height) >= MIN_LENGTH;
}

const WHITE = 0xffffff;

const shows = (paint: Paint | null): boolean =>
  paint !== null && paint.opacity >= 1 / 255 && (paint.colour ?? WHITE) !== WHITE;

/** The ruling lines of a path: its level and upright strokes, and the thin shapes that it fills. */
export function rulesOf(path: DrawnPath): Box[] {
  const stroked = shows(path.stroke);
  if (path.segments > MAX_SEGMENTS || (!stroked && !shows(path.fill))) return [];
  const shapes: Box[] = [];
  let [lastX, lastY, isCurved] = [0, 0, false];
  path.trace((step, x, y) => {
    isCurved ||= step === 'curve';
    if (stroked && step === 'line' && Math.min(Math.abs(x - lastX), Math.abs(y - lastY)) <= MAX_SLANT) {
      shapes.push({
        left: Math.min(x, lastX),
        top: Math.min(y, lastY),
        right: Math.max(x, lastX),
        bottom: Math.max(y, lastY),
      });
    } else if (!stroked) {
      const point = { left: x, top: y, right: x, bottom: y };
      shapes.push(step === 'move' ? point : union(shapes.pop() ?? point, point));
    }
    lastX = x;
    lastY = y;
    return stroked || !isCurved;
  });
  return isCurved && !stroked ? [] : shapes.filter(isRule);
}
