/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Where a chapter starts: on a page or, in a format without pages, at a block. */
export type AnchorInput = {
  /** Zero-based, among the file's top-level blocks. */
  block?: number | null | undefined;
  /** Physical and one-based. */
  page?: number | null | undefined;
  /** Points from the top of that page, for a start in mid-page. */
  y?: number | null | undefined;
};

/** A chapter, as the caller last saw it. */
export type ChapterRevisionInput = {
  /** The chapter's id. */
  id: string;
  /** Its `revision`. Where it has a newer one, the edit gets CONFLICT. */
  revision: number;
};

/** What part of a book a chapter is. */
export type ChapterType =
  /** An appendix. */
  | 'APPENDIX'
  /** What comes after the last chapter, such as an index. */
  | 'BACK_MATTER'
  /** A chapter. */
  | 'CHAPTER'
  /** What comes before the first chapter. */
  | 'FRONT_MATTER'
  /** A lesson. */
  | 'LESSON'
  /** A surah. */
  | 'SURAH'
  /** A unit's opening pages. Its lessons are chapters of their own. */
  | 'UNIT';

/** A typed column of a table. */
export type ColumnInput = {
  /** What to look for, in a few words of English, French, German or Arabic. */
  description?: string | null | undefined;
  /** In a table's new revision, an earlier column's id renames that column and keeps its values. Without one, a column goes by its name. */
  id?: string | null | undefined;
  /** Printed beside or above the value. They outrank what the name and the description suggest. */
  labels?: Array<string> | null | undefined;
  /** Its key in the values of a row, and the first hint at what to look for. */
  name: string;
  /** What the value looks like, as an RE2 regular expression. Its first group, if it has one, is the value. */
  pattern?: string | null | undefined;
  /** Whether a missing value is flagged. */
  required?: boolean | null | undefined;
  /** What it holds. */
  type: ColumnType;
};

/** What a column holds, and how its values are written in JSON. */
export type ColumnType =
  /** True or false. */
  | 'BOOLEAN'
  /** An ISO 4217 code, such as "EUR". */
  | 'CURRENCY'
  /** A string, YYYY-MM-DD. */
  | 'DATE'
  /** A decimal string, without its currency. */
  | 'MONEY'
  /** A decimal string, such as "-1234.5". */
  | 'NUMBER'
  /** A string, as printed: leading zeros stay. */
  | 'TEXT';

/** A preview as the caller edited it, with the options that it was made with. */
export type CommitPreviewInput = {
  /** Words that open a chapter, beside those of the book's language. */
  chapterMarkers?: Array<string> | null | undefined;
  /** In order. The first starts with the file. */
  chapters: Array<GivenChapterInput>;
  /** The most characters in a chunk: from 100 to 20000, and 1500 by default. */
  chunkSize?: number | null | undefined;
  /** The level to cut at. */
  depth?: SplitDepth | null | undefined;
  /** How many chapters the book has. Where no structure is found, it is cut into that many equal ranges. */
  expectedChapterCount?: number | null | undefined;
  /** BCP 47. By default the language given for the reference, else the one detected. */
  language?: string | null | undefined;
  /** A publisher's marks, to be removed where they stand alone. */
  noisePhrases?: Array<string> | null | undefined;
  /** Cuts fixed ranges of this many pages, and looks for no chapters. It goes only with `chunkSize` or `sectionTypes`. */
  pagesPerPart?: number | null | undefined;
  /** The reference's id. */
  referenceId: string;
  /** Makes it a logical splitter, for packets. With an empty list, types are discovered. */
  sectionTypes?: Array<SectionTypeInput> | null | undefined;
  /** A saved splitter, at its newest version. Options given beside it override its own. */
  splitterId?: string | null | undefined;
  /** One version of a splitter, in place of `splitterId`. */
  splitterVersionId?: string | null | undefined;
  /** Words that open a unit, beside those of the book's language. */
  unitMarkers?: Array<string> | null | undefined;
  /** With `sectionTypes`: the operator's language model groups the pages, scores the rules and extracts. */
  useModel?: boolean | null | undefined;
};

/** A new key. */
export type CreateApiKeyInput = {
  /** Who or what will hold it. */
  name: string;
  /** By default the caller's own. Only the operator may name another. */
  projectId?: string | null | undefined;
  /** What it may do. */
  role: Role;
};

/** A splitter and its first version. */
export type CreateSplitterInput = {
  /** Words that open a chapter, beside those of the book's language. */
  chapterMarkers?: Array<string> | null | undefined;
  /** The most characters in a chunk: from 100 to 20000, and 1500 by default. */
  chunkSize?: number | null | undefined;
  /** The level to cut at. */
  depth?: SplitDepth | null | undefined;
  /** How many chapters the book has. Where no structure is found, it is cut into that many equal ranges. */
  expectedChapterCount?: number | null | undefined;
  /** BCP 47. By default the language given for the reference, else the one detected. */
  language?: string | null | undefined;
  /** Unique in the project. */
  name: string;
  /** A publisher's marks, to be removed where they stand alone. */
  noisePhrases?: Array<string> | null | undefined;
  /** Cuts fixed ranges of this many pages, and looks for no chapters. It goes only with `chunkSize` or `sectionTypes`. */
  pagesPerPart?: number | null | undefined;
  /** Makes it a logical splitter, for packets. With an empty list, types are discovered. */
  sectionTypes?: Array<SectionTypeInput> | null | undefined;
  /** Words that open a unit, beside those of the book's language. */
  unitMarkers?: Array<string> | null | undefined;
  /** With `sectionTypes`: the operator's language model groups the pages, scores the rules and extracts. */
  useModel?: boolean | null | undefined;
};

/** What a person did. */
export type EditAction =
  /** Approved chapters, sections or rows. */
  | 'APPROVE'
  /** Cancelled a run. */
  | 'CANCEL'
  /** Started a run from an edited preview. */
  | 'COMMIT_PREVIEW'
  /** Corrected a section's label or pages, or a row's values or parent. */
  | 'CORRECT'
  /** Merged chapters or sections. */
  | 'MERGE'
  /** Moved a chapter's start. */
  | 'MOVE_BOUNDARY'
  /** Rejected chapters, sections or rows. */
  | 'REJECT'
  /** Renamed a chapter. */
  | 'RENAME'
  /** Retried what had failed. */
  | 'RETRY'
  /** Changed a chapter's type. */
  | 'RETYPE'
  /** Chose a section's route. */
  | 'ROUTE'
  /** Shifted a book's chapters. */
  | 'SHIFT'
  /** Cut a chapter or a section in two. */
  | 'SPLIT'
  /** Changed a reference's title, language or metadata. */
  | 'UPDATE_REFERENCE';

/** A PDF that is one document, and its table. */
export type ExtractReferenceInput = {
  /** False discards what people did to the reference's latest run. */
  keepCorrections?: boolean | null | undefined;
  /** How long a row waits for its parent before it goes to review: 600 by default, and at most a week. */
  parentTimeoutSeconds?: number | null | undefined;
  /** The reference's id. It must be a PDF. */
  referenceId: string;
  /** HOLD_FLAGGED by default. A section without a route, and a row with a guess or no parent, are held under any. */
  reviewPolicy?: ReviewPolicy | null | undefined;
  /** The table to extract into. */
  tableId: string;
  /** Asks the operator's language model in place of the built-in engine. */
  useModel?: boolean | null | undefined;
  /** False leaves its child tables alone. */
  withChildren?: boolean | null | undefined;
};

/** An entry of a preview. It ends where the next one starts, and belongs to the UNIT before it. */
export type GivenChapterInput = {
  /** Its number in the book. */
  number?: string | null | undefined;
  /** Where it starts. */
  start: AnchorInput;
  /** Without its "Chapter 3" prefix. */
  title: string;
  /** CHAPTER by default. */
  type?: ChapterType | null | undefined;
};

/** Where the work on a chapter's current revision stands. */
export type IngestionStatus =
  /** It failed; `error` says why. */
  | 'FAILED'
  /** It is held for review. */
  | 'PENDING'
  /** It waits for a worker. */
  | 'QUEUED'
  /** A worker has it, or will try it again shortly. */
  | 'RUNNING'
  /** It was rejected or merged away, or its run was closed first. */
  | 'SKIPPED'
  /** Its PDF, Markdown and chunks are stored. */
  | 'SUCCEEDED';

/** A stretch of the upload. */
export type PageSpanInput = {
  /** Inclusive. */
  end: number;
  /** Physical and one-based. */
  start: number;
  /** Points from the top of the last page; null where it ends with the page. */
  yEnd?: number | null | undefined;
  /** Points from the top of the first page; null where it starts with the page. */
  yStart?: number | null | undefined;
};

/** A `file` or a `referenceId`, and how to split it. By default, types are discovered. */
export type PreviewPacketInput = {
  /** A PDF. */
  file?: Blob | null | undefined;
  /** BCP 47. By default the language given for the reference, else the one detected. */
  language?: string | null | undefined;
  /** Cuts fixed ranges of this many pages, and looks for no chapters. It goes only with `chunkSize` or `sectionTypes`. */
  pagesPerPart?: number | null | undefined;
  /** Opens a locked PDF. It is not kept. */
  password?: string | null | undefined;
  /** A stored reference, in place of `file`. */
  referenceId?: string | null | undefined;
  /** Makes it a logical splitter, for packets. With an empty list, types are discovered. */
  sectionTypes?: Array<SectionTypeInput> | null | undefined;
  /** A saved splitter, at its newest version. Options given beside it override its own. */
  splitterId?: string | null | undefined;
  /** One version of a splitter, in place of `splitterId`. */
  splitterVersionId?: string | null | undefined;
  /** With `sectionTypes`: the operator's language model groups the pages, scores the rules and extracts. */
  useModel?: boolean | null | undefined;
};

