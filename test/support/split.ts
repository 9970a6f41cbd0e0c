import { afterAll } from 'vitest';
import { createEngine } from '../../src/engine/create-engine.ts';
import type { BookOptions } from '../../src/splitting/book/book-options.ts';
import { type BookSplit, isChapterType } from '../../src/splitting/book/book-split.ts';
import { buildPdf, type PageSpec, type PdfSpec } from '../builders/pdf.ts';

/** Splits built PDFs on an engine that lives as long as the test file. */
export function useSplitter() {
  const engine = createEngine();
  afterAll(() => engine.close());
  const analyse = (bytes: Uint8Array, options: BookOptions = {}) =>
    engine.analyseBook({ id: crypto.randomUUID(), name: 'book.pdf', bytes }, options);
  const split = async (book: PageSpec[] | PdfSpec, options?: BookOptions) =>
    (await analyse(await buildPdf(Array.isArray(book) ? { pages: book } : book), options)).split;
  return { split, analyse };
}

export const chaptersOf = (split: BookSplit) => split.chapters.filter(({ type }) => isChapterType(type));

/** "number title @first page" for each chapter or lesson. */
export const startsOf = (split: BookSplit) =>
  chaptersOf(split).map(({ number, title, span }) => `${number ?? '-'} ${title} @${span.pageStart}`);

export const firstPagesOf = (split: BookSplit) => chaptersOf(split).map(({ span }) => span.pageStart);

/** "TYPE first-last" for every entry. */
export const outlineOf = (split: BookSplit) =>
  split.chapters.map(({ type, span }) => `${type} ${span.pageStart}-${span.pageEnd}`);

export const flaggedOf = (split: BookSplit) => split.chapters.filter(({ needsReview }) => needsReview);
