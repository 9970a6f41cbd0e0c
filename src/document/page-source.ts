import type { Box } from './box.ts';
import type { Page } from './page.ts';

export interface OcrRequest {
  /** Physical and one-based. */
  readonly page: number;
  /** The parts to read; the whole page where absent. */
  readonly regions?: readonly Box[];
  /**
   * Reads only the lines that stand out, the running head and the page number. The other lines come with their
   * box and size and no text, and the page keeps the origin `none`.
   */
  readonly skim?: boolean;
}

/** Hands out the pages of one file, so that no later stage knows of PDFium, OCR, threads or storage. */
export interface PageSource {
  readonly pageCount: number;

  /** The pages as their text layer has them, in the order asked. */
  read(pages: readonly number[]): Promise<readonly Page[]>;

  /**
   * The pages with OCR in place of their text layer inside the regions, in the order asked.
   * With a null language it is told from the pages.
   */
  recognise(requests: readonly OcrRequest[], language: string | null): Promise<readonly Page[]>;
}

/** Every page, as its text layer has it. */
export const readAll = (source: PageSource): Promise<readonly Page[]> =>
  source.read(Array.from({ length: source.pageCount }, (_, index) => index + 1));
