import { hasCode } from '../../document/fascicle-error.ts';
import type { Metadata } from '../../parsers/parser-plugin.ts';
import { openPdf } from '../../pdf/pdfium/pdf-file.ts';
import type { SourceFile } from '../engine.ts';
import { packJson } from '../packing/bundle.ts';
import { withPdf } from './open-files.ts';

export interface PdfFacts {
  readonly pageCount: number;
  readonly metadata: Metadata;
  /** JSON. */
  readonly bookmarks: Uint8Array;
  readonly tookPassword: boolean;
}

export const describePdf = ({ file }: { file: SourceFile }): Promise<PdfFacts> =>
  withPdf(file, async (pdf) => ({
    pageCount: pdf.pageCount,
    metadata: pdf.metadata(),
    bookmarks: packJson(pdf.bookmarks()),
    tookPassword: Boolean(file.password) && (await isLocked(file.bytes)),
  }));

export const unlockPdf = ({ file }: { file: SourceFile }): Promise<Uint8Array> =>
  withPdf(file, (pdf) => pdf.plainCopy());

async function isLocked(bytes: Uint8Array): Promise<boolean> {
  try {
    (await openPdf(bytes)).close();
    return false;
  } catch (error) {
    if (hasCode(error, 'PASSWORD_REQUIRED')) return true;
    throw error;
  }
}
