import { PDFDocument } from '@cantoo/pdf-lib';
import { imageMeta } from 'image-meta';
import { areaOf, type Box } from '../../document/box.ts';
import { encodePng } from '../../pdf/figures/png.ts';
import { openPdf } from '../../pdf/pdfium/pdf-file.ts';

/** The most that is decoded, and the most that is kept. */
const MOST_PIXELS = { source: 50_000_000, kept: 2_000_000 };

/** The part of a PNG or a JPEG that shows, as a PNG on white. Nothing for a picture that cannot be cut. */
export async function cropPicture(bytes: Uint8Array, crop: Box): Promise<Uint8Array | undefined> {
  const { type, width, height } = imageMeta(bytes);
  if ((type !== 'png' && type !== 'jpg') || width * height > MOST_PIXELS.source) return undefined;
  const region = {
    left: Math.round(crop.left * width),
    top: Math.round(crop.top * height),
    right: Math.round(crop.right * width),
    bottom: Math.round(crop.bottom * height),
  };
  if (region.left >= region.right || region.top >= region.bottom) return undefined;

  // PDFium is the decoder at hand, so the picture becomes a page.
  const document = await PDFDocument.create();
  const copy = new Uint8Array(bytes);
  const image = await (type === 'png' ? document.embedPng(copy) : document.embedJpg(copy));
  document.addPage([width, height]).drawImage(image, { width, height });
  const file = await openPdf(await document.save());
  try {
    return encodePng(file.render(1, { region, scale: Math.min(1, Math.sqrt(MOST_PIXELS.kept / areaOf(region))) }));
  } finally {
    file.close();
  }
}
