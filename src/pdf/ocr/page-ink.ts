import { type Box, union } from '../../document/box.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { findInkLines, type InkPage } from './ink-lines.ts';

/** The pixels of an A4 page at 200 to the inch. Scans often state a wrong page size, so every page gets as many. */
export const PAGE_PIXELS = 1654 * 2339;

/** In points. A line's ground shows only with some of the page around it. */
const SURROUNDINGS = 48;

/** The ink of a page or, with `regions`, of a strip across it that holds them all. */
export function inkOfPage(file: PdfFile, number: number, turn = 0, regions: readonly Box[] = []): InkPage {
  const { width, height } = file.frame(number, turn);
  const scale = Math.sqrt(PAGE_PIXELS / (width * height));
  const around = regions.reduce(union, regions[0] ?? { left: 0, top: 0, right: width, bottom: height });
  // On the page's own grid of cells, so that a line looks the same whatever the strip.
  const top = (2 * Math.floor((Math.max(around.top - SURROUNDINGS, 0) * scale) / 2)) / scale;
  const region = { left: 0, top, right: width, bottom: Math.min(around.bottom + SURROUNDINGS, height) };
  return { ...findInkLines(file.render(number, { scale, grey: true, turn, region }), scale), top };
}