/** A `file` or a `referenceId`, and how to split it. */
export type PreviewSplitInput = {
  /** Words that open a chapter, beside those of the book's language. */
  chapterMarkers?: Array<string> | null | undefined;
  /** The most characters in a chunk: from 100 to 20000, and 1500 by default. */
  chunkSize?: number | null | undefined;
  /** The level to cut at. */
  depth?: SplitDepth | null | undefined;
  /** How many chapters the book has. Where no structure is found, it is cut into that many equal ranges. */
  expectedChapterCount?: number | null | undefined;
  /** A PDF, DOCX, EPUB, HTML or Markdown book. */
  file?: Blob | null | undefined;
  /** BCP 47. By default the language given for the reference, else the one detected. */
  language?: string | null | undefined;
  /** A publisher's marks, to be removed where they stand alone. */
  noisePhrases?: Array<string> | null | undefined;
  /** Cuts fixed ranges of this many pages, and looks for no chapters. It goes only with `chunkSize` or `sectionTypes`. */
  pagesPerPart?: number | null | undefined;
  /** Opens a locked PDF. It is not kept. */
  password?: string | null | undefined;
  /** A stored reference, in place of `file`. */
  referenceId?: string | null | undefined;
  /** Makes it a logical splitter, for packets. With an empty list, types are discovered. */
  sectionTypes?: Array<SectionTypeInput> | null | undefined;
  /** A saved splitter, at its newest version. Options given beside it override its own. */
  splitterId?: string | null | undefined;
  /** One version of a splitter, in place of `splitterId`. */
  splitterVersionId?: string | null | undefined;
  /** Words that open a unit, beside those of the book's language. */
  unitMarkers?: Array<string> | null | undefined;
  /** With `sectionTypes`: the operator's language model groups the pages, scores the rules and extracts. */
  useModel?: boolean | null | undefined;
};

/** How pages are being read. */
export type ReadingStage =
  /** From their image. */
  | 'OCR'
  /** From their text layer. */
  | 'READING';

/** Narrows a list of references. All that is given must hold. */
export type ReferenceFilter = {
  /** Only references in this language. "fr" matches "fr-CA" too. */
  language?: string | null | undefined;
  /** Only references whose metadata contains this object. */
  metadata?: Record<string, unknown> | null | undefined;
  /** Whether its latest run has chapters that need review. */
  needsReview?: boolean | null | undefined;
  /** Only these references. */
  referenceIds?: Array<string> | null | undefined;
  /** Its latest run is in one of these states. */
  runState?: Array<RunState> | null | undefined;
  /** Its current run was analysed with one of these outcomes. */
  splitStatus?: Array<SplitStatus> | null | undefined;
  /** Part of the title, whatever its case, accents or tashkeel. */
  titleContains?: string | null | undefined;
};

/** Which chapters wait for approval before they are ingested. */
export type ReviewPolicy =
  /** All of them. */
  | 'HOLD_ALL'
  /** The flagged ones. The others go ahead. */
  | 'HOLD_FLAGGED'
  /** None. Flagged ones are still listed in the review queue. */
  | 'HOLD_NONE';

/** What the splitter, or then a person, made of a chapter. */
export type ReviewState =
  /** A person accepted it, or placed it. */
  | 'APPROVED'
  /** A person should look; `reasons` says why. */
  | 'FLAGGED'
  /** A person left it out of ingestion. */
  | 'REJECTED'
  /** The splitter saw no cause for doubt. */
  | 'UNFLAGGED';

/** What a key may do. Each role may do all that the ones before it may. */
export type Role =
  /** Upload, split, cancel and delete, and manage the project. */
  | 'ADMIN'
  /** Read, search, export, subscribe and preview. */
  | 'READER'
  /** Approve, correct and retry chapters, and edit a reference's details. */
  | 'REVIEWER';

/** Where a section goes. */
export type RouteInput = {
  /** In place of `tableId`: keeps the section and its PDF, and extracts nothing. */
  keepOnly?: boolean | null | undefined;
  /** The table to extract into. */
  tableId?: string | null | undefined;
  /** Also fills the table's child tables from the same pages, as an invoice with its lines calls for. */
  withChildren?: boolean | null | undefined;
};

/** How routing went. All but the first two need a person. */
export type RoutingOutcome =
  /** A person chose the route. */
  | 'CHOSEN'
  /** A score was not a number from 0 to 100, or the scores failed another check. */
  | 'INVALID_SCORE'
  /** Exactly one rule met its threshold. */
  | 'MATCHED'
  /** No rule met its threshold. */
  | 'NO_MATCH'
  /** A rule was scored twice. */
  | 'REPEATED_RULE'
  /** Two or more did. */
  | 'SEVERAL_MATCHES'
  /** A score named a rule that the run does not have. */
  | 'UNKNOWN_RULE';

/** A rule, whole: what is left out takes its default. */
export type RoutingRuleInput = {
  /** Phrases. The score is the percentage of them that the section shows, or less where its label does not fit. */
  cues?: Array<string> | null | undefined;
  /** What belongs here. With no section types and no cues, the label is looked for in this and the name. */
  description?: string | null | undefined;
  /** Whether new runs use it. It is true by default. */
  enabled?: boolean | null | undefined;
  /** In place of `tableId`: keeps the section and its PDF, and extracts nothing. */
  keepOnly?: boolean | null | undefined;
  /** Unique in the project. */
  name: string;
  /** A section with one of these labels scores 100, and any other 0. */
  sectionTypes?: Array<string> | null | undefined;
  /** The table to extract into. */
  tableId?: string | null | undefined;
  /** The least score at which it applies: from 0 to 100, and 70 by default. */
  threshold?: number | null | undefined;
  /** Also fills the table's child tables from the same pages, as an invoice with its lines calls for. */
  withChildren?: boolean | null | undefined;
};

/** A test of one of a row's values. */
export type RowCondition = {
  /** The column's name. */
  column: string;
  /** The comparison. */
  operator?: RowOperator | null | undefined;
  /** As `values` would show it, such as "2027-01-31", "12.50" or "true". */
  value?: string | null | undefined;
};

/** Narrows a table's rows. All that is given must hold. */
export type RowFilter = {
  /** Only references in this language. "fr" matches "fr-CA" too. */
  language?: string | null | undefined;
  /** Only references whose metadata contains this object. */
  metadata?: Record<string, unknown> | null | undefined;
  /** Whether it needs review. */
  needsReview?: boolean | null | undefined;
  /** Only these references. */
  referenceIds?: Array<string> | null | undefined;
  /** In one of these states; by default ACCEPTED. */
  state?: Array<RowState> | null | undefined;
  /** At most 20 tests of its values. */
  where?: Array<RowCondition> | null | undefined;
};

/** How a column is compared, by its type. */
export type RowOperator =
  /** Has this text in it, whatever the case. */
  | 'CONTAINS'
  /** Equal. This is the default. */
  | 'EQ'
  /** More, or later. */
  | 'GT'
  /** At least. */
  | 'GTE'
  /** Has a value. */
  | 'IS_NOT_NULL'
  /** Has no value. */
  | 'IS_NULL'
  /** Less, or earlier. */
  | 'LT'
  /** At most. */
  | 'LTE'
  /** Not equal, or null. */
  | 'NE';

/** What one row of a table stands for. */
export type RowPer =
  /** A whole document. */
  | 'DOCUMENT'
  /** A line of the document's table of items. A column that the items lack takes the document's value. */
  | 'LINE_ITEM';

/** A row, as the caller last saw it. */
export type RowRevisionInput = {
  /** The row's id. */
  id: string;
  /** Its `revision`. Where it has a newer one, the edit gets CONFLICT. */
  revision: number;
};

/** Where a row stands. */
export type RowState =
  /** It is in its table, once its run is the reference's current one. */
  | 'ACCEPTED'
  /** It waits for a person; `flags` says why. */
  | 'HELD'
  /** A person rejected it, or its parent. */
  | 'REJECTED'
  /** It comes from an edit, and waits for that edit's other results. No list shows it. */
  | 'STAGED'
  /** It waits for its parent to come, or to be accepted. */
  | 'WAITING';

/** What a run makes of its file. */
export type RunKind =
  /** Chapters, which are ingested. */
  | 'BOOK'
  /** Sections, which are routed and extracted. */
  | 'PACKET';

/** Where a run stands. An edit or a retry takes a finished run back to RUNNING. */
export type RunState =
  /** A person cancelled it. This is final. */
  | 'CANCELLED'
  /** Nothing succeeded; `stateReason` says why. */
  | 'FAILED'
  /** Some work succeeded, and other work failed or some pages could not be read. */
  | 'PARTIALLY_SUCCEEDED'
  /** It is being analysed, or chapters are being ingested. */
  | 'RUNNING'
  /** All work succeeded and every page was read. */
  | 'SUCCEEDED'
  /** A newer run took its place. This is final. */
  | 'SUPERSEDED'
  /** All that is left is held for a person. */
  | 'WAITING_FOR_REVIEW';

/** Narrows a search. All that is given must hold. */
export type SearchFilter = {
  /** Only these chapters. A unit stands for its lessons too. */
  chapterIds?: Array<string> | null | undefined;
  /** Only references in this language. "fr" matches "fr-CA" too. */
  language?: string | null | undefined;
  /** Only references whose metadata contains this object. */
  metadata?: Record<string, unknown> | null | undefined;
  /** Only these references. */
  referenceIds?: Array<string> | null | undefined;
};

/** A section, as the caller last saw it. */
export type SectionRevisionInput = {
  /** The section's id. */
  id: string;
  /** Its `revision`. Where it has a newer one, the edit gets CONFLICT. */
  revision: number;
};

