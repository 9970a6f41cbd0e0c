import type { PDFDocumentLoadingTask, PDFDocumentProxy } from 'pdfjs-dist';
import workerSrc from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { useEffect, useState } from 'react';

export interface Pdf {
  readonly document: PDFDocumentProxy | null;
  readonly failed: boolean;
}

const OPENING: Pdf = { document: null, failed: false };

async function open(url: string): Promise<PDFDocumentLoadingTask> {
  const { getDocument, GlobalWorkerOptions } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  GlobalWorkerOptions.workerSrc = workerSrc;
  const base = import.meta.env.BASE_URL;
  return getDocument({
    url,
    // Only the bytes of the pages that are drawn are fetched.
    disableAutoFetch: true,
    disableStream: true,
    rangeChunkSize: 2 ** 18,
    isEvalSupported: false,
    cMapUrl: `${base}cmaps/`,
    iccUrl: `${base}iccs/`,
    standardFontDataUrl: `${base}standard_fonts/`,
    wasmUrl: `${base}wasm/`,
  });
}

export function usePdf(url: string | null): Pdf {
  const [opened, setOpened] = useState<Pdf & { url: string }>();
  useEffect(() => {
    if (url === null) return;
    let current = true;
    const task = open(url);
    task
      .then(({ promise }) => promise)
      .catch(() => null)
      .then((document) => current && setOpened({ url, document, failed: !document }));
    return () => {
      current = false;
      setOpened(undefined);
      task.then((opening) => opening.destroy()).catch(() => {});
    };
  }, [url]);
  return opened && opened.url === url ? opened : OPENING;
}
