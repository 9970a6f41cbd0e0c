import { createHash } from 'node:crypto';
import { type Box, heightOf, widthOf } from '../../document/box.ts';
import type { Page } from '../../document/page.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { renderLoadedPage } from '../pdfium/render.ts';
import type { PageImage } from './page-images.ts';
import { encodePng } from './png.ts';

export interface Picture {
  readonly extension: 'jpg' | 'png';
  readonly contentType: string;
  readonly bytes: Uint8Array;
}

/** Pixels a point, and pixels in all, for a picture that has to be drawn. */
const MAX_SCALE = 1.5;
const MAX_PIXELS = 500_000;
const PALE = 180;
const CMYK_COMPONENTS = 4;

/** The same for the same images, wherever they stand. It decodes nothing. */
export function fingerprintOf({ pdfium }: PdfFile, parts: readonly PageImage[]): string {
  const hash = createHash('sha1');
  for (const { object } of parts) {
    pdfium.withBytes(
      (buffer, size) => pdfium.api.FPDFImageObj_GetImageDataRaw(object, buffer, size),
      (bytes) => hash.update(bytes),
    );
  }
  return hash.digest('hex');
}

/** The file's own JPEG, where that alone is the figure. */
export function storedPicture({ pdfium }: PdfFile, parts: readonly PageImage[]): Picture | null {
  const { api } = pdfium;
  const [only] = parts;
  if (parts.length > 1 || !only?.upright) return null;
  const last = api.FPDFImageObj_GetImageFilterCount(only.object) - 1;
  const filter = pdfium.readString('utf8', (to, size) => api.FPDFImageObj_GetImageFilter(only.object, last, to, size));
  if (filter !== 'DCTDecode') return null;
  // This undoes the filters around the JPEG, and leaves the JPEG as it is.
  const bytes = pdfium.readBytes((buffer, size) => api.FPDFImageObj_GetImageDataDecoded(only.object, buffer, size));
  return isGreyOrRgb(bytes) ? { extension: 'jpg', contentType: 'image/jpeg', bytes } : null;
}

/** Browsers show a PDF's CMYK JPEG in the wrong colours. */
function isGreyOrRgb(jpeg: Buffer): boolean {
  for (let at = 2; at + 9 < jpeg.length && jpeg[at] === 0xff; at += 2 + jpeg.readUInt16BE(at + 2)) {
    const marker = jpeg.readUInt8(at + 1);
    const startsFrame = marker >= 0xc0 && marker <= 0xc2;
    if (startsFrame) return jpeg[at + 9] !== CMYK_COMPONENTS;
  }
  return false;
}

/** The parts alone, drawn on white; null where they are only a shadow or a tint. All else on the page is hidden already. */
export function drawnPicture(
  file: PdfFile,
  page: Page,
  handle: number,
  parts: readonly PageImage[],
  region: Box,
): Picture | null {
  const show = (shown: boolean): void => {
    for (const { object } of parts) file.pdfium.api.FPDFPageObj_SetIsActive(object, Number(shown));
  };
  const own = parts.reduce((finest, { pixelWidth, box }) => Math.max(finest, pixelWidth / widthOf(box)), 0.5);
  show(true);
  const picture = regionPicture(file, page, handle, region, own);
  show(false);
  return picture;
}

/** What a part of the page shows, at no more than `finest` pixels a point; null where that is pale all over. */
export function regionPicture(
  file: PdfFile,
  page: Page,
  handle: number,
  region: Box,
  finest = MAX_SCALE,
): Picture | null {
  const scale = Math.min(finest, MAX_SCALE, Math.sqrt(MAX_PIXELS / (widthOf(region) * heightOf(region))));
  const pixels = renderLoadedPage(file, page.number, handle, { scale, region, turn: page.turn ?? 0 });
  if (pixels.data.every((value) => value > PALE)) return null;
  return { extension: 'png', contentType: 'image/png', bytes: encodePng(pixels) };
}
