import pLimit from 'p-limit';
import type { PDFDocumentProxy } from 'pdfjs-dist';

/** In points. */
export interface PageSize {
  readonly width: number;
  readonly height: number;
}

const MOST_PIXELS = 8_000_000;

/** Pages wait their turn here, where one that has scrolled away can still be dropped at no cost. */
const inTurn = pLimit(3);

/** Draws a page so many device pixels wide. Null where it was no longer wanted. */
export function drawPage(
  pdf: PDFDocumentProxy,
  number: number,
  pixels: number,
  signal: AbortSignal,
): Promise<{ canvas: HTMLCanvasElement; size: PageSize } | null> {
  return inTurn(async () => {
    if (signal.aborted) return null;
    // A document that is closed meanwhile never answers, and would hold the turn for good.
    const aborted = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));
    const page = await Promise.race([pdf.getPage(number), aborted]);
    if (!page) return null;

    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: Math.min(pixels / width, Math.sqrt(MOST_PIXELS / (width * height))) });
    const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height });
    const task = page.render({ canvas, viewport });
    try {
      await Promise.race([task.promise, aborted]);
      if (signal.aborted) task.cancel();
      return signal.aborted ? null : { canvas, size: { width, height } };
    } finally {
      page.cleanup();
    }
  });
}
