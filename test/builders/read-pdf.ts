import type { Page } from '../../src/document/page.ts';
import { openPdf, type PdfFile } from '../../src/pdf/pdfium/pdf-file.ts';
import { readPage } from '../../src/pdf/read/read-page.ts';
import { buildPdf, type PageSpec } from './pdf.ts';

export async function withPdf<T>(bytes: Uint8Array, use: (file: PdfFile) => T | Promise<T>): Promise<T> {
  const file = await openPdf(bytes);
  try {
    return await use(file);
  } finally {
    file.close();
  }
}

/** Every page, read on this thread. */
export const pagesOf = (bytes: Uint8Array): Promise<Page[]> =>
  withPdf(bytes, (file) => Array.from({ length: file.pageCount }, (_, index) => readPage(file, index + 1)));

/** Builds one page and reads it. */
export const pageOf = async (spec: PageSpec): Promise<Page> => (await pagesOf(await buildPdf({ pages: [spec] })))[0];

export const textsOf = (page: Page): string[] => page.lines.map((line) => line.text);
