import { FascicleError } from '../../document/fascicle-error.ts';
import type { Bookmark } from '../../document/page.ts';
import type { Frame, LoadedPage, RenderOptions } from '../drawing.ts';
import type { Pixels } from '../pixels.ts';
import { readBookmarks } from './bookmarks.ts';
import { frameOf, turnFrame } from './frame.ts';
import { type PdfMetadata, pageLabel, readMetadata } from './metadata.ts';
import { type ParsedFile, parsedFileOf } from './parsed-file.ts';
import { loadPdfium, type Pdfium } from './pdfium.ts';
import { PdfiumPage } from './pdfium-page.ts';
import { plainCopy } from './plain-copy.ts';

const FPDF_ERR_PASSWORD = 4;
const FPDF_ERR_SECURITY = 5;
/** Readers allow a kilobyte of junk before the header. */
const HEADER_WINDOW = 1028;

interface Loan {
  /** The FPDF_FILEACCESS. */
  readonly access: number;
  bytesRead(): number;
  release(): void;
}

/**
 * An open PDF, and the one way to PDFium. It reads from the caller's bytes on demand, so threads can share one copy of
 * them. Pages count from 1, and a `turn` is quarter turns clockwise beyond the page's own.
 */
export class PdfFile {
  readonly pageCount: number;
  /** How much of the file its pages have drawn on. PDFium keeps a copy of that until the file is closed. */
  pageBytes = 0;
  readonly #loan: Loan;
  #open: ParsedFile | null;

  constructor(pdfium: Pdfium, handle: number, loan: Loan) {
    this.pageCount = pdfium.api.FPDF_GetPageCount(handle);
    this.#open = parsedFileOf({ pdfium, handle, pageCount: this.pageCount });
    this.#loan = loan;
  }

  get #document(): ParsedFile {
    if (!this.#open) throw new Error('The PDF has been closed.');
    return this.#open;
  }

  /** Whether the file's own table of its objects was wrong, so that they had to be searched for. */
  get wasMended(): boolean {
    const { pdfium, handle } = this.#document;
    return !pdfium.api.FPDF_DocumentHasValidCrossReferenceTable(handle);
  }

  metadata(): PdfMetadata {
    return readMetadata(this.#document);
  }

  bookmarks(): Bookmark[] {
    return readBookmarks(this.#document);
  }

  /** The whole file written afresh, mended and without encryption. */
  plainCopy(): Uint8Array {
    return plainCopy(this.#document);
  }

  label(number: number): string | null {
    return pageLabel(this.#document, number);
  }

  /** Does not load the page. */
  frame(number: number, turn = 0): Frame {
    return turnFrame(frameOf(this.#document, number), turn);
  }

  /** Lends a page. Loading it is half of the cost of reading it, so do all in one loan. */
  withPage<T>(number: number, use: (page: LoadedPage) => T): T {
    const document = this.#document;
    const before = this.#loan.bytesRead();
    document.fonts.trim();
    const page = new PdfiumPage(document, number);
    try {
      return use(page);
    } finally {
      page.close();
      this.pageBytes += this.#loan.bytesRead() - before;
    }
  }

  /** Draws a page, or a region of it, on white. */
  render(number: number, options: RenderOptions): Pixels {
    return this.withPage(number, (page) => page.render(options));
  }

  close(): void {
    if (!this.#open) return;
    this.#open.fonts.release();
    this.#open.pdfium.api.FPDF_CloseDocument(this.#open.handle);
    this.#loan.release();
    this.#open = null;
  }
}

function whyUnopened(password: string, error: number): FascicleError {
  if (error === FPDF_ERR_PASSWORD) {
    return new FascicleError(
      'PASSWORD_REQUIRED',
      password ? 'The password is wrong for this PDF.' : 'The PDF is locked. Give its password.',
    );
  }
  if (error === FPDF_ERR_SECURITY) {
    return new FascicleError('UNREADABLE_FILE', 'The PDF is locked by a certificate or DRM. Save an unlocked copy.');
  }
  return new FascicleError('UNREADABLE_FILE', 'The PDF is damaged: its pages cannot be found. Export it again.');
}

/** Makes an FPDF_FILEACCESS over the bytes. */
function lend(pdfium: Pdfium, bytes: Uint8Array): Loan {
  const { api, module } = pdfium;
  let bytesRead = 0;
  const getBlock = module.addFunction((_, position, buffer, size) => {
    pdfium.bytes.set(bytes.subarray(position, position + size), buffer);
    bytesRead += size;
    return Number(position + size <= bytes.length);
  }, 'iiiii');
  const access = api.malloc(12);
  module.HEAPU32.set([bytes.length, getBlock, 0], access >> 2);
  const release = (): void => {
    api.free(access);
    module.removeFunction(getBlock);
  };
  return { access, bytesRead: () => bytesRead, release };
}

/** PDFium would open what is left of a truncated file, and show the lost pages as blank. */
function checkEnds(bytes: Buffer): void {
  if (bytes.length === 0) throw new FascicleError('UNREADABLE_FILE', 'The file is empty.');
  if (!bytes.subarray(0, HEADER_WINDOW).includes('%PDF')) {
    throw new FascicleError('UNSUPPORTED_FORMAT', 'The file is not a PDF: it does not start with "%PDF".');
  }
  const end = Math.max(bytes.lastIndexOf('startxref'), bytes.lastIndexOf('%%EOF'));
  if (end < 0 || bytes.includes('endobj', end)) {
    throw new FascicleError('UNREADABLE_FILE', 'The PDF is truncated: its end is missing. Copy or download it again.');
  }
}

export async function openPdf(bytes: Uint8Array, password = ''): Promise<PdfFile> {
  checkEnds(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const pdfium = await loadPdfium();
  const loan = lend(pdfium, bytes);
  const load = (key: string): number =>
    pdfium.withString(key, (pointer) => pdfium.api.FPDF_LoadCustomDocument(loan.access, pointer));
  // A file that opens without a password opens whatever password comes with it.
  const handle = load('') || (password ? load(password) : 0);
  if (!handle) {
    loan.release();
    throw whyUnopened(password, pdfium.api.FPDF_GetLastError());
  }
  const file = new PdfFile(pdfium, handle, loan);
  if (file.pageCount > 0) return file;
  file.close();
  throw new FascicleError('UNREADABLE_FILE', 'The PDF has no pages.');
}
