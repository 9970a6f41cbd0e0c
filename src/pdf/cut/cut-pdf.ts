import { FascicleError } from '../../document/fascicle-error.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { SourcePdf } from './source/source-pdf.ts';
import { type Cut, writeCut } from './write-cut.ts';

interface Source {
  readonly pdf: SourcePdf;
  readonly isCopy: boolean;
}

const sources = new WeakMap<PdfFile, Source>();

/**
 * Some pages of an open file as a PDF of their own. They are cut straight from the file's bytes, which is quickest.
 * A damaged or unusual file is cut from PDFium's copy of it, so that the cut holds what the reader saw.
 */
export async function cutPdf(file: PdfFile, bytes: Uint8Array, cut: Cut): Promise<Uint8Array> {
  const cutFrom = (source: Source): Promise<Uint8Array> => {
    sources.set(file, source);
    return writeCut(source.pdf, cut);
  };
  const known = sources.get(file);
  if (!known?.isCopy && !file.wasMended) {
    try {
      const pdf = known?.pdf ?? new SourcePdf(bytes);
      if (pdf.pages.length === file.pageCount) return await cutFrom({ pdf, isCopy: false });
    } catch {
      // PDFium mends what this stumbles on, such as a wrong offset, a wrong stream length or an older cipher.
    }
  }
  try {
    return await cutFrom(known?.isCopy ? known : { pdf: new SourcePdf(file.plainCopy()), isCopy: true });
  } catch (cause) {
    if (cause instanceof WebAssembly.RuntimeError) throw cause;
    throw new FascicleError('UNREADABLE_FILE', 'The PDF is too damaged to cut these pages from. Export it again.', {
      cause,
    });
  }
}
