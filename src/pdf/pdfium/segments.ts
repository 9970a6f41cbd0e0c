import type { PathVisitor } from '../drawing.ts';
import { type Matrix, mapX, mapY } from '../matrix.ts';
import type { Pdfium } from './pdfium.ts';

const STEPS = ['line', 'curve', 'move'] as const;

/** Visits so many FPDF_PATHSEGMENTs, mapped. */
export function traceSegments(
  pdfium: Pdfium,
  count: number,
  segmentAt: (index: number) => number,
  matrix: Matrix,
  visit: PathVisitor,
): void {
  const { api, scratch } = pdfium;
  for (let index = 0; index < count; index++) {
    const segment = segmentAt(index);
    api.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
    const x = pdfium.float(0);
    const y = pdfium.float(1);
    const step = STEPS[api.FPDFPathSegment_GetType(segment)] ?? 'move';
    if (visit(step, mapX(matrix, x, y), mapY(matrix, x, y)) === false) return;
  }
}
