import type { ErrorCode } from '../document/fascicle-error.ts';
import type { BookOptions } from '../splitting/book/book-options.ts';
import type { BookSplit, ChapterType } from '../splitting/book/book-split.ts';
import type { FixedOptions } from '../splitting/fixed/fixed-options.ts';
import type { PacketOptions } from '../splitting/packet/packet-options.ts';

/** Each may do all that the ones before it may. */
export const ROLES = ['READER', 'REVIEWER', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];

/** A book's segments are chapters, which are ingested. A packet's are sections, which are routed and extracted. */
export type RunKind = 'BOOK' | 'PACKET';

export type ReviewPolicy = 'HOLD_FLAGGED' | 'HOLD_ALL' | 'HOLD_NONE';
export type ReviewState = 'UNFLAGGED' | 'FLAGGED' | 'APPROVED' | 'REJECTED';
export type WorkStatus = 'QUEUED' | 'RUNNING' | 'SUCCEEDED' | 'FAILED' | 'SKIPPED';
export type IngestionStatus = 'PENDING' | WorkStatus;

export type RunState =
  'RUNNING' | 'WAITING_FOR_REVIEW' | 'SUCCEEDED' | 'PARTIALLY_SUCCEEDED' | 'FAILED' | 'CANCELLED' | 'SUPERSEDED';

/** What a person has set on a segment, and a new analysis therefore keeps. */
export type Correction = 'SPAN' | 'TITLE' | 'TYPE';

export type Metadata = Readonly<Record<string, unknown>>;

export interface Failure {
  readonly code: ErrorCode | 'INTERNAL';
  readonly message: string;
}

/** What an analysis says of the file as a whole. */
export type Analysis = Omit<BookSplit, 'chapters' | 'candidates' | 'doubtfulPages'> & {
  readonly skippedPages?: readonly number[];
  /** Release 0.1.0 stored none. */
  readonly doubtfulPages?: readonly number[];
};

/** A run's segments and work items, counted. */
export interface Tally {
  readonly segments: number;
  /** Chapters, lessons and surahs. */
  readonly chapters: number;
  /** Segments and rows. */
  readonly needingReview: number;
  readonly held: number;
  /** Rows that wait for a person, and rows that wait for their parent. */
  readonly heldRows: number;
  readonly waitingRows: number;
  /** Work that is queued or running, and how much of it comes from edits. */
  readonly unfinished: number;
  readonly unfinishedEdits: number;
  readonly succeeded: number;
  readonly failed: number;
  /** Segments that succeeded without some of their pages. */
  readonly partlyRead: number;
}

/** Where a segment starts: on a page, `y` points from its top or with the page, or at a block. */
export type Anchor = { readonly page: number; readonly y: number | null } | { readonly block: number };

/** One entry of a preview, as its caller edited it. */
export interface GivenChapter {
  readonly type: ChapterType;
  readonly title: string;
  readonly number: string | null;
  readonly start: Anchor;
}

/** A figure, as a stretch of its chapter's blob. */
export interface StoredAsset {
  readonly name: string;
  readonly contentType: string;
  readonly page: number | null;
  readonly caption: string | null;
  readonly offset: number;
  readonly size: number;
}

export type EditAction =
  | 'APPROVE'
  | 'REJECT'
  | 'RENAME'
  | 'RETYPE'
  | 'MOVE_BOUNDARY'
  | 'MERGE'
  | 'SPLIT'
  | 'SHIFT'
  | 'CORRECT'
  | 'ROUTE'
  | 'COMMIT_PREVIEW'
  | 'RETRY'
  | 'CANCEL'
  | 'UPDATE_REFERENCE';

/** The fields that an edit changed on one segment or, with a null `segmentId`, on the reference. */
export interface Change {
  readonly segmentId: string | null;
  /** Null where the edit made it. */
  readonly before: Metadata | null;
  /** Null where the edit removed it. */
  readonly after: Metadata | null;
}

/** A splitter version's frozen configuration. */
export type SplitterConfig = { readonly chunkSize: number } & (
  | { readonly kind: 'BOOK'; readonly options: BookOptions }
  | { readonly kind: 'LOGICAL'; readonly options: PacketOptions }
  | { readonly kind: 'FIXED_RANGES'; readonly options: FixedOptions }
);

/** How far the reading of a file has come, in pages. */
export interface PageProgress {
  readonly stage: 'reading' | 'ocr';
  readonly done: number;
  readonly total: number;
}
