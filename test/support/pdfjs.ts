import { getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Reads a PDF with pdf.js, which shares no code with what wrote it. */
export async function withPdfjs<T>(bytes: Uint8Array, use: (pdf: PDFDocumentProxy) => Promise<T>) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), stopAtErrors: true, verbosity: 0 }).promise;
  try {
    return await use(pdf);
  } finally {
    await pdf.destroy();
  }
}

async function outlineOf(pdf: PDFDocumentProxy, items) {
  return Promise.all(
    items.map(async ({ title, dest, items: children }) => ({
      title,
      page: (await pdf.getPageIndex(dest[0])) + 1,
      children: await outlineOf(pdf, children),
    })),
  );
}

/** All that a person sees of a PDF in a reader. */
export const viewOf = (bytes: Uint8Array) =>
  withPdfjs(bytes, async (pdf) => {
    const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, i) => pdf.getPage(i + 1)));
    const annotations = (await Promise.all(pages.map((page) => page.getAnnotations()))).flat();
    const links = annotations.filter(({ subtype }) => subtype === 'Link');
    return {
      title: (await pdf.getMetadata()).info.Title,
      labels: await pdf.getPageLabels(),
      outline: await outlineOf(pdf, (await pdf.getOutline()) ?? []),
      texts: await Promise.all(
        pages.map(async (page) => (await page.getTextContent()).items.map(({ str }) => str).join(' ')),
      ),
      shapes: pages.map(({ view, rotate }) => ({ view, rotate })),
      annotations,
      links: await Promise.all(links.map(async ({ url, dest }) => url ?? (await pdf.getPageIndex(dest[0])) + 1)),
    };
  });
