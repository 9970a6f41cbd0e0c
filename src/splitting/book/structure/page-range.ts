import { printedPageOf } from '../../../pdf/furniture/folios.ts';
import type { FurnitureProfile } from '../../../pdf/furniture/furniture-profile.ts';
import type { Chapter } from '../book-split.ts';

type Choice = Pick<Chapter, 'title' | 'number' | 'method' | 'confidence' | 'needsReview' | 'reasons'>;

/** A chapter of whole pages that was counted off, and not found by its heading. */
export const pageRange = (
  furniture: FurnitureProfile,
  pageStart: number,
  pageEnd: number,
  choice: Choice,
): Chapter => ({
  ...choice,
  type: 'CHAPTER',
  parent: null,
  span: { kind: 'pages', pageStart, pageEnd, yStart: null, yEnd: null },
  statedPage: null,
  printedPageStart: printedPageOf(furniture, pageStart),
  printedPageEnd: printedPageOf(furniture, pageEnd),
  pageVerified: false,
  subheadings: [],
});
