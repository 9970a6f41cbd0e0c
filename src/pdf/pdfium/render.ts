import { type Box, heightOf, widthOf } from '../../document/box.ts';
import { frameOf, turnFrame } from './frame.ts';
import type { PdfFile } from './pdf-file.ts';

/** Rows of grey or RGBA bytes, from the top, without padding. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly channels: 1 | 4;
  readonly data: Uint8Array;
}

export interface RenderOptions {
  /** Pixels a point. It is lowered where the picture would pass 32 million pixels. */
  readonly scale: number;
  /** The whole page where absent. */
  readonly region?: Box;
  readonly grey?: boolean;
  /** The `turn` of the `Page` that the region comes from. */
  readonly turn?: number;
}

const MAX_PIXELS = 32_000_000;
const BITMAP_GRAY = 1;
const BITMAP_BGRA = 4;
const REVERSE_BYTE_ORDER = 0x10;

/** Draws a page that is already loaded. */
export function renderLoadedPage(file: PdfFile, number: number, page: number, options: RenderOptions): Pixels {
  const { pdfium } = file;
  const { grey = false, turn = 0 } = options;
  const frame = turnFrame(frameOf(file, number), turn);
  const region = options.region ?? { left: 0, top: 0, right: frame.width, bottom: frame.height };
  const scale = Math.min(options.scale, Math.sqrt(MAX_PIXELS / Math.abs(widthOf(region) * heightOf(region))));
  const toPixels = (points: number): number => Math.round(points * scale);
  const width = Math.max(1, toPixels(widthOf(region)));
  const height = Math.max(1, toPixels(heightOf(region)));
  const channels = grey ? 1 : 4;
  const size = width * height * channels;

  return pdfium.withBuffer(size, (buffer) => {
    pdfium.bytes.fill(0xff, buffer, buffer + size);
    const format = grey ? BITMAP_GRAY : BITMAP_BGRA;
    const bitmap = pdfium.api.FPDFBitmap_CreateEx(width, height, format, buffer, width * channels);
    const placement = [-region.left, -region.top, frame.width, frame.height].map(toPixels);
    pdfium.api.FPDF_RenderPageBitmap(bitmap, page, ...placement, turn, grey ? 0 : REVERSE_BYTE_ORDER);
    pdfium.api.FPDFBitmap_Destroy(bitmap);
    return { width, height, channels, data: pdfium.bytes.slice(buffer, buffer + size) };
  });
}

/** Draws a one-based page, or a region of it, on white. */
export const renderPage = (file: PdfFile, number: number, options: RenderOptions): Pixels =>
  file.withPage(number, (page) => renderLoadedPage(file, number, page, options));
