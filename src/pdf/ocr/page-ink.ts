import { type Box, union } from '../../document/box.ts';
import type { Drawing } from '../drawing.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import type { Pixels } from '../pixels.ts';
import { findInkLines, type InkPage } from './ink-lines.ts';

/** The pixels of an A4 page at 200 to the inch. Scans often state a wrong page size, so every page gets as many. */
export const PAGE_PIXELS = 1654 * 2339;

/** In points. A line's ground shows only with some of the page around it. */
const SURROUNDINGS = 48;

/** A scan with so many times the wanted pixels is read as it is. */
const NATIVE_PIXELS = { least: 0.8, most: 1.25 };
/** In points. */
const SLACK = 1;

/** The pixels of a page that is one upright picture of about the right size. Drawing it would blur it, in twice the time. */
function nativePixels({ frame, texts, paths, images }: Drawing): Pixels | null {
  const [image] = images;
  if (!image || images.length + texts.length + paths.length > 1) return null;
  const { box, matrix, pixelWidth, pixelHeight, hasMask, opacity, setting } = image;
  const share = (pixelWidth * pixelHeight) / PAGE_PIXELS;
  const fillsPage = [box, setting.window].every(({ left, top, right, bottom }) =>
    [left, top, right - frame.width, bottom - frame.height].every((gap) => Math.abs(gap) < SLACK),
  );
  const isUpright =
    matrix.a > 0 && matrix.d < 0 && Math.abs((frame.width * pixelHeight) / pixelWidth - frame.height) < SLACK;
  const isPlain = !hasMask && !setting.masked && opacity === 1;
  return fillsPage && isUpright && isPlain && share > NATIVE_PIXELS.least && share < NATIVE_PIXELS.most
    ? image.greys()
    : null;
}

function rowsOf({ width, height, data }: Pixels, from: number, to: number): Pixels {
  const [top, bottom] = [from, to].map((y) => Math.min(height, Math.round(y))) as [number, number];
  return { width, height: bottom - top, channels: 1, data: data.subarray(top * width, bottom * width) };
}

/** The ink of a page or, with `regions`, of a strip across it that holds them all. */
export function inkOfPage(file: PdfFile, number: number, turn = 0, regions: readonly Box[] = []): InkPage {
  const { width, height } = file.frame(number, turn);
  const around = regions.reduce(union, regions[0] ?? { left: 0, top: 0, right: width, bottom: height });
  const bottom = Math.min(around.bottom + SURROUNDINGS, height);
  const { pixels, scale, top } = file.withPage(number, (page) => {
    const native = nativePixels(page.drawing(turn));
    const scale = native ? native.width / width : Math.sqrt(PAGE_PIXELS / (width * height));
    // On the page's own grid of cells, so that a line looks the same whatever the strip.
    const top = (2 * Math.floor((Math.max(around.top - SURROUNDINGS, 0) * scale) / 2)) / scale;
    const region = { left: 0, top, right: width, bottom };
    const pixels = native
      ? rowsOf(native, top * scale, bottom * scale)
      : page.render({ scale, grey: true, turn, region });
    return { pixels, scale, top };
  });
  return { ...findInkLines(pixels, scale), top };
}
