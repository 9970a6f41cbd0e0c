import { readFile } from 'node:fs/promises';
import type { Language } from '../../test/builders/book.ts';
import { scanOf } from '../../test/builders/scan.ts';
import { cached } from './cached.ts';
import { textbook } from './textbook.ts';

export const DPI = 200;

export async function scannedBook(pages: number, language: Language): Promise<string> {
  const book = await textbook({ pages, language });
  return cached(`scan-${language}-${pages}.pdf`, async () => scanOf(await readFile(book), { dpi: DPI }));
}
