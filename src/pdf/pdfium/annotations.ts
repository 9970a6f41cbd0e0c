import { type Box, heightOf, widthOf } from '../../document/box.ts';
import { compose, IDENTITY, type Matrix, mapRectangle } from '../matrix.ts';
import { type Entry, entryOfField, entryOfNote, NO_ENTRY } from './fields.ts';
import { ANNOTATION } from './internals.ts';
import type { Layers } from './layers.ts';
import { PdfObject } from './pdf-object.ts';
import type { Pdfium } from './pdfium.ts';

/** An annotation that its page shows, on loan. */
export interface Annotation extends Entry {
  /** The FPDF_ANNOTATION. */
  readonly handle: number;
  readonly box: Box;
  readonly isWatermark: boolean;
  readonly struck: Box[];
  /** Parses its appearance, and gives the map from that to the page; null where it has none. */
  appearance(): Matrix | null;
}

/** Links and pop-up windows, which draw nothing of their own. */
const UNDRAWN = [2, 16];
const HIDDEN_OR_NOT_FOR_VIEWING = 2 | 32;
const NORMAL_APPEARANCE = 0;

const numbersOf = (array: PdfObject): number[] => array.items.map(({ number }) => number);

function boxOf(array: PdfObject, matrix: Matrix): Box {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = numbersOf(array);
  return mapRectangle(matrix, x0, y0, x1, y1);
}

function quadsOf(annotation: PdfObject, toPage: Matrix): Box[] {
  const points = numbersOf(annotation.get('QuadPoints'));
  if (points.length < 8) return [boxOf(annotation.get('Rect'), toPage)];
  return Array.from({ length: points.length >> 3 }, (_, index) => {
    const quad = points.slice(8 * index, 8 * index + 8);
    const [xs, ys] = [quad.filter((_, at) => at % 2 === 0), quad.filter((_, at) => at % 2 === 1)];
    return mapRectangle(toPage, Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
  });
}

/** An appearance is turned by its own matrix, and then stretched to its annotation's rectangle. */
function parseAppearance(pdfium: Pdfium, handle: number, annotation: PdfObject, toPage: Matrix): Matrix | null {
  const stream = annotation.get('AP').get('N');
  // PDFium makes up an appearance when it draws a page. What we read must not depend on whether it has.
  if (stream.type !== 'stream' || annotation.get('PDFIUM_HasGeneratedAP').isTrue) return null;
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = numbersOf(stream.get('Matrix'));
  // Parsing resets the matrix in the open file, so it is put back.
  pdfium.api.FPDFAnnot_GetObjectCount(handle);
  pdfium.floats.set([a, b, c, d, e, f], pdfium.scratch >> 2);
  pdfium.api.EPDFAnnot_SetAPMatrix(handle, NORMAL_APPEARANCE, pdfium.scratch);

  const own = { a, b, c, d, e, f };
  const [from, to] = [boxOf(stream.get('BBox'), own), boxOf(annotation.get('Rect'), IDENTITY)];
  if (widthOf(from) === 0 || heightOf(from) === 0) return null;
  const [across, up] = [widthOf(to) / widthOf(from), heightOf(to) / heightOf(from)];
  const fit = { a: across, b: 0, c: 0, d: up, e: to.left - across * from.left, f: to.top - up * from.top };
  return compose(compose(own, fit), toPage);
}

function entryOf(annotation: PdfObject, catalog: PdfObject): Entry {
  const subtype = annotation.get('Subtype').name;
  if (subtype === 'Widget') return entryOfField(annotation, catalog.get('AcroForm'));
  if (subtype === 'FreeText') return entryOfNote(annotation);
  return subtype === 'Stamp' || subtype === 'Watermark' ? { value: null, isDrawn: true } : NO_ENTRY;
}

export function forEachAnnotation(
  { pdfium, catalog, layers }: { pdfium: Pdfium; catalog: PdfObject; layers: Layers },
  page: number,
  toPage: Matrix,
  visit: (annotation: Annotation) => void,
): void {
  const { api } = pdfium;
  for (let index = 0, count = api.FPDFPage_GetAnnotCount(page); index < count; index++) {
    const handle = api.FPDFPage_GetAnnot(page, index);
    try {
      if (!handle || UNDRAWN.includes(api.FPDFAnnot_GetSubtype(handle))) continue;
      const annotation = new PdfObject(pdfium, pdfium.word(handle + ANNOTATION.dictionary));
      if (annotation.get('F').number & HIDDEN_OR_NOT_FOR_VIEWING || !layers.shows(annotation.get('OC'))) continue;
      const subtype = annotation.get('Subtype').name;
      visit({
        ...entryOf(annotation, catalog),
        handle,
        box: boxOf(annotation.get('Rect'), toPage),
        isWatermark: subtype === 'Watermark',
        struck: subtype === 'StrikeOut' ? quadsOf(annotation, toPage) : [],
        appearance: () => parseAppearance(pdfium, handle, annotation, toPage),
      });
    } finally {
      api.FPDFPage_CloseAnnot(handle);
    }
  }
}