/** A kind of document that packets hold. */
export type SectionTypeInput = {
  /** Its titles, and other phrases that mark it. Case and accents do not count. */
  cues?: Array<string> | null | undefined;
  /** What such a document is. A model reads it; the built-in splitter goes by the name and the cues. */
  description?: string | null | undefined;
  /** The words printed before the number that tells one such document from the next, such as "PO Number". */
  identifier?: string | null | undefined;
  /** The label of its sections. It also counts as a title: `delivery_schedule` finds "Delivery Schedule". */
  name: string;
};

/** A limit that is left out stays as it is, and null restores its default. */
export type SetProjectLimitsInput = {
  /** How many of its jobs may run at once, across all workers. By default any number, in turns with other projects. Each API node also runs at most this many of its previews, parses and uploads at once. */
  concurrentJobs?: number | null | undefined;
  /** By default, the caller's own. */
  projectId?: string | null | undefined;
  /** How many requests it may make in a minute, across all nodes. */
  requestsPerMinute?: number | null | undefined;
  /** How many times a job is tried again after a failure. */
  retryBudget?: number | null | undefined;
  /** How many segments one run may have. */
  segmentsPerRun?: number | null | undefined;
};

/** The level at which a book is cut. */
export type SplitDepth =
  /** At its chapters or lessons. This is the default. */
  | 'CHAPTER'
  /** At the sections below its chapters. */
  | 'SECTION'
  /** At the units or parts above its chapters. */
  | 'UNIT';

/** The strongest evidence that placed a chapter. */
export type SplitMethod =
  /** None: the whole file is one chapter. */
  | 'FULL_DOC'
  /** Markers and typography on the pages alone. */
  | 'HEADER_SCAN'
  /** Equal ranges of pages. */
  | 'HEURISTIC'
  /** A person's own cut. */
  | 'MANUAL'
  /** The file's bookmarks, checked against its pages. */
  | 'OUTLINE'
  /** The printed contents. */
  | 'TOC';

/** What to split, and how. By default, types are discovered. */
export type SplitPacketInput = {
  /** False discards what people did to the reference's latest run. */
  keepCorrections?: boolean | null | undefined;
  /** BCP 47. By default the language given for the reference, else the one detected. */
  language?: string | null | undefined;
  /** Cuts fixed ranges of this many pages, and looks for no chapters. It goes only with `chunkSize` or `sectionTypes`. */
  pagesPerPart?: number | null | undefined;
  /** How long a row waits for its parent before it goes to review: 600 by default, and at most a week. */
  parentTimeoutSeconds?: number | null | undefined;
  /** The reference's id. It must be a PDF. */
  referenceId: string;
  /** HOLD_FLAGGED by default. A section without a route, and a row with a guess or no parent, are held under any. */
  reviewPolicy?: ReviewPolicy | null | undefined;
  /** Makes it a logical splitter, for packets. With an empty list, types are discovered. */
  sectionTypes?: Array<SectionTypeInput> | null | undefined;
  /** A saved splitter, at its newest version. Options given beside it override its own. */
  splitterId?: string | null | undefined;
  /** One version of a splitter, in place of `splitterId`. */
  splitterVersionId?: string | null | undefined;
  /** With `sectionTypes`: the operator's language model groups the pages, scores the rules and extracts. */
  useModel?: boolean | null | undefined;
};

/** What to split, and how. */
export type SplitReferenceInput = {
  /** Words that open a chapter, beside those of the book's language. */
  chapterMarkers?: Array<string> | null | undefined;
  /** The most characters in a chunk: from 100 to 20000, and 1500 by default. */
  chunkSize?: number | null | undefined;
  /** The level to cut at. */
  depth?: SplitDepth | null | undefined;
  /** How many chapters the book has. Where no structure is found, it is cut into that many equal ranges. */
  expectedChapterCount?: number | null | undefined;
  /** False discards the edits, approvals and rejections of the reference's latest run. */
  keepCorrections?: boolean | null | undefined;
  /** BCP 47. By default the language given for the reference, else the one detected. */
  language?: string | null | undefined;
  /** A publisher's marks, to be removed where they stand alone. */
  noisePhrases?: Array<string> | null | undefined;
  /** Cuts fixed ranges of this many pages, and looks for no chapters. It goes only with `chunkSize` or `sectionTypes`. */
  pagesPerPart?: number | null | undefined;
  /** The reference's id. */
  referenceId: string;
  /** HOLD_FLAGGED by default. */
  reviewPolicy?: ReviewPolicy | null | undefined;
  /** Makes it a logical splitter, for packets. With an empty list, types are discovered. */
  sectionTypes?: Array<SectionTypeInput> | null | undefined;
  /** A saved splitter, at its newest version. Options given beside it override its own. */
  splitterId?: string | null | undefined;
  /** One version of a splitter, in place of `splitterId`. */
  splitterVersionId?: string | null | undefined;
  /** Words that open a unit, beside those of the book's language. */
  unitMarkers?: Array<string> | null | undefined;
  /** With `sectionTypes`: the operator's language model groups the pages, scores the rules and extracts. */
  useModel?: boolean | null | undefined;
};

/** How well an analysis went. */
export type SplitStatus =
  /** The file could not be split. */
  | 'FAILED'
  /** No structure was found, so the chapters are equal ranges or the whole file. */
  | 'INFERRED'
  /** Some contents entries could not be placed; `failedEntries` lists them. */
  | 'PARTIAL'
  /** Every chapter was placed. */
  | 'SUCCESS';

/** How a splitter cuts. */
export type SplitterKind =
  /** At a book's chapters. */
  | 'BOOK'
  /** Every so many pages. */
  | 'FIXED_RANGES'
  /** At the documents of a packet. */
  | 'LOGICAL';

/** A table, whole: what is left out takes its default. */
export type TableInput = {
  /** In order. */
  columns: Array<ColumnInput>;
  /** What it holds. */
  description?: string | null | undefined;
  /** The columns that tell rows apart. They are required, and a second row with the same values is flagged. */
  key?: Array<string> | null | undefined;
  /** Unique in the project. */
  name: string;
  /** The table whose rows its own belong to. */
  parent?: TableParentInput | null | undefined;
  /** What a row stands for; by default a document. */
  rowPer?: RowPer | null | undefined;
};

/** How a row finds its parent. */
export type TableParentInput = {
  /** This table's columns that hold the parent's key, in that key's order. */
  columns: Array<string>;
  /** The parent table. It must have a key. */
  tableId: string;
};

/** Changes to a reference. What is left out stays as it is. */
export type UpdateReferenceInput = {
  /** The reference's id. */
  id: string;
  /** BCP 47; null goes back to its current run's. Its chunks are indexed again. */
  language?: string | null | undefined;
  /** Replaces all of its metadata. */
  metadata?: Record<string, unknown> | null | undefined;
  /** Its new title. */
  title?: string | null | undefined;
};

/** A splitter's next version, whole: an option that is left out goes back to its default. */
export type UpdateSplitterInput = {
  /** Words that open a chapter, beside those of the book's language. */
  chapterMarkers?: Array<string> | null | undefined;
  /** The most characters in a chunk: from 100 to 20000, and 1500 by default. */
  chunkSize?: number | null | undefined;
  /** The level to cut at. */
  depth?: SplitDepth | null | undefined;
  /** How many chapters the book has. Where no structure is found, it is cut into that many equal ranges. */
  expectedChapterCount?: number | null | undefined;
  /** The splitter's id. */
  id: string;
  /** BCP 47. By default the language given for the reference, else the one detected. */
  language?: string | null | undefined;
  /** A publisher's marks, to be removed where they stand alone. */
  noisePhrases?: Array<string> | null | undefined;
  /** Cuts fixed ranges of this many pages, and looks for no chapters. It goes only with `chunkSize` or `sectionTypes`. */
  pagesPerPart?: number | null | undefined;
  /** Makes it a logical splitter, for packets. With an empty list, types are discovered. */
  sectionTypes?: Array<SectionTypeInput> | null | undefined;
  /** Words that open a unit, beside those of the book's language. */
  unitMarkers?: Array<string> | null | undefined;
  /** With `sectionTypes`: the operator's language model groups the pages, scores the rules and extracts. */
  useModel?: boolean | null | undefined;
  /** The number of its newest version. Any other gets CONFLICT. */
  version: number;
};

export type SessionQueryVariables = Exact<{ [key: string]: never; }>;


export type SessionQuery = { viewer: { keyName: string, role: Role, isOperator: boolean }, project: { id: string, name: string } };

export type ProjectNewsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type ProjectNewsSubscription = { projectProgress: { id: string } };

export type RunNewsSubscriptionVariables = Exact<{
  runId: string;
}>;


export type RunNewsSubscription = { ingestionProgress: { run: { id: string } } };

export type MoreFragment = { hasNextPage: boolean, endCursor: string | null };

export type ReadingFragment = { stage: ReadingStage, done: number, total: number };

export type RunStatusFragment = { id: string, state: RunState, stateReason: string | null, revision: number, kind: RunKind, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, held: number, heldRows: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number } };

type Placement_Chapter_Fragment = { type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, printedPageStart: string | null, printedPageEnd: string | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string>, subheadings: Array<{ title: string, depth: number, page: number | null, block: number | null }> };

type Placement_PreviewChapter_Fragment = { type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, printedPageStart: string | null, printedPageEnd: string | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string>, subheadings: Array<{ title: string, depth: number, page: number | null, block: number | null }> };

export type PlacementFragment =
  | Placement_Chapter_Fragment
  | Placement_PreviewChapter_Fragment
;

export type ChapterFragment = { id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, unreadPages: Array<number>, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, printedPageStart: string | null, printedPageEnd: string | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string>, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, subheadings: Array<{ title: string, depth: number, page: number | null, block: number | null }> };

export type ChaptersQueryVariables = Exact<{
  runId: string;
  after?: string | null | undefined;
}>;


