import { availableParallelism } from 'node:os';

export interface EngineOptions {
  /** How many pages are read at once, and how many OCRed. */
  readonly threads: number;
  readonly maxPages: number;
  /** The time to open a PDF, or to read one page of it. */
  readonly pageTimeoutMs: number;
  /** The time for any other step: one page's OCR, a split, a chapter, a file of another format. */
  readonly taskTimeoutMs: number;
  /** For each thread: this much for JavaScript objects, and as much again for PDFium. */
  readonly memoryMb: number;
}

/** Each thread holds its own PDFium, so past this many the memory outgrows the gain. */
const MAX_DEFAULT_THREADS = 8;

export const DEFAULT_ENGINE_OPTIONS: EngineOptions = {
  threads: Math.min(availableParallelism(), MAX_DEFAULT_THREADS),
  maxPages: 10_000,
  pageTimeoutMs: 30_000,
  taskTimeoutMs: 180_000,
  memoryMb: 1024,
};
