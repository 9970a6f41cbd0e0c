import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { SourceFile } from '../../src/engine/engine.ts';

export const SAMPLE_PATH = fileURLToPath(new URL('../../samples/textbook.pdf', import.meta.url));

export function sourceFile(content: Uint8Array | string, name: string | null = 'book.pdf'): SourceFile {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return { id: createHash('sha256').update(bytes).digest('hex'), name, bytes };
}

export const sampleBook = () => sourceFile(readFileSync(SAMPLE_PATH), 'textbook.pdf');
