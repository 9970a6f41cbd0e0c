import { FascicleError } from '../../document/fascicle-error.ts';
import type { OpenDocument } from './pdfium.ts';

const FPDF_REMOVE_SECURITY = 3;

/** The whole file written afresh: without encryption, and with whatever PDFium mended in opening it. */
export function plainCopy({ pdfium, handle }: OpenDocument): Uint8Array {
  const { api, module } = pdfium;
  const pieces: Uint8Array[] = [];
  const writeBlock = module.addFunction((_, data, size) => {
    pieces.push(pdfium.bytes.slice(data, data + size));
    return 1;
  }, 'iiii');
  try {
    const saved = pdfium.withBuffer(8, (fileWrite) => {
      module.HEAPU32.set([1, writeBlock], fileWrite >> 2);
      return api.FPDF_SaveAsCopy(handle, fileWrite, FPDF_REMOVE_SECURITY);
    });
    if (!saved) throw new FascicleError('UNREADABLE_FILE', 'The PDF is too damaged to be copied. Export it again.');
    return Buffer.concat(pieces);
  } finally {
    module.removeFunction(writeBlock);
  }
}