export type ChaptersQuery = { splitRun: { revision: number, chapters: { nodes: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, unreadPages: Array<number>, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, printedPageStart: string | null, printedPageEnd: string | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string>, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, subheadings: Array<{ title: string, depth: number, page: number | null, block: number | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type ChapterContentQueryVariables = Exact<{
  id: string;
}>;


export type ChapterContentQuery = { chapter: { markdown: string | null, pdfUrl: string | null, assets: Array<{ name: string, url: string, caption: string | null, page: number | null }> } };

export type PreviewSplitMutationVariables = Exact<{
  input: PreviewSplitInput;
}>;


export type PreviewSplitMutation = { previewSplit: { language: string, failedEntries: Array<string>, chapters: Array<{ unitTitle: string | null, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, printedPageStart: string | null, printedPageEnd: string | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string>, subheadings: Array<{ title: string, depth: number, page: number | null, block: number | null }> }> } };

export type CommitPreviewMutationVariables = Exact<{
  input: CommitPreviewInput;
}>;


export type CommitPreviewMutation = { commitPreview: { id: string } };

export type ApproveChaptersMutationVariables = Exact<{
  chapters: Array<ChapterRevisionInput> | ChapterRevisionInput;
}>;


export type ApproveChaptersMutation = { approveChapters: { removedChapterIds: Array<string> } };

export type RejectChaptersMutationVariables = Exact<{
  chapters: Array<ChapterRevisionInput> | ChapterRevisionInput;
}>;


export type RejectChaptersMutation = { rejectChapters: { removedChapterIds: Array<string> } };

export type RenameChapterMutationVariables = Exact<{
  chapter: ChapterRevisionInput;
  title: string;
  number?: string | null | undefined;
}>;


export type RenameChapterMutation = { renameChapter: { chapters: Array<{ id: string, revision: number }> } };

export type RetypeChapterMutationVariables = Exact<{
  chapter: ChapterRevisionInput;
  type: ChapterType;
}>;


export type RetypeChapterMutation = { retypeChapter: { removedChapterIds: Array<string> } };

export type MoveBoundaryMutationVariables = Exact<{
  chapter: ChapterRevisionInput;
  start: AnchorInput;
}>;


export type MoveBoundaryMutation = { moveBoundary: { removedChapterIds: Array<string> } };

export type MergeChaptersMutationVariables = Exact<{
  chapters: Array<ChapterRevisionInput> | ChapterRevisionInput;
}>;


export type MergeChaptersMutation = { mergeChapters: { removedChapterIds: Array<string> } };

export type SplitChapterMutationVariables = Exact<{
  chapter: ChapterRevisionInput;
  start: AnchorInput;
  title: string;
  number?: string | null | undefined;
  type?: ChapterType | null | undefined;
}>;


export type SplitChapterMutation = { splitChapter: { removedChapterIds: Array<string> } };

export type ShiftChaptersMutationVariables = Exact<{
  runId: string;
  revision: number;
  pages: number;
  from?: string | null | undefined;
}>;


export type ShiftChaptersMutation = { shiftChapters: { removedChapterIds: Array<string> } };

export type RetryChapterMutationVariables = Exact<{
  id: string;
}>;


export type RetryChapterMutation = { retryChapter: { id: string } };

export type LibraryQueryVariables = Exact<{
  filter?: ReferenceFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type LibraryQuery = { references: { totalCount: number, nodes: Array<{ id: string, title: string, language: string | null, pageCount: number | null, createdAt: string, latestRun: { totalChapters: number, id: string, state: RunState, stateReason: string | null, revision: number, kind: RunKind, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, held: number, heldRows: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number } } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ReferenceQueryVariables = Exact<{
  id: string;
}>;


export type ReferenceQuery = { reference: { id: string, title: string, language: string | null, metadata: Record<string, unknown>, pageCount: number | null, fileUrl: string, currentRun: { id: string } | null, latestRun: { totalChapters: number, failedEntries: Array<string>, reviewPolicy: ReviewPolicy, id: string, state: RunState, stateReason: string | null, revision: number, kind: RunKind, splitterVersion: { id: string, splitter: { id: string } | null }, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, held: number, heldRows: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number } } | null } };

export type ReferenceFragment = { id: string, title: string, language: string | null, metadata: Record<string, unknown>, pageCount: number | null, fileUrl: string, currentRun: { id: string } | null, latestRun: { totalChapters: number, failedEntries: Array<string>, reviewPolicy: ReviewPolicy, id: string, state: RunState, stateReason: string | null, revision: number, kind: RunKind, splitterVersion: { id: string, splitter: { id: string } | null }, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, held: number, heldRows: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number } } | null };

export type UpdateReferenceMutationVariables = Exact<{
  input: UpdateReferenceInput;
}>;


export type UpdateReferenceMutation = { updateReference: { id: string } };

export type DeleteReferenceMutationVariables = Exact<{
  id: string;
}>;


export type DeleteReferenceMutation = { deleteReference: string };

export type SplitReferenceMutationVariables = Exact<{
  input: SplitReferenceInput;
}>;


export type SplitReferenceMutation = { splitReference: { id: string } };

export type RetryRunMutationVariables = Exact<{
  id: string;
}>;


export type RetryRunMutation = { retryRun: { id: string } };

export type CancelRunMutationVariables = Exact<{
  id: string;
}>;


export type CancelRunMutation = { cancelRun: { id: string } };

export type HistoryQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type HistoryQuery = { reference: { history: { nodes: Array<{ id: string, action: EditAction, keyName: string, createdAt: string, changes: Array<{ before: Record<string, unknown> | null, after: Record<string, unknown> | null, chapter: { title: string } | null, section: { label: string } | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

type SectionCut_PreviewSection_Fragment = { label: string, identifier: string | null, confidence: number, needsReview: boolean, reasons: Array<string>, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }> };

type SectionCut_Section_Fragment = { label: string, identifier: string | null, confidence: number, needsReview: boolean, reasons: Array<string>, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }> };

export type SectionCutFragment =
  | SectionCut_PreviewSection_Fragment
  | SectionCut_Section_Fragment
;

export type SectionFragment = { id: string, revision: number, reviewState: ReviewState, status: IngestionStatus, unreadPages: Array<number>, pdfUrl: string | null, label: string, identifier: string | null, confidence: number, needsReview: boolean, reasons: Array<string>, error: { message: string } | null, routing: { outcome: RoutingOutcome, reason: string, withChildren: boolean, table: { id: string, name: string } | null, scores: Array<{ rule: string, score: number | null }> } | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }> };

export type SectionsQueryVariables = Exact<{
  runId: string;
  after?: string | null | undefined;
}>;


export type SectionsQuery = { splitRun: { skippedPages: Array<number>, sections: { nodes: Array<{ id: string, revision: number, reviewState: ReviewState, status: IngestionStatus, unreadPages: Array<number>, pdfUrl: string | null, label: string, identifier: string | null, confidence: number, needsReview: boolean, reasons: Array<string>, error: { message: string } | null, routing: { outcome: RoutingOutcome, reason: string, withChildren: boolean, table: { id: string, name: string } | null, scores: Array<{ rule: string, score: number | null }> } | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type SectionRowsQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type SectionRowsQuery = { section: { rows: { nodes: Array<{ id: string, revision: number, state: RowState, needsReview: boolean, values: Record<string, unknown>, table: { id: string, name: string }, schemaRevision: { columns: Array<{ name: string, type: ColumnType }> }, sources: Array<{ column: string, flags: Array<string>, corrected: boolean }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type PreviewPacketMutationVariables = Exact<{
  input: PreviewPacketInput;
}>;


export type PreviewPacketMutation = { previewPacket: { language: string, pageCount: number, skippedPages: Array<number>, unreadPages: Array<number>, sections: Array<{ label: string, identifier: string | null, confidence: number, needsReview: boolean, reasons: Array<string>, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }> }> } };

export type SplitPacketMutationVariables = Exact<{
  input: SplitPacketInput;
}>;


export type SplitPacketMutation = { splitPacket: { id: string } };

export type ExtractReferenceMutationVariables = Exact<{
  input: ExtractReferenceInput;
}>;


export type ExtractReferenceMutation = { extractReference: { id: string } };

export type ApproveSectionMutationVariables = Exact<{
  section: SectionRevisionInput;
}>;


export type ApproveSectionMutation = { approveSections: Array<{ id: string }> };

export type RejectSectionMutationVariables = Exact<{
  section: SectionRevisionInput;
}>;


export type RejectSectionMutation = { rejectSections: Array<{ id: string }> };

export type CorrectSectionMutationVariables = Exact<{
  section: SectionRevisionInput;
  label?: string | null | undefined;
  pages?: Array<PageSpanInput> | PageSpanInput | null | undefined;
}>;


export type CorrectSectionMutation = { correctSection: Array<{ id: string }> };

export type MergeSectionsMutationVariables = Exact<{
  sections: Array<SectionRevisionInput> | SectionRevisionInput;
}>;


export type MergeSectionsMutation = { mergeSections: Array<{ id: string }> };

export type SplitSectionMutationVariables = Exact<{
  section: SectionRevisionInput;
  page: number;
}>;


export type SplitSectionMutation = { splitSection: Array<{ id: string }> };

export type RouteSectionMutationVariables = Exact<{
  section: SectionRevisionInput;
  route: RouteInput;
}>;


export type RouteSectionMutation = { routeSection: { id: string } };

export type RetrySectionMutationVariables = Exact<{
  id: string;
}>;


export type RetrySectionMutation = { retrySection: { id: string } };

export type ReviewCountQueryVariables = Exact<{ [key: string]: never; }>;


export type ReviewCountQuery = { cuts: { totalCount: number }, sections: { totalCount: number }, rows: { totalCount: number } };

export type SectionQueueQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type SectionQueueQuery = { sectionReviewQueue: { totalCount: number, nodes: Array<{ id: string, revision: number, reviewState: ReviewState, status: IngestionStatus, unreadPages: Array<number>, pdfUrl: string | null, label: string, identifier: string | null, confidence: number, needsReview: boolean, reasons: Array<string>, run: { id: string }, reference: { id: string, title: string, fileUrl: string, pageCount: number | null }, error: { message: string } | null, routing: { outcome: RoutingOutcome, reason: string, withChildren: boolean, table: { id: string, name: string } | null, scores: Array<{ rule: string, score: number | null }> } | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RowQueueQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type RowQueueQuery = { rowReviewQueue: { totalCount: number, nodes: Array<{ id: string, revision: number, state: RowState, needsReview: boolean, values: Record<string, unknown>, table: { id: string, name: string }, schemaRevision: { columns: Array<{ name: string, type: ColumnType }> }, sources: Array<{ column: string, flags: Array<string>, corrected: boolean }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ReviewQueueQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ReviewQueueQuery = { reviewQueue: { totalCount: number, nodes: Array<{ position: number, id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, unreadPages: Array<number>, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, printedPageStart: string | null, printedPageEnd: string | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string>, run: { id: string, revision: number }, reference: { id: string, title: string, language: string | null, fileUrl: string, pageCount: number | null }, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, subheadings: Array<{ title: string, depth: number, page: number | null, block: number | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SearchQueryVariables = Exact<{
  query: string;
  filter?: SearchFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type SearchQuery = { search: { nodes: Array<{ chunkId: string, chapterPath: Array<string>, headings: Array<string>, pageStart: number | null, printedPageStart: string | null, snippet: Array<{ text: string, matched: boolean }>, chapter: { id: string }, reference: { id: string, title: string, language: string | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ProjectsQueryVariables = Exact<{ [key: string]: never; }>;


export type ProjectsQuery = { projects: Array<{ id: string, name: string }> };

export type KeysQueryVariables = Exact<{
  project: string;
}>;


export type KeysQuery = { project: { apiKeys: Array<{ id: string, name: string, role: Role, hint: string, isOperator: boolean, createdAt: string, revokedAt: string | null }> } };

export type LimitsQueryVariables = Exact<{
  project: string;
}>;


export type LimitsQuery = { project: { limits: { concurrentJobs: number | null, requestsPerMinute: number, retryBudget: number, segmentsPerRun: number } } };

export type UsedFragment = { pagesRead: number, pagesOcred: number, pagesIngested: number, pagesExtracted: number, pagesRetried: number, modelTokens: number };

export type UsageQueryVariables = Exact<{
  project: string;
  since?: string | null | undefined;
}>;


export type UsageQuery = { project: { usage: { pagesRead: number, pagesOcred: number, pagesIngested: number, pagesExtracted: number, pagesRetried: number, modelTokens: number } } };

export type CreateProjectMutationVariables = Exact<{
  name: string;
}>;


export type CreateProjectMutation = { createProject: { key: string, project: { id: string, name: string } } };

export type CreateApiKeyMutationVariables = Exact<{
  input: CreateApiKeyInput;
}>;


export type CreateApiKeyMutation = { createApiKey: { key: string } };

export type RevokeApiKeyMutationVariables = Exact<{
  id: string;
}>;


export type RevokeApiKeyMutation = { revokeApiKey: { id: string } };

export type SetLimitsMutationVariables = Exact<{
  input: SetProjectLimitsInput;
}>;


export type SetLimitsMutation = { setProjectLimits: { id: string } };

export type SplitterFragment = { id: string, name: string, latestVersion: { number: number, kind: SplitterKind, depth: SplitDepth | null, language: string | null, chapterMarkers: Array<string>, unitMarkers: Array<string>, noisePhrases: Array<string>, expectedChapterCount: number | null, pagesPerPart: number | null, chunkSize: number, useModel: boolean, sectionTypes: Array<{ name: string, description: string, cues: Array<string>, identifier: string | null }> } };

export type SplittersQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type SplittersQuery = { splitters: { nodes: Array<{ id: string, name: string, latestVersion: { number: number, kind: SplitterKind, depth: SplitDepth | null, language: string | null, chapterMarkers: Array<string>, unitMarkers: Array<string>, noisePhrases: Array<string>, expectedChapterCount: number | null, pagesPerPart: number | null, chunkSize: number, useModel: boolean, sectionTypes: Array<{ name: string, description: string, cues: Array<string>, identifier: string | null }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CreateSplitterMutationVariables = Exact<{
  input: CreateSplitterInput;
}>;


export type CreateSplitterMutation = { createSplitter: { id: string } };

export type UpdateSplitterMutationVariables = Exact<{
  input: UpdateSplitterInput;
}>;


export type UpdateSplitterMutation = { updateSplitter: { id: string } };

export type TableFragment = { id: string, name: string, latestRevision: { number: number, description: string, rowPer: RowPer, key: Array<string>, parentColumns: Array<string>, parent: { id: string, name: string } | null, columns: Array<{ id: string, name: string, type: ColumnType, description: string, labels: Array<string>, pattern: string | null, required: boolean }> } };

export type TablesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type TablesQuery = { tables: { nodes: Array<{ id: string, name: string, latestRevision: { number: number, description: string, rowPer: RowPer, key: Array<string>, parentColumns: Array<string>, parent: { id: string, name: string } | null, columns: Array<{ id: string, name: string, type: ColumnType, description: string, labels: Array<string>, pattern: string | null, required: boolean }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CreateTableMutationVariables = Exact<{
  input: TableInput;
}>;


export type CreateTableMutation = { createTable: { id: string } };

export type UpdateTableMutationVariables = Exact<{
  id: string;
  revision: number;
  input: TableInput;
}>;


export type UpdateTableMutation = { updateTable: { id: string } };

export type DeleteTableMutationVariables = Exact<{
  id: string;
}>;


export type DeleteTableMutation = { deleteTable: string };

export type RuleFragment = { id: string, revision: number, name: string, description: string, enabled: boolean, threshold: number, sectionTypes: Array<string>, cues: Array<string>, withChildren: boolean, table: { id: string, name: string } | null };

export type RulesQueryVariables = Exact<{ [key: string]: never; }>;


export type RulesQuery = { routingRules: Array<{ id: string, revision: number, name: string, description: string, enabled: boolean, threshold: number, sectionTypes: Array<string>, cues: Array<string>, withChildren: boolean, table: { id: string, name: string } | null }> };

export type CreateRuleMutationVariables = Exact<{
  input: RoutingRuleInput;
}>;


export type CreateRuleMutation = { createRoutingRule: { id: string } };

export type UpdateRuleMutationVariables = Exact<{
  id: string;
  revision: number;
  input: RoutingRuleInput;
}>;


export type UpdateRuleMutation = { updateRoutingRule: { id: string } };

export type DeleteRuleMutationVariables = Exact<{
  id: string;
}>;


export type DeleteRuleMutation = { deleteRoutingRule: string };

export type RowFragment = { id: string, revision: number, state: RowState, needsReview: boolean, values: Record<string, unknown>, sources: Array<{ column: string, flags: Array<string>, corrected: boolean }> };

export type TableRowsQueryVariables = Exact<{
  id: string;
  filter?: RowFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type TableRowsQuery = { table: { rows: { totalCount: number, nodes: Array<{ id: string, revision: number, state: RowState, needsReview: boolean, values: Record<string, unknown>, sources: Array<{ column: string, flags: Array<string>, corrected: boolean }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type TraceQueryVariables = Exact<{
  id: string;
}>;


export type TraceQuery = { row: { id: string, revision: number, state: RowState, needsReview: boolean, flags: Array<string>, values: Record<string, unknown>, sources: Array<{ column: string, page: number | null, sectionPage: number | null, text: string | null, corrected: boolean, flags: Array<string>, box: { left: number, top: number, right: number, bottom: number } | null }>, pages: Array<{ start: number }>, parent: { id: string, table: { id: string, name: string } } | null, duplicateOf: { reference: { id: string }, section: { id: string } } | null, reference: { id: string, title: string, fileUrl: string }, section: { id: string, label: string, identifier: string | null }, routing: { outcome: RoutingOutcome, rule: { name: string } | null }, table: { id: string, latestRevision: { parentColumns: Array<string> } }, schemaRevision: { number: number, parent: { id: string, name: string, latestRevision: { key: Array<string>, columns: Array<{ name: string, type: ColumnType }> } } | null }, run: { splitterVersion: { number: number, splitter: { name: string } | null } } } };

export type ParentsQueryVariables = Exact<{
  id: string;
  where?: Array<RowCondition> | RowCondition | null | undefined;
  after?: string | null | undefined;
}>;


export type ParentsQuery = { table: { rows: { nodes: Array<{ id: string, state: RowState, needsReview: boolean, values: Record<string, unknown>, pages: Array<{ start: number }>, reference: { title: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type CorrectRowMutationVariables = Exact<{
  row: RowRevisionInput;
  values?: Record<string, unknown> | null | undefined;
  parentId?: string | null | undefined;
}>;


export type CorrectRowMutation = { correctRow: { id: string } };

export type ApproveRowMutationVariables = Exact<{
  row: RowRevisionInput;
}>;


export type ApproveRowMutation = { approveRows: Array<{ id: string }> };

export type RejectRowMutationVariables = Exact<{
  row: RowRevisionInput;
}>;


export type RejectRowMutation = { rejectRows: Array<{ id: string }> };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const MoreFragmentDoc = new TypedDocumentString(`
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"More"}) as unknown as TypedDocumentString<MoreFragment, unknown>;
export const PlacementFragmentDoc = new TypedDocumentString(`
    fragment Placement on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  printedPageStart
  printedPageEnd
  method
  confidence
  needsReview
  reasons
  subheadings {
    title
    depth
    page
    block
  }
}
    `, {"fragmentName":"Placement"}) as unknown as TypedDocumentString<PlacementFragment, unknown>;
export const ReadingFragmentDoc = new TypedDocumentString(`
    fragment Reading on PageProgress {
  stage
  done
  total
}
    `, {"fragmentName":"Reading"}) as unknown as TypedDocumentString<ReadingFragment, unknown>;
export const ChapterFragmentDoc = new TypedDocumentString(`
    fragment Chapter on Chapter {
  id
  revision
  ...Placement
  unitTitle
  reviewState
  ingestionStatus
  unreadPages
  error {
    message
  }
  progress {
    ...Reading
  }
}
    fragment Reading on PageProgress {
  stage
  done
  total
}
fragment Placement on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  printedPageStart
  printedPageEnd
  method
  confidence
  needsReview
  reasons
  subheadings {
    title
    depth
    page
    block
  }
}`, {"fragmentName":"Chapter"}) as unknown as TypedDocumentString<ChapterFragment, unknown>;
export const RunStatusFragmentDoc = new TypedDocumentString(`
    fragment RunStatus on SplitRun {
  id
  state
  stateReason
  revision
  error {
    message
  }
  progress {
    ...Reading
  }
  counts {
    total
    held
    heldRows
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  kind
}
    fragment Reading on PageProgress {
  stage
  done
  total
}`, {"fragmentName":"RunStatus"}) as unknown as TypedDocumentString<RunStatusFragment, unknown>;
export const ReferenceFragmentDoc = new TypedDocumentString(`
    fragment Reference on Reference {
  id
  title
  language
  metadata
  pageCount
  fileUrl
  currentRun {
    id
  }
  latestRun {
    totalChapters
    failedEntries
    reviewPolicy
    splitterVersion {
      id
      splitter {
        id
      }
    }
    ...RunStatus
  }
}
    fragment Reading on PageProgress {
  stage
  done
  total
}
fragment RunStatus on SplitRun {
  id
  state
  stateReason
  revision
  error {
    message
  }
  progress {
    ...Reading
  }
  counts {
    total
    held
    heldRows
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  kind
}`, {"fragmentName":"Reference"}) as unknown as TypedDocumentString<ReferenceFragment, unknown>;
export const SectionCutFragmentDoc = new TypedDocumentString(`
    fragment SectionCut on SectionCut {
  label
  identifier
  confidence
  needsReview
  reasons
  pages {
    start
    end
    yStart
    yEnd
  }
}
    `, {"fragmentName":"SectionCut"}) as unknown as TypedDocumentString<SectionCutFragment, unknown>;
export const SectionFragmentDoc = new TypedDocumentString(`
    fragment Section on Section {
  id
  revision
  ...SectionCut
  reviewState
  status
  unreadPages
  pdfUrl
  error {
    message
  }
  routing {
    outcome
    reason
    withChildren
    table {
      id
      name
    }
    scores {
      rule
      score
    }
  }
}
    fragment SectionCut on SectionCut {
  label
  identifier
  confidence
  needsReview
  reasons
  pages {
    start
    end
    yStart
    yEnd
  }
}`, {"fragmentName":"Section"}) as unknown as TypedDocumentString<SectionFragment, unknown>;
export const UsedFragmentDoc = new TypedDocumentString(`
    fragment Used on Usage {
  pagesRead
  pagesOcred
  pagesIngested
  pagesExtracted
  pagesRetried
  modelTokens
}
    `, {"fragmentName":"Used"}) as unknown as TypedDocumentString<UsedFragment, unknown>;
export const SplitterFragmentDoc = new TypedDocumentString(`
    fragment Splitter on Splitter {
  id
  name
  latestVersion {
    number
    kind
    depth
    language
    chapterMarkers
    unitMarkers
    noisePhrases
    expectedChapterCount
    pagesPerPart
    chunkSize
    useModel
    sectionTypes {
      name
      description
      cues
      identifier
    }
  }
}
    `, {"fragmentName":"Splitter"}) as unknown as TypedDocumentString<SplitterFragment, unknown>;
export const TableFragmentDoc = new TypedDocumentString(`
    fragment Table on Table {
  id
  name
  latestRevision {
    number
    description
    rowPer
    key
    parentColumns
    parent {
      id
      name
    }
    columns {
      id
      name
      type
      description
      labels
      pattern
      required
    }
  }
}
    `, {"fragmentName":"Table"}) as unknown as TypedDocumentString<TableFragment, unknown>;
export const RuleFragmentDoc = new TypedDocumentString(`
    fragment Rule on RoutingRule {
  id
  revision
  name
  description
  enabled
  threshold
  sectionTypes
  cues
  withChildren
  table {
    id
    name
  }
}
    `, {"fragmentName":"Rule"}) as unknown as TypedDocumentString<RuleFragment, unknown>;
export const RowFragmentDoc = new TypedDocumentString(`
    fragment Row on Row {
  id
  revision
  state
  needsReview
  values
  sources {
    column
    flags
    corrected
  }
}
    `, {"fragmentName":"Row"}) as unknown as TypedDocumentString<RowFragment, unknown>;
export const SessionDocument = new TypedDocumentString(`
    query Session {
  viewer {
    keyName
    role
    isOperator
  }
  project {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<SessionQuery, SessionQueryVariables>;
export const ProjectNewsDocument = new TypedDocumentString(`
    subscription ProjectNews {
  projectProgress {
    id
  }
}
    `) as unknown as TypedDocumentString<ProjectNewsSubscription, ProjectNewsSubscriptionVariables>;
export const RunNewsDocument = new TypedDocumentString(`
    subscription RunNews($runId: ID!) {
  ingestionProgress(runId: $runId) {
    run {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<RunNewsSubscription, RunNewsSubscriptionVariables>;
export const ChaptersDocument = new TypedDocumentString(`
    query Chapters($runId: ID!, $after: String) {
  splitRun(id: $runId) {
    revision
    chapters(first: 1000, after: $after) {
      nodes {
        ...Chapter
      }
      pageInfo {
        ...More
      }
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Reading on PageProgress {
  stage
  done
  total
}
fragment Placement on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  printedPageStart
  printedPageEnd
  method
  confidence
  needsReview
  reasons
  subheadings {
    title
    depth
    page
    block
  }
}
fragment Chapter on Chapter {
  id
  revision
  ...Placement
  unitTitle
  reviewState
  ingestionStatus
  unreadPages
  error {
    message
  }
  progress {
    ...Reading
  }
}`) as unknown as TypedDocumentString<ChaptersQuery, ChaptersQueryVariables>;
export const ChapterContentDocument = new TypedDocumentString(`
    query ChapterContent($id: ID!) {
  chapter(id: $id) {
    markdown
    pdfUrl
    assets {
      name
      url
      caption
      page
    }
  }
}
    `) as unknown as TypedDocumentString<ChapterContentQuery, ChapterContentQueryVariables>;
export const PreviewSplitDocument = new TypedDocumentString(`
    mutation PreviewSplit($input: PreviewSplitInput!) {
  previewSplit(input: $input) {
    language
    failedEntries
    chapters {
      ...Placement
      unitTitle
    }
  }
}
    fragment Placement on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  printedPageStart
  printedPageEnd
  method
  confidence
  needsReview
  reasons
  subheadings {
    title
    depth
    page
    block
  }
}`) as unknown as TypedDocumentString<PreviewSplitMutation, PreviewSplitMutationVariables>;
export const CommitPreviewDocument = new TypedDocumentString(`
    mutation CommitPreview($input: CommitPreviewInput!) {
  commitPreview(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CommitPreviewMutation, CommitPreviewMutationVariables>;
export const ApproveChaptersDocument = new TypedDocumentString(`
    mutation ApproveChapters($chapters: [ChapterRevisionInput!]!) {
  approveChapters(chapters: $chapters) {
    removedChapterIds
  }
}
    `) as unknown as TypedDocumentString<ApproveChaptersMutation, ApproveChaptersMutationVariables>;
export const RejectChaptersDocument = new TypedDocumentString(`
    mutation RejectChapters($chapters: [ChapterRevisionInput!]!) {
  rejectChapters(chapters: $chapters) {
    removedChapterIds
  }
}
    `) as unknown as TypedDocumentString<RejectChaptersMutation, RejectChaptersMutationVariables>;
export const RenameChapterDocument = new TypedDocumentString(`
    mutation RenameChapter($chapter: ChapterRevisionInput!, $title: String!, $number: String) {
  renameChapter(chapter: $chapter, title: $title, number: $number) {
    chapters {
      id
      revision
    }
  }
}
    `) as unknown as TypedDocumentString<RenameChapterMutation, RenameChapterMutationVariables>;
export const RetypeChapterDocument = new TypedDocumentString(`
    mutation RetypeChapter($chapter: ChapterRevisionInput!, $type: ChapterType!) {
  retypeChapter(chapter: $chapter, type: $type) {
    removedChapterIds
  }
}
    `) as unknown as TypedDocumentString<RetypeChapterMutation, RetypeChapterMutationVariables>;
export const MoveBoundaryDocument = new TypedDocumentString(`
    mutation MoveBoundary($chapter: ChapterRevisionInput!, $start: AnchorInput!) {
  moveBoundary(chapter: $chapter, start: $start) {
    removedChapterIds
  }
}
    `) as unknown as TypedDocumentString<MoveBoundaryMutation, MoveBoundaryMutationVariables>;
export const MergeChaptersDocument = new TypedDocumentString(`
    mutation MergeChapters($chapters: [ChapterRevisionInput!]!) {
  mergeChapters(chapters: $chapters) {
    removedChapterIds
  }
}
    `) as unknown as TypedDocumentString<MergeChaptersMutation, MergeChaptersMutationVariables>;
export const SplitChapterDocument = new TypedDocumentString(`
    mutation SplitChapter($chapter: ChapterRevisionInput!, $start: AnchorInput!, $title: String!, $number: String, $type: ChapterType) {
  splitChapter(
    chapter: $chapter
    start: $start
    title: $title
    number: $number
    type: $type
  ) {
    removedChapterIds
  }
}
    `) as unknown as TypedDocumentString<SplitChapterMutation, SplitChapterMutationVariables>;
export const ShiftChaptersDocument = new TypedDocumentString(`
    mutation ShiftChapters($runId: ID!, $revision: Int!, $pages: Int!, $from: ID) {
  shiftChapters(
    runId: $runId
    revision: $revision
    pages: $pages
    fromChapterId: $from
  ) {
    removedChapterIds
  }
}
    `) as unknown as TypedDocumentString<ShiftChaptersMutation, ShiftChaptersMutationVariables>;
export const RetryChapterDocument = new TypedDocumentString(`
    mutation RetryChapter($id: ID!) {
  retryChapter(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RetryChapterMutation, RetryChapterMutationVariables>;
export const LibraryDocument = new TypedDocumentString(`
    query Library($filter: ReferenceFilter, $after: String) {
  references(filter: $filter, first: 100, after: $after) {
    totalCount
    nodes {
      id
      title
      language
      pageCount
      createdAt
      latestRun {
        totalChapters
        ...RunStatus
      }
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Reading on PageProgress {
  stage
  done
  total
}
fragment RunStatus on SplitRun {
  id
  state
  stateReason
  revision
  error {
    message
  }
  progress {
    ...Reading
  }
  counts {
    total
    held
    heldRows
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  kind
}`) as unknown as TypedDocumentString<LibraryQuery, LibraryQueryVariables>;
export const ReferenceDocument = new TypedDocumentString(`
    query Reference($id: ID!) {
  reference(id: $id) {
    ...Reference
  }
}
    fragment Reading on PageProgress {
  stage
  done
  total
}
fragment RunStatus on SplitRun {
  id
  state
  stateReason
  revision
  error {
    message
  }
  progress {
    ...Reading
  }
  counts {
    total
    held
    heldRows
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  kind
}
fragment Reference on Reference {
  id
  title
  language
  metadata
  pageCount
  fileUrl
  currentRun {
    id
  }
  latestRun {
    totalChapters
    failedEntries
    reviewPolicy
    splitterVersion {
      id
      splitter {
        id
      }
    }
    ...RunStatus
  }
}`) as unknown as TypedDocumentString<ReferenceQuery, ReferenceQueryVariables>;
export const UpdateReferenceDocument = new TypedDocumentString(`
    mutation UpdateReference($input: UpdateReferenceInput!) {
  updateReference(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateReferenceMutation, UpdateReferenceMutationVariables>;
export const DeleteReferenceDocument = new TypedDocumentString(`
    mutation DeleteReference($id: ID!) {
  deleteReference(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteReferenceMutation, DeleteReferenceMutationVariables>;
export const SplitReferenceDocument = new TypedDocumentString(`
    mutation SplitReference($input: SplitReferenceInput!) {
  splitReference(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<SplitReferenceMutation, SplitReferenceMutationVariables>;
export const RetryRunDocument = new TypedDocumentString(`
    mutation RetryRun($id: ID!) {
  retryRun(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RetryRunMutation, RetryRunMutationVariables>;
export const CancelRunDocument = new TypedDocumentString(`
    mutation CancelRun($id: ID!) {
  cancelRun(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<CancelRunMutation, CancelRunMutationVariables>;
export const HistoryDocument = new TypedDocumentString(`
    query History($id: ID!, $after: String) {
  reference(id: $id) {
    history(after: $after) {
      nodes {
        id
        action
        keyName
        createdAt
        changes {
          before
          after
          chapter {
            title
          }
          section {
            label
          }
        }
      }
      pageInfo {
        ...More
      }
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<HistoryQuery, HistoryQueryVariables>;
export const SectionsDocument = new TypedDocumentString(`
    query Sections($runId: ID!, $after: String) {
  splitRun(id: $runId) {
    skippedPages
    sections(first: 1000, after: $after) {
      nodes {
        ...Section
      }
      pageInfo {
        ...More
      }
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment SectionCut on SectionCut {
  label
  identifier
  confidence
  needsReview
  reasons
  pages {
    start
    end
    yStart
    yEnd
  }
}
fragment Section on Section {
  id
  revision
  ...SectionCut
  reviewState
  status
  unreadPages
  pdfUrl
  error {
    message
  }
  routing {
    outcome
    reason
    withChildren
    table {
      id
      name
    }
    scores {
      rule
      score
    }
  }
}`) as unknown as TypedDocumentString<SectionsQuery, SectionsQueryVariables>;
export const SectionRowsDocument = new TypedDocumentString(`
    query SectionRows($id: ID!, $after: String) {
  section(id: $id) {
    rows(first: 200, after: $after) {
      nodes {
        ...Row
        table {
          id
          name
        }
        schemaRevision {
          columns {
            name
            type
          }
        }
      }
      pageInfo {
        ...More
      }
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Row on Row {
  id
  revision
  state
  needsReview
  values
  sources {
    column
    flags
    corrected
  }
}`) as unknown as TypedDocumentString<SectionRowsQuery, SectionRowsQueryVariables>;
export const PreviewPacketDocument = new TypedDocumentString(`
    mutation PreviewPacket($input: PreviewPacketInput!) {
  previewPacket(input: $input) {
    language
    pageCount
    skippedPages
    unreadPages
    sections {
      ...SectionCut
    }
  }
}
    fragment SectionCut on SectionCut {
  label
  identifier
  confidence
  needsReview
  reasons
  pages {
    start
    end
    yStart
    yEnd
  }
}`) as unknown as TypedDocumentString<PreviewPacketMutation, PreviewPacketMutationVariables>;
export const SplitPacketDocument = new TypedDocumentString(`
    mutation SplitPacket($input: SplitPacketInput!) {
  splitPacket(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<SplitPacketMutation, SplitPacketMutationVariables>;
export const ExtractReferenceDocument = new TypedDocumentString(`
    mutation ExtractReference($input: ExtractReferenceInput!) {
  extractReference(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<ExtractReferenceMutation, ExtractReferenceMutationVariables>;
export const ApproveSectionDocument = new TypedDocumentString(`
    mutation ApproveSection($section: SectionRevisionInput!) {
  approveSections(sections: [$section]) {
    id
  }
}
    `) as unknown as TypedDocumentString<ApproveSectionMutation, ApproveSectionMutationVariables>;
export const RejectSectionDocument = new TypedDocumentString(`
    mutation RejectSection($section: SectionRevisionInput!) {
  rejectSections(sections: [$section]) {
    id
  }
}
    `) as unknown as TypedDocumentString<RejectSectionMutation, RejectSectionMutationVariables>;
export const CorrectSectionDocument = new TypedDocumentString(`
    mutation CorrectSection($section: SectionRevisionInput!, $label: String, $pages: [PageSpanInput!]) {
  correctSection(section: $section, label: $label, pages: $pages) {
    id
  }
}
    `) as unknown as TypedDocumentString<CorrectSectionMutation, CorrectSectionMutationVariables>;
export const MergeSectionsDocument = new TypedDocumentString(`
    mutation MergeSections($sections: [SectionRevisionInput!]!) {
  mergeSections(sections: $sections) {
    id
  }
}
    `) as unknown as TypedDocumentString<MergeSectionsMutation, MergeSectionsMutationVariables>;
export const SplitSectionDocument = new TypedDocumentString(`
    mutation SplitSection($section: SectionRevisionInput!, $page: Int!) {
  splitSection(section: $section, start: {page: $page}) {
    id
  }
}
    `) as unknown as TypedDocumentString<SplitSectionMutation, SplitSectionMutationVariables>;
export const RouteSectionDocument = new TypedDocumentString(`
    mutation RouteSection($section: SectionRevisionInput!, $route: RouteInput!) {
  routeSection(section: $section, route: $route) {
    id
  }
}
    `) as unknown as TypedDocumentString<RouteSectionMutation, RouteSectionMutationVariables>;
export const RetrySectionDocument = new TypedDocumentString(`
    mutation RetrySection($id: ID!) {
  retrySection(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RetrySectionMutation, RetrySectionMutationVariables>;
export const ReviewCountDocument = new TypedDocumentString(`
    query ReviewCount {
  cuts: reviewQueue(first: 1) {
    totalCount
  }
  sections: sectionReviewQueue(first: 1) {
    totalCount
  }
  rows: rowReviewQueue(first: 1) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<ReviewCountQuery, ReviewCountQueryVariables>;
export const SectionQueueDocument = new TypedDocumentString(`
    query SectionQueue($after: String) {
  sectionReviewQueue(first: 30, after: $after) {
    totalCount
    nodes {
      ...Section
      run {
        id
      }
      reference {
        id
        title
        fileUrl
        pageCount
      }
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment SectionCut on SectionCut {
  label
  identifier
  confidence
  needsReview
  reasons
  pages {
    start
    end
    yStart
    yEnd
  }
}
fragment Section on Section {
  id
  revision
  ...SectionCut
  reviewState
  status
  unreadPages
  pdfUrl
  error {
    message
  }
  routing {
    outcome
    reason
    withChildren
    table {
      id
      name
    }
    scores {
      rule
      score
    }
  }
}`) as unknown as TypedDocumentString<SectionQueueQuery, SectionQueueQueryVariables>;
export const RowQueueDocument = new TypedDocumentString(`
    query RowQueue($after: String) {
  rowReviewQueue(first: 30, after: $after) {
    totalCount
    nodes {
      ...Row
      table {
        id
        name
      }
      schemaRevision {
        columns {
          name
          type
        }
      }
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Row on Row {
  id
  revision
  state
  needsReview
  values
  sources {
    column
    flags
    corrected
  }
}`) as unknown as TypedDocumentString<RowQueueQuery, RowQueueQueryVariables>;
export const ReviewQueueDocument = new TypedDocumentString(`
    query ReviewQueue($after: String) {
  reviewQueue(first: 30, after: $after) {
    totalCount
    nodes {
      ...Chapter
      position
      run {
        id
        revision
      }
      reference {
        id
        title
        language
        fileUrl
        pageCount
      }
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Reading on PageProgress {
  stage
  done
  total
}
fragment Placement on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  printedPageStart
  printedPageEnd
  method
  confidence
  needsReview
  reasons
  subheadings {
    title
    depth
    page
    block
  }
}
fragment Chapter on Chapter {
  id
  revision
  ...Placement
  unitTitle
  reviewState
  ingestionStatus
  unreadPages
  error {
    message
  }
  progress {
    ...Reading
  }
}`) as unknown as TypedDocumentString<ReviewQueueQuery, ReviewQueueQueryVariables>;
export const SearchDocument = new TypedDocumentString(`
    query Search($query: String!, $filter: SearchFilter, $after: String) {
  search(query: $query, filter: $filter, first: 20, after: $after) {
    nodes {
      chunkId
      chapterPath
      headings
      pageStart
      printedPageStart
      snippet(length: 300) {
        text
        matched
      }
      chapter {
        id
      }
      reference {
        id
        title
        language
      }
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<SearchQuery, SearchQueryVariables>;
export const ProjectsDocument = new TypedDocumentString(`
    query Projects {
  projects {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<ProjectsQuery, ProjectsQueryVariables>;
export const KeysDocument = new TypedDocumentString(`
    query Keys($project: String!) {
  project(name: $project) {
    apiKeys {
      id
      name
      role
      hint
      isOperator
      createdAt
      revokedAt
    }
  }
}
    `) as unknown as TypedDocumentString<KeysQuery, KeysQueryVariables>;
export const LimitsDocument = new TypedDocumentString(`
    query Limits($project: String!) {
  project(name: $project) {
    limits {
      concurrentJobs
      requestsPerMinute
      retryBudget
      segmentsPerRun
    }
  }
}
    `) as unknown as TypedDocumentString<LimitsQuery, LimitsQueryVariables>;
export const UsageDocument = new TypedDocumentString(`
    query Usage($project: String!, $since: DateTime) {
  project(name: $project) {
    usage(since: $since) {
      ...Used
    }
  }
}
    fragment Used on Usage {
  pagesRead
  pagesOcred
  pagesIngested
  pagesExtracted
  pagesRetried
  modelTokens
}`) as unknown as TypedDocumentString<UsageQuery, UsageQueryVariables>;
export const CreateProjectDocument = new TypedDocumentString(`
    mutation CreateProject($name: String!) {
  createProject(input: {name: $name}) {
    key
    project {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<CreateProjectMutation, CreateProjectMutationVariables>;
export const CreateApiKeyDocument = new TypedDocumentString(`
    mutation CreateApiKey($input: CreateApiKeyInput!) {
  createApiKey(input: $input) {
    key
  }
}
    `) as unknown as TypedDocumentString<CreateApiKeyMutation, CreateApiKeyMutationVariables>;
export const RevokeApiKeyDocument = new TypedDocumentString(`
    mutation RevokeApiKey($id: ID!) {
  revokeApiKey(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RevokeApiKeyMutation, RevokeApiKeyMutationVariables>;
export const SetLimitsDocument = new TypedDocumentString(`
    mutation SetLimits($input: SetProjectLimitsInput!) {
  setProjectLimits(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<SetLimitsMutation, SetLimitsMutationVariables>;
export const SplittersDocument = new TypedDocumentString(`
    query Splitters($after: String) {
  splitters(first: 200, after: $after) {
    nodes {
      ...Splitter
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Splitter on Splitter {
  id
  name
  latestVersion {
    number
    kind
    depth
    language
    chapterMarkers
    unitMarkers
    noisePhrases
    expectedChapterCount
    pagesPerPart
    chunkSize
    useModel
    sectionTypes {
      name
      description
      cues
      identifier
    }
  }
}`) as unknown as TypedDocumentString<SplittersQuery, SplittersQueryVariables>;
export const CreateSplitterDocument = new TypedDocumentString(`
    mutation CreateSplitter($input: CreateSplitterInput!) {
  createSplitter(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateSplitterMutation, CreateSplitterMutationVariables>;
export const UpdateSplitterDocument = new TypedDocumentString(`
    mutation UpdateSplitter($input: UpdateSplitterInput!) {
  updateSplitter(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateSplitterMutation, UpdateSplitterMutationVariables>;
export const TablesDocument = new TypedDocumentString(`
    query Tables($after: String) {
  tables(first: 200, after: $after) {
    nodes {
      ...Table
    }
    pageInfo {
      ...More
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Table on Table {
  id
  name
  latestRevision {
    number
    description
    rowPer
    key
    parentColumns
    parent {
      id
      name
    }
    columns {
      id
      name
      type
      description
      labels
      pattern
      required
    }
  }
}`) as unknown as TypedDocumentString<TablesQuery, TablesQueryVariables>;
export const CreateTableDocument = new TypedDocumentString(`
    mutation CreateTable($input: TableInput!) {
  createTable(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateTableMutation, CreateTableMutationVariables>;
export const UpdateTableDocument = new TypedDocumentString(`
    mutation UpdateTable($id: ID!, $revision: Int!, $input: TableInput!) {
  updateTable(id: $id, revision: $revision, input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateTableMutation, UpdateTableMutationVariables>;
export const DeleteTableDocument = new TypedDocumentString(`
    mutation DeleteTable($id: ID!) {
  deleteTable(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteTableMutation, DeleteTableMutationVariables>;
export const RulesDocument = new TypedDocumentString(`
    query Rules {
  routingRules {
    ...Rule
  }
}
    fragment Rule on RoutingRule {
  id
  revision
  name
  description
  enabled
  threshold
  sectionTypes
  cues
  withChildren
  table {
    id
    name
  }
}`) as unknown as TypedDocumentString<RulesQuery, RulesQueryVariables>;
export const CreateRuleDocument = new TypedDocumentString(`
    mutation CreateRule($input: RoutingRuleInput!) {
  createRoutingRule(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateRuleMutation, CreateRuleMutationVariables>;
export const UpdateRuleDocument = new TypedDocumentString(`
    mutation UpdateRule($id: ID!, $revision: Int!, $input: RoutingRuleInput!) {
  updateRoutingRule(id: $id, revision: $revision, input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateRuleMutation, UpdateRuleMutationVariables>;
export const DeleteRuleDocument = new TypedDocumentString(`
    mutation DeleteRule($id: ID!) {
  deleteRoutingRule(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteRuleMutation, DeleteRuleMutationVariables>;
export const TableRowsDocument = new TypedDocumentString(`
    query TableRows($id: ID!, $filter: RowFilter, $after: String) {
  table(id: $id) {
    rows(first: 100, after: $after, filter: $filter) {
      totalCount
      nodes {
        ...Row
      }
      pageInfo {
        ...More
      }
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}
fragment Row on Row {
  id
  revision
  state
  needsReview
  values
  sources {
    column
    flags
    corrected
  }
}`) as unknown as TypedDocumentString<TableRowsQuery, TableRowsQueryVariables>;
export const TraceDocument = new TypedDocumentString(`
    query Trace($id: ID!) {
  row(id: $id) {
    id
    revision
    state
    needsReview
    flags
    values
    sources {
      column
      page
      sectionPage
      text
      corrected
      flags
      box {
        left
        top
        right
        bottom
      }
    }
    pages {
      start
    }
    parent {
      id
      table {
        id
        name
      }
    }
    duplicateOf {
      reference {
        id
      }
      section {
        id
      }
    }
    reference {
      id
      title
      fileUrl
    }
    section {
      id
      label
      identifier
    }
    routing {
      outcome
      rule {
        name
      }
    }
    table {
      id
      latestRevision {
        parentColumns
      }
    }
    schemaRevision {
      number
      parent {
        id
        name
        latestRevision {
          key
          columns {
            name
            type
          }
        }
      }
    }
    run {
      splitterVersion {
        number
        splitter {
          name
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TraceQuery, TraceQueryVariables>;
export const ParentsDocument = new TypedDocumentString(`
    query Parents($id: ID!, $where: [RowCondition!], $after: String) {
  table(id: $id) {
    rows(
      first: 20
      after: $after
      filter: {state: [ACCEPTED, HELD, WAITING], where: $where}
    ) {
      nodes {
        id
        state
        needsReview
        values
        pages {
          start
        }
        reference {
          title
        }
      }
      pageInfo {
        ...More
      }
    }
  }
}
    fragment More on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ParentsQuery, ParentsQueryVariables>;
export const CorrectRowDocument = new TypedDocumentString(`
    mutation CorrectRow($row: RowRevisionInput!, $values: JSON, $parentId: ID) {
  correctRow(row: $row, values: $values, parentId: $parentId) {
    id
  }
}
    `) as unknown as TypedDocumentString<CorrectRowMutation, CorrectRowMutationVariables>;
export const ApproveRowDocument = new TypedDocumentString(`
    mutation ApproveRow($row: RowRevisionInput!) {
  approveRows(rows: [$row]) {
    id
  }
}
    `) as unknown as TypedDocumentString<ApproveRowMutation, ApproveRowMutationVariables>;
export const RejectRowDocument = new TypedDocumentString(`
    mutation RejectRow($row: RowRevisionInput!) {
  rejectRows(rows: [$row]) {
    id
  }
}
    `) as unknown as TypedDocumentString<RejectRowMutation, RejectRowMutationVariables>;