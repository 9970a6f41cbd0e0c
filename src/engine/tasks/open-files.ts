import { LRUCache } from 'lru-cache';
import { toSharedBytes } from '../../document/shared-bytes.ts';
import { openPdf, type PdfFile } from '../../pdf/pdfium/pdf-file.ts';
import type { SourceFile } from '../engine.ts';

const MAX_OPEN_FILES = 4;
const MAX_OPEN_BYTES = 64 * 2 ** 20;
/** A file full of pictures is opened anew after this many of them, or each thread would come to hold a copy of it. */
const MAX_PAGE_BYTES = 8 * 2 ** 20;
const IDLE_MS = 5000;

const files = new LRUCache<string, PdfFile>({
  max: MAX_OPEN_FILES,
  maxSize: MAX_OPEN_BYTES,
  dispose: (pdf) => pdf.close(),
});
let idle: NodeJS.Timeout | undefined;

/** Lends this thread's open copy of a PDF. It stays open for the file's next task, with its fonts loaded. */
export async function withPdf<T>(file: SourceFile, use: (pdf: PdfFile) => T | Promise<T>): Promise<T> {
  clearTimeout(idle);
  try {
    // With the password in the key, one caller's password opens nothing for another.
    const key = JSON.stringify([file.id, file.password ?? '']);
    if ((files.get(key)?.pageBytes ?? 0) > MAX_PAGE_BYTES) files.delete(key);
    const pdf = files.get(key) ?? (await openPdf(toSharedBytes(file.bytes), file.password));
    // A file past the limit takes all the room.
    files.set(key, pdf, { size: Math.min(file.bytes.length, MAX_OPEN_BYTES) });
    return await use(pdf);
  } finally {
    idle = setTimeout(() => files.clear(), IDLE_MS).unref();
  }
}
