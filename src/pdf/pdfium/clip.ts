import { type Box, intersection } from '../../document/box.ts';
import type { Setting } from '../drawing.ts';
import type { Matrix } from '../matrix.ts';
import { CLIP, PAGE_OBJECT } from './internals.ts';
import type { Pdfium } from './pdfium.ts';
import { traceSegments } from './segments.ts';

export type Clip = Pick<Setting, 'window' | 'masked'>;

/** A clip with more segments than a rounded box has is not worth measuring. */
const MAX_SEGMENTS = 32;
/** In points. */
const SLACK = 0.05;

/** The box around a path, and whether the path is that box. */
function measure(pdfium: Pdfium, clip: number, path: number, count: number, toPage: Matrix): [Box, boolean] {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  let [lastX, lastY, slants] = [0, 0, 0];
  const segmentAt = (index: number): number => pdfium.api.FPDFClipPath_GetPathSegment(clip, path, index);
  traceSegments(pdfium, count, segmentAt, toPage, (step, x, y) => {
    if (step === 'curve' || (step === 'line' && Math.min(Math.abs(x - lastX), Math.abs(y - lastY)) > SLACK)) slants++;
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
    lastX = x;
    lastY = y;
  });
  return [box, slants === 0 && (count === 4 || count === 5)];
}

/** What an object's clipping paths leave of the window around it. */
export function clipOf(pdfium: Pdfium, object: number, toPage: Matrix, outer: Clip): Clip {
  const data = pdfium.word(object + PAGE_OBJECT.clip);
  if (!data) return outer;
  const { api } = pdfium;
  const clip = api.FPDFPageObj_GetClipPath(object);
  let { window, masked } = outer;
  masked ||= pdfium.word(data + CLIP.texts) !== pdfium.word(data + CLIP.texts + 4);
  for (let path = api.FPDFClipPath_CountPaths(clip) - 1; path >= 0; path--) {
    const count = api.FPDFClipPath_CountPathSegments(clip, path);
    const [box, isBox] =
      count > 0 && count <= MAX_SEGMENTS ? measure(pdfium, clip, path, count, toPage) : [window, false];
    window = intersection(window, box);
    masked ||= !isBox;
  }
  return { window, masked };
}
