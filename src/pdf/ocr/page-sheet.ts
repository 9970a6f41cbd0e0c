import { frameOf } from '../pdfium/frame.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { renderPage } from '../pdfium/render.ts';
import { Sheet } from './sheet.ts';

/** The pixels of an A4 page at 200 to the inch. Scans often state a wrong page size, so every page gets as many. */
export const SHEET_PIXELS = 1654 * 2339;

export function sheetOf(file: PdfFile, number: number, turn = 0): Sheet {
  const { width, height } = frameOf(file, number);
  const scale = Math.sqrt(SHEET_PIXELS / (width * height));
  return new Sheet(renderPage(file, number, { scale, grey: true, turn }), scale);
}
