import type { Box } from '../../document/box.ts';
import type { DrawnPath, PathVisitor, Setting } from '../drawing.ts';
import { compose, type Matrix } from '../matrix.ts';
import { opacityOf, paintOf } from './paint.ts';
import type { Pdfium } from './pdfium.ts';
import { traceSegments } from './segments.ts';

const EVEN_ODD = 1;

export function boundsOf(pdfium: Pdfium, object: number, toPage: Matrix): Box {
  const { scratch } = pdfium;
  pdfium.api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
  return pdfium.box(toPage);
}

export function matrixOf(pdfium: Pdfium, object: number, toPage: Matrix): Matrix {
  pdfium.api.FPDFPageObj_GetMatrix(object, pdfium.scratch);
  return compose(pdfium.matrix(), toPage);
}

export function pathOf(pdfium: Pdfium, object: number, toPage: Matrix, order: number, setting: Setting): DrawnPath {
  const { api, scratch } = pdfium;
  const segments = api.FPDFPath_CountSegments(object);
  const matrix = matrixOf(pdfium, object, toPage);
  api.FPDFPath_GetDrawMode(object, scratch, scratch + 4);
  const fill = pdfium.uint(0) ? paintOf(pdfium, object, 'fill') : null;
  const isEvenOdd = pdfium.uint(0) === EVEN_ODD;
  let stroke: DrawnPath['stroke'] = null;
  if (pdfium.uint(1) && api.FPDFPageObj_GetStrokeWidth(object, scratch)) {
    const { colour, opacity } = paintOf(pdfium, object, 'stroke');
    stroke = {
      colour,
      opacity,
      width: pdfium.float(0) * Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c)),
    };
  }
  const trace = (visit: PathVisitor): void =>
    traceSegments(pdfium, segments, (index) => api.FPDFPath_GetPathSegment(object, index), matrix, visit);
  return { order, setting, box: boundsOf(pdfium, object, toPage), segments, fill, isEvenOdd, stroke, trace };
}

export function gradientOf(pdfium: Pdfium, object: number, toPage: Matrix, order: number, setting: Setting): DrawnPath {
  const fill = { colour: null, opacity: opacityOf(pdfium, object, 'fill') };
  return {
    order,
    setting,
    box: boundsOf(pdfium, object, toPage),
    segments: 0,
    fill,
    isEvenOdd: false,
    stroke: null,
    trace: () => {},
  };
}
