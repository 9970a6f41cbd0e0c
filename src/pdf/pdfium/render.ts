import { heightOf, widthOf } from '../../document/box.ts';
import type { Frame, RenderOptions } from '../drawing.ts';
import type { Pixels } from '../pixels.ts';
import type { Pdfium } from './pdfium.ts';

const MAX_PIXELS = 32_000_000;
const BITMAP_GRAY = 1;
const BITMAP_BGRA = 4;
const WITH_ANNOTATIONS = 0x01;
const REVERSE_BYTE_ORDER = 0x10;

/** Draws an FPDF_PAGE, whose frame is already turned as the options ask. */
export function render(pdfium: Pdfium, page: number, frame: Frame, options: RenderOptions): Pixels {
  const { grey = false, turn = 0 } = options;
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
    pdfium.api.FPDF_RenderPageBitmap(
      bitmap,
      page,
      ...placement,
      turn,
      WITH_ANNOTATIONS | (grey ? 0 : REVERSE_BYTE_ORDER),
    );
    pdfium.api.FPDFBitmap_Destroy(bitmap);
    return { width, height, channels, data: pdfium.bytes.slice(buffer, buffer + size) };
  });
}
