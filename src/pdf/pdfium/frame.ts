import type { Frame } from '../drawing.ts';
import { compose } from '../matrix.ts';
import type { OpenDocument } from './pdfium.ts';

const MEDIA_BOX = 0;
const CROP_BOX = 1;
/** What PDFium shows for a page that has no box. */
const LETTER = [0, 0, 612, 792] as const;

type Corners = readonly [left: number, bottom: number, right: number, top: number];

/** Turned clockwise by so many quarters. */
export function turnFrame(frame: Frame, quarters: number): Frame {
  if (quarters <= 0) return frame;
  const matrix = compose(frame.matrix, { a: 0, b: 1, c: -1, d: 0, e: frame.height, f: 0 });
  return turnFrame({ width: frame.height, height: frame.width, matrix }, quarters - 1);
}

function pageBox({ pdfium, handle }: OpenDocument, number: number, kind: number): Corners | null {
  if (!pdfium.api.EPDF_GetPageBoxByIndex(handle, number - 1, kind, pdfium.scratch)) return null;
  const [x0, y0, x1, y1] = [pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3)];
  return x0 === x1 || y0 === y1 ? null : [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
}

/** Reads the page's dictionary alone, not its content. */
export function frameOf(file: OpenDocument, number: number): Frame {
  const media = pageBox(file, number, MEDIA_BOX) ?? LETTER;
  const crop = pageBox(file, number, CROP_BOX) ?? media;
  const left = Math.max(media[0], crop[0]);
  const top = Math.min(media[3], crop[3]);
  const upright = {
    width: Math.max(1, Math.min(media[2], crop[2]) - left),
    height: Math.max(1, top - Math.max(media[1], crop[1])),
    matrix: { a: 1, b: 0, c: 0, d: -1, e: -left, f: top },
  };
  return turnFrame(upright, file.pdfium.api.EPDF_GetPageRotationByIndex(file.handle, number - 1));
}
