import { printedPageOf } from '../../../pdf/furniture/folios.ts';
import type { Book } from '../book.ts';
import type { Chapter } from '../book-split.ts';

/** Where nothing marks the chapters: `count` equal ranges, or the whole file under its title. Both are flagged. */
export function inferredChapters({ pages, furniture }: Book, count: number, title: string | null): Chapter[] {
  const parts = Math.min(count, pages.length);
  const boundary = (i: number): number => Math.floor((i * pages.length) / parts);
  return Array.from({ length: parts }, (_, i): Chapter => {
    const [pageStart, pageEnd] = [boundary(i) + 1, boundary(i + 1)];
    const guess: Pick<Chapter, 'title' | 'number' | 'method' | 'confidence' | 'reasons'> =
      parts > 1
        ? {
            title: `Part ${i + 1}`,
            number: String(i + 1),
            method: 'HEURISTIC',
            confidence: 0.3,
            reasons: [`no chapter headings were found, so the file is cut into ${parts} equal parts`],
          }
        : {
            title: title || 'Whole document',
            number: null,
            method: 'FULL_DOC',
            confidence: 0.1,
            reasons: ['no chapters were found, so the file is kept whole'],
          };
    return {
      ...guess,
      type: 'CHAPTER',
      parent: null,
      span: { kind: 'pages', pageStart, pageEnd, yStart: null, yEnd: null },
      statedPage: null,
      printedPageStart: printedPageOf(furniture, pageStart),
      printedPageEnd: printedPageOf(furniture, pageEnd),
      pageVerified: false,
      needsReview: true,
      subheadings: [],
    };
  });
}
