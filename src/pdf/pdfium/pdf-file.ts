import { FascicleError } from '../../document/fascicle-error.ts';
import { loadPdfium, type Pdfium } from './pdfium.ts';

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

/** An open PDF. It reads from the caller's bytes on demand, so threads can share one copy of them. */
export class PdfFile {
  readonly pdfium: Pdfium;
  /** The FPDF_DOCUMENT. */
  readonly handle: number;
  readonly pageCount: number;
  /** How much of the file its pages have drawn on. PDFium keeps a copy of that until the file is closed. */
  pageBytes = 0;
  readonly #loan: Loan;
  readonly #cleanUps: (() => void)[];

  constructor(pdfium: Pdfium, handle: number, loan: Loan) {
    this.pdfium = pdfium;
    this.handle = handle;
    this.pageCount = pdfium.api.FPDF_GetPageCount(handle);
    this.#loan = loan;
    this.#cleanUps = [loan.release, () => pdfium.api.FPDF_CloseDocument(handle)];
  }

  /** Lends the FPDF_PAGE of a one-based page. */
  withPage<T>(number: number, use: (page: number) => T): T {
    if (this.#cleanUps.length === 0) throw new Error('The PDF has been closed.');
    const before = this.#loan.bytesRead();
    const page = this.pdfium.api.FPDF_LoadPage(this.handle, number - 1);
    if (!page) throw new FascicleError('UNREADABLE_FILE', `Page ${number} of the PDF is missing or damaged.`);
    try {
      return use(page);
    } finally {
      this.pdfium.api.FPDF_ClosePage(page);
      this.pageBytes += this.#loan.bytesRead() - before;
    }
  }

  /** Runs just before the document closes. */
  onClose(cleanUp: () => void): void {
    this.#cleanUps.push(cleanUp);
  }

  close(): void {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) cleanUp();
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
