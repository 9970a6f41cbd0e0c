import type { Span } from '../../document/span.ts';

export const CHAPTER_TYPES = ['CHAPTER', 'LESSON', 'SURAH', 'UNIT', 'FRONT_MATTER', 'APPENDIX', 'BACK_MATTER'] as const;
export type ChapterType = (typeof CHAPTER_TYPES)[number];

/** Strongest first, then a person's own cut. */
export type SplitMethod = 'OUTLINE' | 'TOC' | 'HEADER_SCAN' | 'HEURISTIC' | 'FULL_DOC' | 'MANUAL';

export type SplitStatus = 'SUCCESS' | 'PARTIAL' | 'INFERRED' | 'FAILED';

/** Whether entries of this type count in `totalChapters`. */
export const isChapterType = (type: ChapterType): boolean =>
  type === 'CHAPTER' || type === 'LESSON' || type === 'SURAH';

/** The confidence of a split that no heading bears out: equal parts, or the file kept whole. */
export const GUESSED = { parts: 0.3, whole: 0.1 };

/** A heading below a chapter. It is shown in the tree and is not cut out. */
export interface Subheading {
  readonly title: string;
  /** Physical and one-based; null in a format without pages. */
  readonly page: number | null;
  /** Its top-level block, zero-based, in a format without pages. */
  readonly block?: number;
  /** 1 directly under the chapter. */
  readonly depth: number;
}

export interface Chapter {
  readonly type: ChapterType;
  /** Without its "Chapter 3" prefix. */
  readonly title: string;
  /** In decimal digits, however the book spells it. */
  readonly number: string | null;
  /** The index, in the same list, of the UNIT entry that holds this one. */
  readonly parent: number | null;
  /** A UNIT's span is its opening alone. */
  readonly span: Span;
  /** The page that the contents give, as printed. */
  readonly statedPage: string | null;
  /** The first and last page as the book numbers them. */
  readonly printedPageStart: string | null;
  readonly printedPageEnd: string | null;
  /** Its heading was found where it starts. */
  readonly pageVerified: boolean;
  readonly method: SplitMethod;
  /** From 0 to 1. */
  readonly confidence: number;
  readonly needsReview: boolean;
  /** The evidence, as a person would put it. */
  readonly reasons: readonly string[];
  readonly subheadings: readonly Subheading[];
}

/** A possible start that was weighed, whether or not it became a chapter. */
export interface WeighedCandidate {
  readonly page: number;
  readonly text: string;
  readonly accepted: boolean;
  readonly evidenceFor: readonly string[];
  readonly evidenceAgainst: readonly string[];
}

export interface BookSplit {
  readonly status: SplitStatus;
  /** The method that placed most chapters. */
  readonly method: SplitMethod;
  /** BCP 47; `und` where it cannot be told. */
  readonly language: string;
  readonly confidence: number;
  /** Null in a format without pages. */
  readonly pageCount: number | null;
  /** Flat and in order; together they cover the whole file. */
  readonly chapters: readonly Chapter[];
  /** Contents entries that could not be placed. */
  readonly failedEntries: readonly string[];
  /** Pages that were needed and could not be read. */
  readonly unreadPages: readonly number[];
  /** Pages where letters may be wrong or missing, because a font could not be fully deciphered. */
  readonly doubtfulPages: readonly number[];
  readonly candidates: readonly WeighedCandidate[];
}
