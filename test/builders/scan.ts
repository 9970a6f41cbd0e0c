import { openPdf } from '../../src/pdf/pdfium/pdf-file.ts';
import { buildPdf } from './pdf.ts';

/** A PDF of grey pictures of another's pages, with no text layer. */
export async function scanOf(bytes: Uint8Array, { dpi = 200 } = {}): Promise<Uint8Array> {
  const file = await openPdf(bytes);
  const pages = Array.from({ length: file.pageCount }, (_, index) => {
    const { width, height } = file.frame(index + 1);
    const pixels = file.render(index + 1, { scale: dpi / 72, grey: true });
    return { width, height, images: [{ box: { left: 0, top: 0, right: width, bottom: height }, pixels }] };
  });
  file.close();
  return buildPdf({ pages });
}
