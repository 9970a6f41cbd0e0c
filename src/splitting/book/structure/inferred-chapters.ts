import type { Book } from '../book.ts';
import { type Chapter, GUESSED } from '../book-split.ts';
import { pageRange } from './page-range.ts';

/** Where nothing marks the chapters: `count` equal ranges, or the whole file under its title. Both are flagged. */
export function inferredChapters({ pages, furniture }: Book, count: number, title: string | null): Chapter[] {
  const parts = Math.min(count, pages.length);
  if (parts === 1) {
    const whole = pageRange(furniture, 1, pages.length, {
      title: title || 'Whole document',
      number: null,
      method: 'FULL_DOC',
      confidence: GUESSED.whole,
      needsReview: true,
      reasons: ['no chapters were found, so the file is kept whole'],
    });
    return [whole];
  }
  const boundary = (i: number): number => Math.floor((i * pages.length) / parts);
  return Array.from({ length: parts }, (_, i) =>
    pageRange(furniture, boundary(i) + 1, boundary(i + 1), {
      title: `Part ${i + 1}`,
      number: String(i + 1),
      method: 'HEURISTIC',
      confidence: GUESSED.parts,
      needsReview: true,
      reasons: [`no chapter headings were found, so the file is cut into ${parts} equal parts`],
    }),
  );
}
