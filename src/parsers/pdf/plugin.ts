import type { ParserPlugin } from '../parser-plugin.ts';

/** Readers allow this much junk before the header. */
const HEADER_WINDOW = 1024;

export const pdfPlugin: ParserPlugin = {
  id: 'pdf',
  description: 'a PDF',
  formats: { pdf: ['application/pdf', 'application/x-pdf'] },
  recognises: (bytes) => bytes.subarray(0, HEADER_WINDOW + 4).includes('%PDF-'),
  load: async () => (await import('./parse-pdf.ts')).parsePdf,
};
