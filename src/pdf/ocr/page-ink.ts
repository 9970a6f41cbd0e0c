import { frameOf } from '../pdfium/frame.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { renderPage } from '../pdfium/render.ts';
import { findInkLines, type InkPage } from './ink-lines.ts';

/** The pixels of an A4 page at 200 to the inch. Scans often state a wrong page size, so every page gets as many. */
export const PAGE_PIXELS = 1654 * 2339;

export function inkOfPage(file: PdfFile, number: number, turn = 0): InkPage {
  const { width, height } = frameOf(file, number);
  const scale = Math.sqrt(PAGE_PIXELS / (width * height));
  return findInkLines(renderPage(file, number, { scale, grey: true, turn }), scale);
}
