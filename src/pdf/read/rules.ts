import { type Box, heightOf, widthOf } from '../../document/box.ts';
import { compose, type Matrix, mapX, mapY, scratchMatrix } from '../pdfium/matrix.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';

const SEGMENT_LINE = 0;
const SEGMENT_MOVE = 2;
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

function isWhite(pdfium: Pdfium, getColour: (...args: number[]) => number, path: number): boolean {
  const out = pdfium.scratch;
  if (!getColour(path, out, out + 4, out + 8, out + 12)) return false;
  return pdfium.uint(3) === 0 || Math.min(pdfium.uint(0), pdfium.uint(1), pdfium.uint(2)) === 0xff;
}

/** The ruling lines of a path: its level and upright strokes, and the thin shapes that it fills. */
export function rulesOf(pdfium: Pdfium, path: number, toPage: Matrix): Box[] {
  const { api, scratch } = pdfium;
  const count = api.FPDFPath_CountSegments(path);
  if (count > MAX_SEGMENTS) return [];
  api.FPDFPath_GetDrawMode(path, scratch, scratch + 4);
  const filled = pdfium.uint(0) !== 0;
  const stroked = pdfium.uint(1) !== 0 && !isWhite(pdfium, api.FPDFPageObj_GetStrokeColor, path);
  if (!stroked && (!filled || isWhite(pdfium, api.FPDFPageObj_GetFillColor, path))) return [];
  api.FPDFPageObj_GetMatrix(path, scratch);
  const matrix = compose(scratchMatrix(pdfium), toPage);

  const shapes: { left: number; top: number; right: number; bottom: number }[] = [];
  let [lastX, lastY] = [0, 0];
  for (let index = 0; index < count; index++) {
    const segment = api.FPDFPath_GetPathSegment(path, index);
    const type = api.FPDFPathSegment_GetType(segment);
    if (!stroked && type !== SEGMENT_LINE && type !== SEGMENT_MOVE) return [];
    api.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
    const x = mapX(matrix, pdfium.float(0), pdfium.float(1));
    const y = mapY(matrix, pdfium.float(0), pdfium.float(1));
    if (stroked && type === SEGMENT_LINE && Math.min(Math.abs(x - lastX), Math.abs(y - lastY)) <= MAX_SLANT) {
      shapes.push({
        left: Math.min(x, lastX),
        top: Math.min(y, lastY),
        right: Math.max(x, lastX),
        bottom: Math.max(y, lastY),
      });
    } else if (!stroked) {
      const shape = type === SEGMENT_MOVE ? undefined : shapes.pop();
      const { left = x, top = y, right = x, bottom = y } = shape ?? {};
      shapes.push({
        left: Math.min(x, left),
        top: Math.min(y, top),
        right: Math.max(x, right),
        bottom: Math.max(y, bottom),
      });
    }
    [lastX, lastY] = [x, y];
  }
  return shapes.filter(isRule);
}
