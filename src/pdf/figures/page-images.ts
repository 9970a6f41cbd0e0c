import type { Box } from '../../document/box.ts';
import { compose, type Matrix, mapRectangle, scratchMatrix } from '../pdfium/matrix.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';

export interface PageImage {
  /** The FPDF_PAGEOBJECT, valid while its page is loaded. */
  readonly object: number;
  readonly box: Box;
  /** Neither turned nor mirrored. */
  readonly upright: boolean;
  readonly pixelWidth: number;
}

const IMAGE = 3;
const FORM = 5;

/** Lists the images of a loaded page and hides all that it draws, so that each figure can be drawn alone. */
export function hideAndListImages(pdfium: Pdfium, page: number, toPage: Matrix): PageImage[] {
  const { api, scratch } = pdfium;
  const images: PageImage[] = [];
  function visit(object: number, outer: Matrix): void {
    const type = api.FPDFPageObj_GetType(object);
    if (type !== FORM) api.FPDFPageObj_SetIsActive(object, 0);
    if (type !== FORM && type !== IMAGE) return;
    api.FPDFPageObj_GetMatrix(object, scratch);
    const matrix = compose(scratchMatrix(pdfium), outer);
    if (type === IMAGE) {
      const upright = matrix.a > 20 * Math.abs(matrix.b) && -matrix.d > 20 * Math.abs(matrix.c);
      const pixelWidth = api.FPDFImageObj_GetImagePixelSize(object, scratch, scratch + 4) ? pdfium.uint(0) : 0;
      images.push({ object, box: mapRectangle(matrix, 0, 0, 1, 1), upright, pixelWidth });
      return;
    }
    const count = api.FPDFFormObj_CountObjects(object);
    for (let index = 0; index < count; index++) visit(api.FPDFFormObj_GetObject(object, index), matrix);
  }
  const count = api.FPDFPage_CountObjects(page);
  for (let index = 0; index < count; index++) visit(api.FPDFPage_GetObject(page, index), toPage);
  return images;
}
