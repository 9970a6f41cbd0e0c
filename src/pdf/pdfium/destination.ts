import type { Destination } from '../../document/page.ts';
import { mapY } from '../matrix.ts';
import { frameOf } from './frame.ts';
import type { OpenDocument } from './pdfium.ts';

/** For FitH, FitR and FitBH, which of the view's parameters is its top. */
const TOP_PARAMETER: Readonly<Record<number, number>> = { 3: 0, 5: 3, 7: 0 };

function pointOf({ pdfium }: OpenDocument, dest: number): { x: number | null; y: number | null } {
  const { api, scratch: out } = pdfium;
  if (api.FPDFDest_GetLocationInPage(dest, out, out + 4, out + 8, out + 12, out + 16, out + 20)) {
    return { x: pdfium.uint(0) ? pdfium.float(3) : null, y: pdfium.uint(1) ? pdfium.float(4) : null };
  }
  const top = TOP_PARAMETER[api.FPDFDest_GetView(dest, out, out + 4)];
  // A null parameter is reported as zero.
  return { x: null, y: top !== undefined && top < pdfium.uint(0) ? pdfium.float(1 + top) || null : null };
}

/** Null where the FPDF_DEST is absent or names no page of this file. */
export function readDestination(file: OpenDocument, dest: number): Destination | null {
  const page = dest ? file.pdfium.api.FPDFDest_GetDestPageIndex(file.handle, dest) + 1 : 0;
  if (page < 1 || page > file.pageCount) return null;
  const { x, y } = pointOf(file, dest);
  const { matrix, height } = frameOf(file, page);
  if ((matrix.d === 0 ? x : y) === null) return { page, y: null };
  const shown = mapY(matrix, x ?? 0, y ?? 0);
  return { page, y: shown < height ? Math.max(0, shown) : null };
}

const ACTION_GOTO = 1;

/** The FPDF_DEST of an action that leads to a place in this file, or 0. */
export function destOfAction({ pdfium: { api }, handle }: OpenDocument, action: number): number {
  return api.FPDFAction_GetType(action) === ACTION_GOTO ? api.FPDFAction_GetDest(handle, action) : 0;
}
