import { type BookSplit, type Chapter, isChapterType } from '../splitting/book/book-split.ts';

export interface SplitChapter extends Omit<Chapter, 'span'> {
  /** Those of the unit that holds it. */
  readonly unitTitle: string | null;
  readonly unitNumber: string | null;
  /** Physical, one-based and inclusive; null in a format without pages. */
  readonly pageStart: number | null;
  readonly pageEnd: number | null;
  /** In points from the top of the page, where it starts or ends in mid-page. */
  readonly yStart?: number | null;
  readonly yEnd?: number | null;
  /** Its top-level blocks, zero-based and inclusive, in a format without pages. */
  readonly blockStart?: number;
  readonly blockEnd?: number;
}

export interface SplitResult<Entry = SplitChapter> extends Omit<BookSplit, 'chapters'> {
  /** Chapters and lessons, without units, front matter and back matter. */
  readonly totalChapters: number;
  /** Flat and in order; together they cover the whole file. */
  readonly chapters: readonly Entry[];
}

/** The split with the fields of `previewSplit`, and with what was made of each chapter, if anything was. */
export function splitResultOf<Made extends { readonly unreadPages: readonly number[] }>(
  split: BookSplit,
  made: readonly Made[],
): SplitResult<SplitChapter & Partial<Made>> {
  const { chapters } = split;
  return {
    ...split,
    unreadPages: [...new Set([split, ...made].flatMap((part) => part.unreadPages))].sort((a, b) => a - b),
    totalChapters: chapters.filter(({ type }) => isChapterType(type)).length,
    chapters: chapters.map(({ span: { kind, ...place }, ...chapter }, i) => ({
      ...chapter,
      unitTitle: chapters[chapter.parent ?? -1]?.title ?? null,
      unitNumber: chapters[chapter.parent ?? -1]?.number ?? null,
      pageStart: null,
      pageEnd: null,
      ...place,
      ...(made[i] as Partial<Made>),
    })),
  };
}
