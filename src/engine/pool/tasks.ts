/** All that a thread can do. A task's module, and the libraries behind it, load when it is first run. */
export const TASKS = {
  describePdf: async () => (await import('../tasks/describe-pdf.ts')).describePdf,
  unlockPdf: async () => (await import('../tasks/describe-pdf.ts')).unlockPdf,
  readPages: async () => (await import('../tasks/read-pages.ts')).readPages,
  hasSuspectFonts: async () => (await import('../tasks/check-fonts.ts')).hasSuspectFonts,
  decipherFonts: async () => (await import('../tasks/decipher-fonts.ts')).decipherFonts,
  findScanLanguage: async () => (await import('../tasks/recognise.ts')).findScanLanguage,
  recognisePdfPage: async () => (await import('../tasks/recognise.ts')).recognisePdfPage,
  recogniseImageFile: async () => (await import('../tasks/recognise.ts')).recogniseImageFile,
  splitPdf: async () => (await import('../tasks/split-pdf.ts')).splitPdf,
  renderPdfChapter: async () => (await import('../tasks/render-pdf-chapter.ts')).renderPdfChapter,
  splitPdfPacket: async () => (await import('../tasks/packet.ts')).splitPdfPacket,
  cutPdfPages: async () => (await import('../tasks/packet.ts')).cutPdfPages,
  inspectDocument: async () => (await import('../tasks/document-book.ts')).inspectDocument,
  splitDocument: async () => (await import('../tasks/document-book.ts')).splitDocument,
  renderDocumentChapter: async () => (await import('../tasks/document-book.ts')).renderDocumentChapter,
  searchTerms: async () => (await import('../tasks/search-terms.ts')).searchTerms,
  extractPages: async () => (await import('../tasks/extract-pages.ts')).extractPages,
  textsOfPages: async () => (await import('../tasks/extract-pages.ts')).textsOfPages,
  heightsOfPages: async () => (await import('../tasks/page-heights.ts')).heightsOfPages,
  parse: async () => (await import('../tasks/parse.ts')).parse,
};

export type TaskName = keyof typeof TASKS;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type InputOf<Name extends TaskName> = Parameters<Task<Name>>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;
