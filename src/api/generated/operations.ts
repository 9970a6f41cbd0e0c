/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What is known of a stored file. */
export type AddReferenceDetailsInput = {
  /** The reference's id. */
  id: string;
  /** BCP 47. It takes the place of a detected language, but not of a given one. */
  language?: string | null | undefined;
  /** The keys that the reference lacks are added. */
  metadata?: Record<string, unknown> | null | undefined;
  /** Only compared, since a reference always has one. */
  title?: string | null | undefined;
};

/** Where a chapter starts: on a page or, in a format without pages, at a block. */
export type AnchorInput = {
  /** Zero-based, among the file's top-level blocks. */
  block?: number | null | undefined;
  /** Physical and one-based. */
  page?: number | null | undefined;
  /** Points from the top of that page, for a start in mid-page. */
  y?: number | null | undefined;
};

/** Narrows a list of chapters. All that is given must hold. */
export type ChapterFilter = {
  /** Whether its ingestion waits for that review. */
  held?: boolean | null | undefined;
  /** With one of these statuses. */
  ingestionStatus?: Array<IngestionStatus> | null | undefined;
  /** Only references in this language. "fr" matches "fr-CA" too. */
  language?: string | null | undefined;
  /** Only references whose metadata contains this object. */
  metadata?: Record<string, unknown> | null | undefined;
  /** Whether it needs review. */
  needsReview?: boolean | null | undefined;
  /** Only these references. */
  referenceIds?: Array<string> | null | undefined;
  /** In one of these review states. */
  reviewState?: Array<ReviewState> | null | undefined;
  /** Of one of these types. */
  type?: Array<ChapterType> | null | undefined;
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

/** What a file can hide from its reader. */
export type HiddenKind =
  /** Cells whose number format shows nothing. */
  | 'CELLS'
  /** Columns, or a chart's series. */
  | 'COLUMNS'
  /** Rows that are hidden, filtered out or folded away. */
  | 'ROWS'
  /** Shapes, text boxes and pictures. */
  | 'SHAPES'
  /** Sheets of a workbook. */
  | 'SHEETS'
  /** Slides that the show skips. */
  | 'SLIDES'
  /** Text, and elements of a web page. */
  | 'TEXT';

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

/** A file to parse. */
export type ParseDocumentInput = {
  /** The encoding of a text file that is not UTF-8, such as "windows-1256". */
  charset?: string | null | undefined;
  /** Its extension, or else its content type, picks the parser. */
  file: Blob;
  /** Also read hidden sheets, rows, columns, slides, shapes and text. */
  includeHidden?: boolean | null | undefined;
  /** Opens a locked PDF or Office file. It is not kept. */
  password?: string | null | undefined;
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

/** What a person said of a row. */
export type RowCorrectionKind =
  /** That it is right as it stood. */
  | 'APPROVAL'
  /** Which row it belongs to. */
  | 'PARENT'
  /** That it is to be left out. */
  | 'REJECTION'
  /** What one of its values is. */
  | 'VALUE';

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

/** A file to store. */
export type UploadReferenceInput = {
  /** A PDF, DOCX, EPUB, HTML or Markdown book. */
  file: Blob;
  /** BCP 47. By default it is detected. */
  language?: string | null | undefined;
  /** Free facts to filter by, such as {"subject": "history"}. */
  metadata?: Record<string, unknown> | null | undefined;
  /** Opens a locked PDF. The file is stored unlocked, and the password is not kept. */
  password?: string | null | undefined;
  /** By default the file's own title, else its name. */
  title?: string | null | undefined;
};

export type PreviewExtractionMutationVariables = Exact<{
  file: Blob;
  columns: Array<ColumnInput> | ColumnInput;
  rowPer?: RowPer | null | undefined;
  useModel?: boolean | null | undefined;
}>;


export type PreviewExtractionMutation = { previewExtraction: { flags: Array<string>, rows: Array<{ values: Record<string, unknown>, needsReview: boolean, flags: Array<string>, sources: Array<{ column: string, text: string | null, page: number | null, box: { left: number, top: number, right: number, bottom: number } | null }> }> } };

export type LibraryRunFragment = { id: string, state: RunState, stateReason: string | null, totalChapters: number, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, inProgress: number, failed: number, needingReview: number } };

export type LibraryContentsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type LibraryContentsQuery = { references: { nodes: Array<{ id: string, sha256: string, latestRun: { id: string, state: RunState, stateReason: string | null, totalChapters: number, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, inProgress: number, failed: number, needingReview: number } } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type LibraryBookQueryVariables = Exact<{
  id: string;
}>;


export type LibraryBookQuery = { reference: { latestRun: { id: string, state: RunState, stateReason: string | null, totalChapters: number, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, inProgress: number, failed: number, needingReview: number } } | null } };

export type AddLibraryBookDetailsMutationVariables = Exact<{
  input: AddReferenceDetailsInput;
}>;


export type AddLibraryBookDetailsMutation = { addReferenceDetails: { added: Array<string>, differences: Array<{ field: string, stored: string, sent: string }> } };

export type SplitLibraryBookMutationVariables = Exact<{
  input: SplitReferenceInput;
}>;


export type SplitLibraryBookMutation = { splitReference: { id: string, state: RunState, stateReason: string | null, totalChapters: number, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, inProgress: number, failed: number, needingReview: number } } };

export type RetryLibraryBookMutationVariables = Exact<{
  runId: string;
}>;


export type RetryLibraryBookMutation = { retryRun: { id: string, state: RunState, stateReason: string | null, totalChapters: number, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, inProgress: number, failed: number, needingReview: number } } };

export type FollowLibraryBookSubscriptionVariables = Exact<{
  runId: string;
}>;


export type FollowLibraryBookSubscription = { ingestionProgress: { run: { id: string, state: RunState, stateReason: string | null, totalChapters: number, error: { message: string } | null, progress: { stage: ReadingStage, done: number, total: number } | null, counts: { total: number, inProgress: number, failed: number, needingReview: number } } } };

export type ChaptersToReviewQueryVariables = Exact<{
  runId: string;
  first: number;
}>;


export type ChaptersToReviewQuery = { splitRun: { chapters: { nodes: Array<{ id: string, title: string, pageStart: number | null, pageEnd: number | null, reasons: Array<string> }> } } };

export type SectionFieldsFragment = { id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null };

export type RowFieldsFragment = { id: string, revision: number, state: RowState, values: Record<string, unknown>, flags: Array<string>, needsReview: boolean, unplacedCorrections: Array<{ id: string, kind: RowCorrectionKind, position: number, column: string | null, value: string | null, text: string | null, keyName: string, createdAt: string, table: { name: string } | null, pages: Array<{ start: number, end: number }> }>, parent: { id: string } | null, duplicateOf: { id: string } | null, schemaRevision: { number: number } };

export type PreviewSectionsMutationVariables = Exact<{
  input: PreviewPacketInput;
}>;


export type PreviewSectionsMutation = { previewPacket: { skippedPages: Array<number>, sections: Array<{ label: string, identifier: string | null, confidence: number, needsReview: boolean, reasons: Array<string>, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }> }> } };

export type CreateTableMutationVariables = Exact<{
  input: TableInput;
}>;


export type CreateTableMutation = { createTable: { id: string, name: string } };

export type UpdateTableMutationVariables = Exact<{
  id: string;
  revision: number;
  input: TableInput;
}>;


export type UpdateTableMutation = { updateTable: { id: string, name: string, revisions: Array<{ id: string, number: number, columns: Array<{ name: string }> }> } };

export type DeleteTableMutationVariables = Exact<{
  id: string;
}>;


export type DeleteTableMutation = { deleteTable: string };

export type CreateRoutingRuleMutationVariables = Exact<{
  input: RoutingRuleInput;
}>;


export type CreateRoutingRuleMutation = { createRoutingRule: { id: string, revision: number } };

export type UpdateRoutingRuleMutationVariables = Exact<{
  id: string;
  revision: number;
  input: RoutingRuleInput;
}>;


export type UpdateRoutingRuleMutation = { updateRoutingRule: { id: string, revision: number } };

export type DeleteRoutingRuleMutationVariables = Exact<{
  id: string;
}>;


export type DeleteRoutingRuleMutation = { deleteRoutingRule: string };

export type SplitPacketMutationVariables = Exact<{
  input: SplitPacketInput;
}>;


export type SplitPacketMutation = { splitPacket: { id: string, state: RunState } };

export type ExtractReferenceMutationVariables = Exact<{
  input: ExtractReferenceInput;
}>;


export type ExtractReferenceMutation = { extractReference: { id: string, state: RunState } };

export type RunSectionsQueryVariables = Exact<{
  runId: string;
}>;


export type RunSectionsQuery = { splitRun: { id: string, state: RunState, stateReason: string | null, counts: { held: number, heldRows: number, waitingRows: number, needingReview: number }, sections: { nodes: Array<{ id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null }> } } };

export type TableRowsQueryVariables = Exact<{
  id: string;
  filter?: RowFilter | null | undefined;
}>;


export type TableRowsQuery = { table: { rows: { totalCount: number, nodes: Array<{ id: string, revision: number, state: RowState, values: Record<string, unknown>, flags: Array<string>, needsReview: boolean, unplacedCorrections: Array<{ id: string, kind: RowCorrectionKind, position: number, column: string | null, value: string | null, text: string | null, keyName: string, createdAt: string, table: { name: string } | null, pages: Array<{ start: number, end: number }> }>, parent: { id: string } | null, duplicateOf: { id: string } | null, schemaRevision: { number: number } }> } } };

export type RowProvenanceQueryVariables = Exact<{
  id: string;
}>;


export type RowProvenanceQuery = { row: { values: Record<string, unknown>, pages: Array<{ start: number, end: number }>, sources: Array<{ column: string, text: string | null, page: number | null, sectionPage: number | null, flags: Array<string>, corrected: boolean, box: { left: number, top: number, right: number, bottom: number } | null }>, section: { id: string, label: string, pdfUrl: string | null }, routing: { outcome: RoutingOutcome, rule: { name: string, threshold: number } | null, rules: Array<{ name: string }> }, run: { splitterVersion: { kind: SplitterKind, sectionTypes: Array<{ name: string }> } }, schemaRevision: { number: number }, children: { nodes: Array<{ values: Record<string, unknown> }> } } };

export type SectionReviewQueueQueryVariables = Exact<{ [key: string]: never; }>;


export type SectionReviewQueueQuery = { sectionReviewQueue: { nodes: Array<{ id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null }> } };

export type RowReviewQueueQueryVariables = Exact<{ [key: string]: never; }>;


export type RowReviewQueueQuery = { rowReviewQueue: { nodes: Array<{ id: string, revision: number, state: RowState, values: Record<string, unknown>, flags: Array<string>, needsReview: boolean, unplacedCorrections: Array<{ id: string, kind: RowCorrectionKind, position: number, column: string | null, value: string | null, text: string | null, keyName: string, createdAt: string, table: { name: string } | null, pages: Array<{ start: number, end: number }> }>, parent: { id: string } | null, duplicateOf: { id: string } | null, schemaRevision: { number: number } }> } };

export type ApproveSectionsMutationVariables = Exact<{
  sections: Array<SectionRevisionInput> | SectionRevisionInput;
}>;


export type ApproveSectionsMutation = { approveSections: Array<{ id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null }> };

export type RejectSectionsMutationVariables = Exact<{
  sections: Array<SectionRevisionInput> | SectionRevisionInput;
}>;


export type RejectSectionsMutation = { rejectSections: Array<{ id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null }> };

export type CorrectSectionMutationVariables = Exact<{
  section: SectionRevisionInput;
  label?: string | null | undefined;
  pages?: Array<PageSpanInput> | PageSpanInput | null | undefined;
}>;


export type CorrectSectionMutation = { correctSection: Array<{ id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null }> };

export type MergeSectionsMutationVariables = Exact<{
  sections: Array<SectionRevisionInput> | SectionRevisionInput;
}>;


export type MergeSectionsMutation = { mergeSections: Array<{ id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null }> };

export type SplitSectionMutationVariables = Exact<{
  section: SectionRevisionInput;
  start: AnchorInput;
  label?: string | null | undefined;
}>;


export type SplitSectionMutation = { splitSection: Array<{ id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null }> };

export type RouteSectionMutationVariables = Exact<{
  section: SectionRevisionInput;
  route: RouteInput;
}>;


export type RouteSectionMutation = { routeSection: { id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null } };

export type RetrySectionMutationVariables = Exact<{
  id: string;
}>;


export type RetrySectionMutation = { retrySection: { id: string, revision: number, label: string, identifier: string | null, confidence: number, reasons: Array<string>, reviewState: ReviewState, needsReview: boolean, held: boolean, removed: boolean, status: IngestionStatus, attempts: number, pdfUrl: string | null, pages: Array<{ start: number, end: number, yStart: number | null, yEnd: number | null }>, error: { code: string, message: string } | null, routing: { outcome: RoutingOutcome, reason: string, scores: Array<{ rule: string, score: number | null }>, rule: { name: string, threshold: number } | null, table: { name: string } | null } | null } };

export type ApproveRowsMutationVariables = Exact<{
  rows: Array<RowRevisionInput> | RowRevisionInput;
}>;


export type ApproveRowsMutation = { approveRows: Array<{ id: string, revision: number, state: RowState, values: Record<string, unknown>, flags: Array<string>, needsReview: boolean, unplacedCorrections: Array<{ id: string, kind: RowCorrectionKind, position: number, column: string | null, value: string | null, text: string | null, keyName: string, createdAt: string, table: { name: string } | null, pages: Array<{ start: number, end: number }> }>, parent: { id: string } | null, duplicateOf: { id: string } | null, schemaRevision: { number: number } }> };

export type RejectRowsMutationVariables = Exact<{
  rows: Array<RowRevisionInput> | RowRevisionInput;
}>;


export type RejectRowsMutation = { rejectRows: Array<{ id: string, revision: number, state: RowState, values: Record<string, unknown>, flags: Array<string>, needsReview: boolean, unplacedCorrections: Array<{ id: string, kind: RowCorrectionKind, position: number, column: string | null, value: string | null, text: string | null, keyName: string, createdAt: string, table: { name: string } | null, pages: Array<{ start: number, end: number }> }>, parent: { id: string } | null, duplicateOf: { id: string } | null, schemaRevision: { number: number } }> };

export type CorrectRowMutationVariables = Exact<{
  row: RowRevisionInput;
  values?: Record<string, unknown> | null | undefined;
  parentId?: string | null | undefined;
}>;


export type CorrectRowMutation = { correctRow: { id: string, revision: number, state: RowState, values: Record<string, unknown>, flags: Array<string>, needsReview: boolean, unplacedCorrections: Array<{ id: string, kind: RowCorrectionKind, position: number, column: string | null, value: string | null, text: string | null, keyName: string, createdAt: string, table: { name: string } | null, pages: Array<{ start: number, end: number }> }>, parent: { id: string } | null, duplicateOf: { id: string } | null, schemaRevision: { number: number } } };

export type CorrectionFieldsFragment = { id: string, kind: RowCorrectionKind, position: number, column: string | null, value: string | null, text: string | null, keyName: string, createdAt: string, table: { name: string } | null, pages: Array<{ start: number, end: number }> };

export type ReferenceCorrectionsQueryVariables = Exact<{
  id: string;
}>;


export type ReferenceCorrectionsQuery = { reference: { corrections: { nodes: Array<{ id: string, kind: RowCorrectionKind, position: number, column: string | null, value: string | null, text: string | null, keyName: string, createdAt: string, table: { name: string } | null, pages: Array<{ start: number, end: number }> }> } } };

export type ParsersQueryVariables = Exact<{ [key: string]: never; }>;


export type ParsersQuery = { parsers: Array<{ id: string, extensions: Array<string> }> };

export type ParseDocumentMutationVariables = Exact<{
  input: ParseDocumentInput;
}>;


export type ParseDocumentMutation = { parseDocument: { title: string | null, language: string | null, contentType: string, createdAt: string | null, unreadPages: Array<number>, hiddenLeftOut: Array<HiddenKind>, markdown: string, blocks: Array<Record<string, unknown>> } };

export type ProjectFactsFragment = { name: string, limits: { concurrentJobs: number | null, retryBudget: number, segmentsPerRun: number, requestsPerMinute: number }, usage: { pagesRead: number, pagesOcred: number, pagesIngested: number, pagesExtracted: number, pagesRetried: number, modelTokens: number } };

export type ProjectsQueryVariables = Exact<{ [key: string]: never; }>;


export type ProjectsQuery = { projects: Array<{ name: string, limits: { concurrentJobs: number | null, retryBudget: number, segmentsPerRun: number, requestsPerMinute: number }, usage: { pagesRead: number, pagesOcred: number, pagesIngested: number, pagesExtracted: number, pagesRetried: number, modelTokens: number } }> };

export type ProjectIdQueryVariables = Exact<{
  name?: string | null | undefined;
}>;


export type ProjectIdQuery = { project: { id: string } };

export type CreateProjectMutationVariables = Exact<{
  name: string;
}>;


export type CreateProjectMutation = { createProject: { key: string, project: { id: string, name: string } } };

export type SetProjectLimitsMutationVariables = Exact<{
  input: SetProjectLimitsInput;
}>;


export type SetProjectLimitsMutation = { setProjectLimits: { name: string, limits: { concurrentJobs: number | null, retryBudget: number, segmentsPerRun: number, requestsPerMinute: number }, usage: { pagesRead: number, pagesOcred: number, pagesIngested: number, pagesExtracted: number, pagesRetried: number, modelTokens: number } } };

export type ApiKeysQueryVariables = Exact<{
  project?: string | null | undefined;
}>;


export type ApiKeysQuery = { project: { apiKeys: Array<{ id: string, name: string, role: Role, hint: string, createdAt: string, revokedAt: string | null }> } };

export type CreateApiKeyMutationVariables = Exact<{
  input: CreateApiKeyInput;
}>;


export type CreateApiKeyMutation = { createApiKey: { key: string, apiKey: { id: string } } };

export type RevokeApiKeyMutationVariables = Exact<{
  id: string;
}>;


export type RevokeApiKeyMutation = { revokeApiKey: { name: string, revokedAt: string | null } };

export type EventsQueryVariables = Exact<{
  after?: string | null | undefined;
  first?: number | null | undefined;
}>;


export type EventsQuery = { events: { endCursor: string | null, hasNextPage: boolean, nodes: Array<{ id: string, type: string, timestamp: string, data: Record<string, unknown> }> } };

export type ReferenceSummaryFragment = { id: string, title: string, language: string | null, metadata: Record<string, unknown>, pageCount: number | null, splitStatus: SplitStatus | null, totalChapters: number, currentRun: { id: string } | null, latestRun: { id: string, state: RunState } | null };

export type UploadReferenceMutationVariables = Exact<{
  input: UploadReferenceInput;
}>;


export type UploadReferenceMutation = { uploadReference: { duplicate: boolean, fileUrl: string, id: string, title: string, language: string | null, metadata: Record<string, unknown>, pageCount: number | null, splitStatus: SplitStatus | null, totalChapters: number, currentRun: { id: string } | null, latestRun: { id: string, state: RunState } | null } };

export type UpdateReferenceMutationVariables = Exact<{
  input: UpdateReferenceInput;
}>;


export type UpdateReferenceMutation = { updateReference: { id: string, title: string, language: string | null, metadata: Record<string, unknown>, pageCount: number | null, splitStatus: SplitStatus | null, totalChapters: number, currentRun: { id: string } | null, latestRun: { id: string, state: RunState } | null } };

export type DeleteReferenceMutationVariables = Exact<{
  id: string;
}>;


export type DeleteReferenceMutation = { deleteReference: string };

export type ReferencesQueryVariables = Exact<{
  filter?: ReferenceFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ReferencesQuery = { references: { totalCount: number, nodes: Array<{ id: string, title: string, language: string | null, metadata: Record<string, unknown>, pageCount: number | null, splitStatus: SplitStatus | null, totalChapters: number, currentRun: { id: string } | null, latestRun: { id: string, state: RunState } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type TreeEntryFragment = { type: ChapterType | null, title: string, pageStart: number | null, pageEnd: number | null };

export type ChapterTreeQueryVariables = Exact<{
  referenceId: string;
}>;


export type ChapterTreeQuery = { reference: { id: string, title: string, language: string | null, metadata: Record<string, unknown>, pageCount: number | null, splitStatus: SplitStatus | null, totalChapters: number, chapterTree: Array<{ type: ChapterType | null, title: string, pageStart: number | null, pageEnd: number | null, children: Array<{ type: ChapterType | null, title: string, pageStart: number | null, pageEnd: number | null, children: Array<{ type: ChapterType | null, title: string, pageStart: number | null, pageEnd: number | null }> }> }>, currentRun: { id: string } | null, latestRun: { id: string, state: RunState } | null } };

export type SearchQueryVariables = Exact<{
  query: string;
  filter?: SearchFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type SearchQuery = { search: { nodes: Array<{ chunkId: string, text: string, score: number, chapterPath: Array<string>, pageStart: number | null, highlights: Array<{ start: number, end: number }>, snippet: Array<{ text: string, matched: boolean }>, chapter: { id: string, title: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ReviewQueueQueryVariables = Exact<{
  filter?: ChapterFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ReviewQueueQuery = { reviewQueue: { totalCount: number, nodes: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string>, reference: { id: string, title: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type EditedFragment = { removedChapterIds: Array<string>, chapters: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> };

export type ApproveChaptersMutationVariables = Exact<{
  chapters: Array<ChapterRevisionInput> | ChapterRevisionInput;
}>;


export type ApproveChaptersMutation = { approveChapters: { removedChapterIds: Array<string>, chapters: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> } };

export type RejectChaptersMutationVariables = Exact<{
  chapters: Array<ChapterRevisionInput> | ChapterRevisionInput;
}>;


export type RejectChaptersMutation = { rejectChapters: { removedChapterIds: Array<string>, chapters: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> } };

export type RenameChapterMutationVariables = Exact<{
  chapter: ChapterRevisionInput;
  title: string;
  number?: string | null | undefined;
}>;


export type RenameChapterMutation = { renameChapter: { removedChapterIds: Array<string>, chapters: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> } };

export type RetypeChapterMutationVariables = Exact<{
  chapter: ChapterRevisionInput;
  type: ChapterType;
}>;


export type RetypeChapterMutation = { retypeChapter: { removedChapterIds: Array<string>, chapters: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> } };

export type MoveBoundaryMutationVariables = Exact<{
  chapter: ChapterRevisionInput;
  start: AnchorInput;
}>;


export type MoveBoundaryMutation = { moveBoundary: { removedChapterIds: Array<string>, chapters: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> } };

export type MergeChaptersMutationVariables = Exact<{
  chapters: Array<ChapterRevisionInput> | ChapterRevisionInput;
}>;


export type MergeChaptersMutation = { mergeChapters: { removedChapterIds: Array<string>, chapters: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> } };

export type SplitChapterMutationVariables = Exact<{
  chapter: ChapterRevisionInput;
  start: AnchorInput;
  title: string;
}>;


export type SplitChapterMutation = { splitChapter: { removedChapterIds: Array<string>, chapters: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> } };

export type ShiftChaptersMutationVariables = Exact<{
  runId: string;
  revision: number;
  pages: number;
  fromChapterId?: string | null | undefined;
}>;


export type ShiftChaptersMutation = { shiftChapters: { removedChapterIds: Array<string>, chapters: Array<{ id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> } };

export type HistoryQueryVariables = Exact<{
  referenceId: string;
}>;


export type HistoryQuery = { reference: { history: { nodes: Array<{ action: EditAction, keyName: string, createdAt: string, changes: Array<{ before: Record<string, unknown> | null, after: Record<string, unknown> | null, chapter: { id: string } | null }> }> } } };

export type RunSummaryFragment = { id: string, state: RunState, stateReason: string | null, revision: number, counts: { total: number, held: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number }, progress: { stage: ReadingStage, done: number, total: number } | null };

type Cut_Chapter_Fragment = { type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> };

type Cut_PreviewChapter_Fragment = { type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> };

export type CutFragment =
  | Cut_Chapter_Fragment
  | Cut_PreviewChapter_Fragment
;

export type ChapterSummaryFragment = { id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> };

export type PreviewSplitMutationVariables = Exact<{
  input: PreviewSplitInput;
}>;


export type PreviewSplitMutation = { previewSplit: { status: SplitStatus, method: SplitMethod, language: string, pageCount: number | null, totalChapters: number, failedEntries: Array<string>, chapters: Array<{ unitTitle: string | null, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> }> } };

export type SplitReferenceMutationVariables = Exact<{
  input: SplitReferenceInput;
}>;


export type SplitReferenceMutation = { splitReference: { id: string, state: RunState, stateReason: string | null, revision: number, counts: { total: number, held: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number }, progress: { stage: ReadingStage, done: number, total: number } | null } };

export type CommitPreviewMutationVariables = Exact<{
  input: CommitPreviewInput;
}>;


export type CommitPreviewMutation = { commitPreview: { id: string, state: RunState, stateReason: string | null, revision: number, counts: { total: number, held: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number }, progress: { stage: ReadingStage, done: number, total: number } | null } };

export type IngestionProgressSubscriptionVariables = Exact<{
  runId: string;
}>;


export type IngestionProgressSubscription = { ingestionProgress: { run: { id: string, state: RunState, stateReason: string | null, revision: number, counts: { total: number, held: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number }, progress: { stage: ReadingStage, done: number, total: number } | null }, chapter: { id: string, title: string, removed: boolean, ingestionStatus: IngestionStatus } | null } };

export type ProjectProgressSubscriptionVariables = Exact<{
  since?: string | null | undefined;
}>;


export type ProjectProgressSubscription = { projectProgress: { id: string, state: RunState, stateReason: string | null, revision: number, counts: { total: number, held: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number }, progress: { stage: ReadingStage, done: number, total: number } | null } };

export type RunChaptersQueryVariables = Exact<{
  runId: string;
}>;


export type RunChaptersQuery = { splitRun: { id: string, state: RunState, stateReason: string | null, revision: number, chapters: { nodes: Array<{ attempts: number, markdown: string | null, pdfUrl: string | null, id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string>, error: { code: string, message: string } | null, assets: Array<{ name: string, url: string }>, chunks: Array<{ chunkId: string, contentHash: string, text: string, chapterPath: Array<string>, pageStart: number | null, pageEnd: number | null }> }> }, counts: { total: number, held: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number }, progress: { stage: ReadingStage, done: number, total: number } | null } };

export type RetryChapterMutationVariables = Exact<{
  id: string;
}>;


export type RetryChapterMutation = { retryChapter: { id: string, revision: number, unitTitle: string | null, reviewState: ReviewState, ingestionStatus: IngestionStatus, type: ChapterType, title: string, number: string | null, pageStart: number | null, pageEnd: number | null, yStart: number | null, blockStart: number | null, blockEnd: number | null, method: SplitMethod, confidence: number, needsReview: boolean, reasons: Array<string> } };

export type RetryRunMutationVariables = Exact<{
  id: string;
}>;


export type RetryRunMutation = { retryRun: { id: string, state: RunState, stateReason: string | null, revision: number, counts: { total: number, held: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number }, progress: { stage: ReadingStage, done: number, total: number } | null } };

export type CancelRunMutationVariables = Exact<{
  id: string;
}>;


export type CancelRunMutation = { cancelRun: { id: string, state: RunState, stateReason: string | null, revision: number, counts: { total: number, held: number, inProgress: number, succeeded: number, failed: number, skipped: number, needingReview: number }, progress: { stage: ReadingStage, done: number, total: number } | null } };

export type SplitterSummaryFragment = { id: string, name: string, versions: Array<{ id: string, number: number, kind: SplitterKind, pagesPerPart: number | null, chunkSize: number }> };

export type CreateSplitterMutationVariables = Exact<{
  input: CreateSplitterInput;
}>;


export type CreateSplitterMutation = { createSplitter: { id: string, name: string, versions: Array<{ id: string, number: number, kind: SplitterKind, pagesPerPart: number | null, chunkSize: number }> } };

export type UpdateSplitterMutationVariables = Exact<{
  input: UpdateSplitterInput;
}>;


export type UpdateSplitterMutation = { updateSplitter: { id: string, name: string, versions: Array<{ id: string, number: number, kind: SplitterKind, pagesPerPart: number | null, chunkSize: number }> } };

export type LibraryAtAGlanceQueryVariables = Exact<{ [key: string]: never; }>;


export type LibraryAtAGlanceQuery = { references: { totalCount: number, nodes: Array<{ id: string, title: string, language: string | null, pageCount: number | null, latestRun: { state: RunState, counts: { total: number, succeeded: number, needingReview: number } } | null }> } };

export type NewestChaptersQueryVariables = Exact<{ [key: string]: never; }>;


export type NewestChaptersQuery = { references: { nodes: Array<{ title: string, chapterTree: Array<{ title: string, pageStart: number | null, pageEnd: number | null, children: Array<{ title: string, pageStart: number | null, pageEnd: number | null, chapter: { pdfUrl: string | null } | null }> }> }> } };

export type FindPassagesQueryVariables = Exact<{
  words?: string;
}>;


export type FindPassagesQuery = { search: { nodes: Array<{ chapterPath: Array<string>, pageStart: number | null, snippet: Array<{ text: string, matched: boolean }> }> } };

export type DoubtfulCutsQueryVariables = Exact<{ [key: string]: never; }>;


export type DoubtfulCutsQuery = { reviewQueue: { nodes: Array<{ id: string, revision: number, title: string, pageStart: number | null, confidence: number, reasons: Array<string> }> } };

export type TracedRowsQueryVariables = Exact<{ [key: string]: never; }>;


export type TracedRowsQuery = { tables: { nodes: Array<{ name: string, rows: { nodes: Array<{ values: Record<string, unknown>, sources: Array<{ column: string, page: number | null, box: { left: number, top: number, right: number, bottom: number } | null }> }> } }> } };

export type WatchProjectSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchProjectSubscription = { projectProgress: { state: RunState, reference: { title: string }, counts: { total: number, succeeded: number } } };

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
export const LibraryRunFragmentDoc = new TypedDocumentString(`
    fragment LibraryRun on SplitRun {
  id
  state
  stateReason
  totalChapters
  error {
    message
  }
  progress {
    stage
    done
    total
  }
  counts {
    total
    inProgress
    failed
    needingReview
  }
}
    `, {"fragmentName":"LibraryRun"}) as unknown as TypedDocumentString<LibraryRunFragment, unknown>;
export const SectionFieldsFragmentDoc = new TypedDocumentString(`
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}
    `, {"fragmentName":"SectionFields"}) as unknown as TypedDocumentString<SectionFieldsFragment, unknown>;
export const CorrectionFieldsFragmentDoc = new TypedDocumentString(`
    fragment CorrectionFields on RowCorrection {
  id
  kind
  table {
    name
  }
  pages {
    start
    end
  }
  position
  column
  value
  text
  keyName
  createdAt
}
    `, {"fragmentName":"CorrectionFields"}) as unknown as TypedDocumentString<CorrectionFieldsFragment, unknown>;
export const RowFieldsFragmentDoc = new TypedDocumentString(`
    fragment RowFields on Row {
  id
  revision
  state
  values
  flags
  needsReview
  unplacedCorrections {
    ...CorrectionFields
  }
  parent {
    id
  }
  duplicateOf {
    id
  }
  schemaRevision {
    number
  }
}
    fragment CorrectionFields on RowCorrection {
  id
  kind
  table {
    name
  }
  pages {
    start
    end
  }
  position
  column
  value
  text
  keyName
  createdAt
}`, {"fragmentName":"RowFields"}) as unknown as TypedDocumentString<RowFieldsFragment, unknown>;
export const ProjectFactsFragmentDoc = new TypedDocumentString(`
    fragment ProjectFacts on Project {
  name
  limits {
    concurrentJobs
    retryBudget
    segmentsPerRun
    requestsPerMinute
  }
  usage {
    pagesRead
    pagesOcred
    pagesIngested
    pagesExtracted
    pagesRetried
    modelTokens
  }
}
    `, {"fragmentName":"ProjectFacts"}) as unknown as TypedDocumentString<ProjectFactsFragment, unknown>;
export const ReferenceSummaryFragmentDoc = new TypedDocumentString(`
    fragment ReferenceSummary on Reference {
  id
  title
  language
  metadata
  pageCount
  splitStatus
  totalChapters
  currentRun {
    id
  }
  latestRun {
    id
    state
  }
}
    `, {"fragmentName":"ReferenceSummary"}) as unknown as TypedDocumentString<ReferenceSummaryFragment, unknown>;
export const TreeEntryFragmentDoc = new TypedDocumentString(`
    fragment TreeEntry on ChapterTreeNode {
  type
  title
  pageStart
  pageEnd
}
    `, {"fragmentName":"TreeEntry"}) as unknown as TypedDocumentString<TreeEntryFragment, unknown>;
export const CutFragmentDoc = new TypedDocumentString(`
    fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
    `, {"fragmentName":"Cut"}) as unknown as TypedDocumentString<CutFragment, unknown>;
export const ChapterSummaryFragmentDoc = new TypedDocumentString(`
    fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}
    fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}`, {"fragmentName":"ChapterSummary"}) as unknown as TypedDocumentString<ChapterSummaryFragment, unknown>;
export const EditedFragmentDoc = new TypedDocumentString(`
    fragment Edited on EditResult {
  chapters {
    ...ChapterSummary
  }
  removedChapterIds
}
    fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`, {"fragmentName":"Edited"}) as unknown as TypedDocumentString<EditedFragment, unknown>;
export const RunSummaryFragmentDoc = new TypedDocumentString(`
    fragment RunSummary on SplitRun {
  id
  state
  stateReason
  revision
  counts {
    total
    held
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  progress {
    stage
    done
    total
  }
}
    `, {"fragmentName":"RunSummary"}) as unknown as TypedDocumentString<RunSummaryFragment, unknown>;
export const SplitterSummaryFragmentDoc = new TypedDocumentString(`
    fragment SplitterSummary on Splitter {
  id
  name
  versions {
    id
    number
    kind
    pagesPerPart
    chunkSize
  }
}
    `, {"fragmentName":"SplitterSummary"}) as unknown as TypedDocumentString<SplitterSummaryFragment, unknown>;
export const PreviewExtractionDocument = new TypedDocumentString(`
    mutation PreviewExtraction($file: File!, $columns: [ColumnInput!]!, $rowPer: RowPer, $useModel: Boolean) {
  previewExtraction(
    input: {file: $file, columns: $columns, rowPer: $rowPer, useModel: $useModel}
  ) {
    flags
    rows {
      values
      needsReview
      flags
      sources {
        column
        text
        page
        box {
          left
          top
          right
          bottom
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PreviewExtractionMutation, PreviewExtractionMutationVariables>;
export const LibraryContentsDocument = new TypedDocumentString(`
    query LibraryContents($after: String) {
  references(first: 200, after: $after) {
    nodes {
      id
      sha256
      latestRun {
        ...LibraryRun
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment LibraryRun on SplitRun {
  id
  state
  stateReason
  totalChapters
  error {
    message
  }
  progress {
    stage
    done
    total
  }
  counts {
    total
    inProgress
    failed
    needingReview
  }
}`) as unknown as TypedDocumentString<LibraryContentsQuery, LibraryContentsQueryVariables>;
export const LibraryBookDocument = new TypedDocumentString(`
    query LibraryBook($id: ID!) {
  reference(id: $id) {
    latestRun {
      ...LibraryRun
    }
  }
}
    fragment LibraryRun on SplitRun {
  id
  state
  stateReason
  totalChapters
  error {
    message
  }
  progress {
    stage
    done
    total
  }
  counts {
    total
    inProgress
    failed
    needingReview
  }
}`) as unknown as TypedDocumentString<LibraryBookQuery, LibraryBookQueryVariables>;
export const AddLibraryBookDetailsDocument = new TypedDocumentString(`
    mutation AddLibraryBookDetails($input: AddReferenceDetailsInput!) {
  addReferenceDetails(input: $input) {
    added
    differences {
      field
      stored
      sent
    }
  }
}
    `) as unknown as TypedDocumentString<AddLibraryBookDetailsMutation, AddLibraryBookDetailsMutationVariables>;
export const SplitLibraryBookDocument = new TypedDocumentString(`
    mutation SplitLibraryBook($input: SplitReferenceInput!) {
  splitReference(input: $input) {
    ...LibraryRun
  }
}
    fragment LibraryRun on SplitRun {
  id
  state
  stateReason
  totalChapters
  error {
    message
  }
  progress {
    stage
    done
    total
  }
  counts {
    total
    inProgress
    failed
    needingReview
  }
}`) as unknown as TypedDocumentString<SplitLibraryBookMutation, SplitLibraryBookMutationVariables>;
export const RetryLibraryBookDocument = new TypedDocumentString(`
    mutation RetryLibraryBook($runId: ID!) {
  retryRun(id: $runId) {
    ...LibraryRun
  }
}
    fragment LibraryRun on SplitRun {
  id
  state
  stateReason
  totalChapters
  error {
    message
  }
  progress {
    stage
    done
    total
  }
  counts {
    total
    inProgress
    failed
    needingReview
  }
}`) as unknown as TypedDocumentString<RetryLibraryBookMutation, RetryLibraryBookMutationVariables>;
export const FollowLibraryBookDocument = new TypedDocumentString(`
    subscription FollowLibraryBook($runId: ID!) {
  ingestionProgress(runId: $runId) {
    run {
      ...LibraryRun
    }
  }
}
    fragment LibraryRun on SplitRun {
  id
  state
  stateReason
  totalChapters
  error {
    message
  }
  progress {
    stage
    done
    total
  }
  counts {
    total
    inProgress
    failed
    needingReview
  }
}`) as unknown as TypedDocumentString<FollowLibraryBookSubscription, FollowLibraryBookSubscriptionVariables>;
export const ChaptersToReviewDocument = new TypedDocumentString(`
    query ChaptersToReview($runId: ID!, $first: Int!) {
  splitRun(id: $runId) {
    chapters(first: $first, filter: {needsReview: true}) {
      nodes {
        id
        title
        pageStart
        pageEnd
        reasons
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ChaptersToReviewQuery, ChaptersToReviewQueryVariables>;
export const PreviewSectionsDocument = new TypedDocumentString(`
    mutation PreviewSections($input: PreviewPacketInput!) {
  previewPacket(input: $input) {
    skippedPages
    sections {
      label
      identifier
      pages {
        start
        end
        yStart
        yEnd
      }
      confidence
      needsReview
      reasons
    }
  }
}
    `) as unknown as TypedDocumentString<PreviewSectionsMutation, PreviewSectionsMutationVariables>;
export const CreateTableDocument = new TypedDocumentString(`
    mutation CreateTable($input: TableInput!) {
  createTable(input: $input) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<CreateTableMutation, CreateTableMutationVariables>;
export const UpdateTableDocument = new TypedDocumentString(`
    mutation UpdateTable($id: ID!, $revision: Int!, $input: TableInput!) {
  updateTable(id: $id, revision: $revision, input: $input) {
    id
    name
    revisions {
      id
      number
      columns {
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<UpdateTableMutation, UpdateTableMutationVariables>;
export const DeleteTableDocument = new TypedDocumentString(`
    mutation DeleteTable($id: ID!) {
  deleteTable(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteTableMutation, DeleteTableMutationVariables>;
export const CreateRoutingRuleDocument = new TypedDocumentString(`
    mutation CreateRoutingRule($input: RoutingRuleInput!) {
  createRoutingRule(input: $input) {
    id
    revision
  }
}
    `) as unknown as TypedDocumentString<CreateRoutingRuleMutation, CreateRoutingRuleMutationVariables>;
export const UpdateRoutingRuleDocument = new TypedDocumentString(`
    mutation UpdateRoutingRule($id: ID!, $revision: Int!, $input: RoutingRuleInput!) {
  updateRoutingRule(id: $id, revision: $revision, input: $input) {
    id
    revision
  }
}
    `) as unknown as TypedDocumentString<UpdateRoutingRuleMutation, UpdateRoutingRuleMutationVariables>;
export const DeleteRoutingRuleDocument = new TypedDocumentString(`
    mutation DeleteRoutingRule($id: ID!) {
  deleteRoutingRule(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteRoutingRuleMutation, DeleteRoutingRuleMutationVariables>;
export const SplitPacketDocument = new TypedDocumentString(`
    mutation SplitPacket($input: SplitPacketInput!) {
  splitPacket(input: $input) {
    id
    state
  }
}
    `) as unknown as TypedDocumentString<SplitPacketMutation, SplitPacketMutationVariables>;
export const ExtractReferenceDocument = new TypedDocumentString(`
    mutation ExtractReference($input: ExtractReferenceInput!) {
  extractReference(input: $input) {
    id
    state
  }
}
    `) as unknown as TypedDocumentString<ExtractReferenceMutation, ExtractReferenceMutationVariables>;
export const RunSectionsDocument = new TypedDocumentString(`
    query RunSections($runId: ID!) {
  splitRun(id: $runId) {
    id
    state
    stateReason
    counts {
      held
      heldRows
      waitingRows
      needingReview
    }
    sections(first: 500) {
      nodes {
        ...SectionFields
      }
    }
  }
}
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}`) as unknown as TypedDocumentString<RunSectionsQuery, RunSectionsQueryVariables>;
export const TableRowsDocument = new TypedDocumentString(`
    query TableRows($id: ID!, $filter: RowFilter) {
  table(id: $id) {
    rows(first: 500, filter: $filter) {
      totalCount
      nodes {
        ...RowFields
      }
    }
  }
}
    fragment RowFields on Row {
  id
  revision
  state
  values
  flags
  needsReview
  unplacedCorrections {
    ...CorrectionFields
  }
  parent {
    id
  }
  duplicateOf {
    id
  }
  schemaRevision {
    number
  }
}
fragment CorrectionFields on RowCorrection {
  id
  kind
  table {
    name
  }
  pages {
    start
    end
  }
  position
  column
  value
  text
  keyName
  createdAt
}`) as unknown as TypedDocumentString<TableRowsQuery, TableRowsQueryVariables>;
export const RowProvenanceDocument = new TypedDocumentString(`
    query RowProvenance($id: ID!) {
  row(id: $id) {
    values
    pages {
      start
      end
    }
    sources {
      column
      text
      page
      sectionPage
      box {
        left
        top
        right
        bottom
      }
      flags
      corrected
    }
    section {
      id
      label
      pdfUrl
    }
    routing {
      outcome
      rule {
        name
        threshold
      }
      rules {
        name
      }
    }
    run {
      splitterVersion {
        kind
        sectionTypes {
          name
        }
      }
    }
    schemaRevision {
      number
    }
    children {
      nodes {
        values
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RowProvenanceQuery, RowProvenanceQueryVariables>;
export const SectionReviewQueueDocument = new TypedDocumentString(`
    query SectionReviewQueue {
  sectionReviewQueue(first: 100) {
    nodes {
      ...SectionFields
    }
  }
}
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}`) as unknown as TypedDocumentString<SectionReviewQueueQuery, SectionReviewQueueQueryVariables>;
export const RowReviewQueueDocument = new TypedDocumentString(`
    query RowReviewQueue {
  rowReviewQueue(first: 100) {
    nodes {
      ...RowFields
    }
  }
}
    fragment RowFields on Row {
  id
  revision
  state
  values
  flags
  needsReview
  unplacedCorrections {
    ...CorrectionFields
  }
  parent {
    id
  }
  duplicateOf {
    id
  }
  schemaRevision {
    number
  }
}
fragment CorrectionFields on RowCorrection {
  id
  kind
  table {
    name
  }
  pages {
    start
    end
  }
  position
  column
  value
  text
  keyName
  createdAt
}`) as unknown as TypedDocumentString<RowReviewQueueQuery, RowReviewQueueQueryVariables>;
export const ApproveSectionsDocument = new TypedDocumentString(`
    mutation ApproveSections($sections: [SectionRevisionInput!]!) {
  approveSections(sections: $sections) {
    ...SectionFields
  }
}
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}`) as unknown as TypedDocumentString<ApproveSectionsMutation, ApproveSectionsMutationVariables>;
export const RejectSectionsDocument = new TypedDocumentString(`
    mutation RejectSections($sections: [SectionRevisionInput!]!) {
  rejectSections(sections: $sections) {
    ...SectionFields
  }
}
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}`) as unknown as TypedDocumentString<RejectSectionsMutation, RejectSectionsMutationVariables>;
export const CorrectSectionDocument = new TypedDocumentString(`
    mutation CorrectSection($section: SectionRevisionInput!, $label: String, $pages: [PageSpanInput!]) {
  correctSection(section: $section, label: $label, pages: $pages) {
    ...SectionFields
  }
}
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}`) as unknown as TypedDocumentString<CorrectSectionMutation, CorrectSectionMutationVariables>;
export const MergeSectionsDocument = new TypedDocumentString(`
    mutation MergeSections($sections: [SectionRevisionInput!]!) {
  mergeSections(sections: $sections) {
    ...SectionFields
  }
}
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}`) as unknown as TypedDocumentString<MergeSectionsMutation, MergeSectionsMutationVariables>;
export const SplitSectionDocument = new TypedDocumentString(`
    mutation SplitSection($section: SectionRevisionInput!, $start: AnchorInput!, $label: String) {
  splitSection(section: $section, start: $start, label: $label) {
    ...SectionFields
  }
}
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}`) as unknown as TypedDocumentString<SplitSectionMutation, SplitSectionMutationVariables>;
export const RouteSectionDocument = new TypedDocumentString(`
    mutation RouteSection($section: SectionRevisionInput!, $route: RouteInput!) {
  routeSection(section: $section, route: $route) {
    ...SectionFields
  }
}
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}`) as unknown as TypedDocumentString<RouteSectionMutation, RouteSectionMutationVariables>;
export const RetrySectionDocument = new TypedDocumentString(`
    mutation RetrySection($id: ID!) {
  retrySection(id: $id) {
    ...SectionFields
  }
}
    fragment SectionFields on Section {
  id
  revision
  label
  identifier
  pages {
    start
    end
    yStart
    yEnd
  }
  confidence
  reasons
  reviewState
  needsReview
  held
  removed
  status
  attempts
  error {
    code
    message
  }
  pdfUrl
  routing {
    outcome
    reason
    scores {
      rule
      score
    }
    rule {
      name
      threshold
    }
    table {
      name
    }
  }
}`) as unknown as TypedDocumentString<RetrySectionMutation, RetrySectionMutationVariables>;
export const ApproveRowsDocument = new TypedDocumentString(`
    mutation ApproveRows($rows: [RowRevisionInput!]!) {
  approveRows(rows: $rows) {
    ...RowFields
  }
}
    fragment RowFields on Row {
  id
  revision
  state
  values
  flags
  needsReview
  unplacedCorrections {
    ...CorrectionFields
  }
  parent {
    id
  }
  duplicateOf {
    id
  }
  schemaRevision {
    number
  }
}
fragment CorrectionFields on RowCorrection {
  id
  kind
  table {
    name
  }
  pages {
    start
    end
  }
  position
  column
  value
  text
  keyName
  createdAt
}`) as unknown as TypedDocumentString<ApproveRowsMutation, ApproveRowsMutationVariables>;
export const RejectRowsDocument = new TypedDocumentString(`
    mutation RejectRows($rows: [RowRevisionInput!]!) {
  rejectRows(rows: $rows) {
    ...RowFields
  }
}
    fragment RowFields on Row {
  id
  revision
  state
  values
  flags
  needsReview
  unplacedCorrections {
    ...CorrectionFields
  }
  parent {
    id
  }
  duplicateOf {
    id
  }
  schemaRevision {
    number
  }
}
fragment CorrectionFields on RowCorrection {
  id
  kind
  table {
    name
  }
  pages {
    start
    end
  }
  position
  column
  value
  text
  keyName
  createdAt
}`) as unknown as TypedDocumentString<RejectRowsMutation, RejectRowsMutationVariables>;
export const CorrectRowDocument = new TypedDocumentString(`
    mutation CorrectRow($row: RowRevisionInput!, $values: JSON, $parentId: ID) {
  correctRow(row: $row, values: $values, parentId: $parentId) {
    ...RowFields
  }
}
    fragment RowFields on Row {
  id
  revision
  state
  values
  flags
  needsReview
  unplacedCorrections {
    ...CorrectionFields
  }
  parent {
    id
  }
  duplicateOf {
    id
  }
  schemaRevision {
    number
  }
}
fragment CorrectionFields on RowCorrection {
  id
  kind
  table {
    name
  }
  pages {
    start
    end
  }
  position
  column
  value
  text
  keyName
  createdAt
}`) as unknown as TypedDocumentString<CorrectRowMutation, CorrectRowMutationVariables>;
export const ReferenceCorrectionsDocument = new TypedDocumentString(`
    query ReferenceCorrections($id: ID!) {
  reference(id: $id) {
    corrections(first: 200) {
      nodes {
        ...CorrectionFields
      }
    }
  }
}
    fragment CorrectionFields on RowCorrection {
  id
  kind
  table {
    name
  }
  pages {
    start
    end
  }
  position
  column
  value
  text
  keyName
  createdAt
}`) as unknown as TypedDocumentString<ReferenceCorrectionsQuery, ReferenceCorrectionsQueryVariables>;
export const ParsersDocument = new TypedDocumentString(`
    query Parsers {
  parsers {
    id
    extensions
  }
}
    `) as unknown as TypedDocumentString<ParsersQuery, ParsersQueryVariables>;
export const ParseDocumentDocument = new TypedDocumentString(`
    mutation ParseDocument($input: ParseDocumentInput!) {
  parseDocument(input: $input) {
    title
    language
    contentType
    createdAt
    unreadPages
    hiddenLeftOut
    markdown
    blocks
  }
}
    `) as unknown as TypedDocumentString<ParseDocumentMutation, ParseDocumentMutationVariables>;
export const ProjectsDocument = new TypedDocumentString(`
    query Projects {
  projects {
    ...ProjectFacts
  }
}
    fragment ProjectFacts on Project {
  name
  limits {
    concurrentJobs
    retryBudget
    segmentsPerRun
    requestsPerMinute
  }
  usage {
    pagesRead
    pagesOcred
    pagesIngested
    pagesExtracted
    pagesRetried
    modelTokens
  }
}`) as unknown as TypedDocumentString<ProjectsQuery, ProjectsQueryVariables>;
export const ProjectIdDocument = new TypedDocumentString(`
    query ProjectId($name: String) {
  project(name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<ProjectIdQuery, ProjectIdQueryVariables>;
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
export const SetProjectLimitsDocument = new TypedDocumentString(`
    mutation SetProjectLimits($input: SetProjectLimitsInput!) {
  setProjectLimits(input: $input) {
    ...ProjectFacts
  }
}
    fragment ProjectFacts on Project {
  name
  limits {
    concurrentJobs
    retryBudget
    segmentsPerRun
    requestsPerMinute
  }
  usage {
    pagesRead
    pagesOcred
    pagesIngested
    pagesExtracted
    pagesRetried
    modelTokens
  }
}`) as unknown as TypedDocumentString<SetProjectLimitsMutation, SetProjectLimitsMutationVariables>;
export const ApiKeysDocument = new TypedDocumentString(`
    query ApiKeys($project: String) {
  project(name: $project) {
    apiKeys {
      id
      name
      role
      hint
      createdAt
      revokedAt
    }
  }
}
    `) as unknown as TypedDocumentString<ApiKeysQuery, ApiKeysQueryVariables>;
export const CreateApiKeyDocument = new TypedDocumentString(`
    mutation CreateApiKey($input: CreateApiKeyInput!) {
  createApiKey(input: $input) {
    key
    apiKey {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<CreateApiKeyMutation, CreateApiKeyMutationVariables>;
export const RevokeApiKeyDocument = new TypedDocumentString(`
    mutation RevokeApiKey($id: ID!) {
  revokeApiKey(id: $id) {
    name
    revokedAt
  }
}
    `) as unknown as TypedDocumentString<RevokeApiKeyMutation, RevokeApiKeyMutationVariables>;
export const EventsDocument = new TypedDocumentString(`
    query Events($after: String, $first: Int) {
  events(after: $after, first: $first) {
    nodes {
      id
      type
      timestamp
      data
    }
    endCursor
    hasNextPage
  }
}
    `) as unknown as TypedDocumentString<EventsQuery, EventsQueryVariables>;
export const UploadReferenceDocument = new TypedDocumentString(`
    mutation UploadReference($input: UploadReferenceInput!) {
  uploadReference(input: $input) {
    ...ReferenceSummary
    duplicate
    fileUrl
  }
}
    fragment ReferenceSummary on Reference {
  id
  title
  language
  metadata
  pageCount
  splitStatus
  totalChapters
  currentRun {
    id
  }
  latestRun {
    id
    state
  }
}`) as unknown as TypedDocumentString<UploadReferenceMutation, UploadReferenceMutationVariables>;
export const UpdateReferenceDocument = new TypedDocumentString(`
    mutation UpdateReference($input: UpdateReferenceInput!) {
  updateReference(input: $input) {
    ...ReferenceSummary
  }
}
    fragment ReferenceSummary on Reference {
  id
  title
  language
  metadata
  pageCount
  splitStatus
  totalChapters
  currentRun {
    id
  }
  latestRun {
    id
    state
  }
}`) as unknown as TypedDocumentString<UpdateReferenceMutation, UpdateReferenceMutationVariables>;
export const DeleteReferenceDocument = new TypedDocumentString(`
    mutation DeleteReference($id: ID!) {
  deleteReference(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteReferenceMutation, DeleteReferenceMutationVariables>;
export const ReferencesDocument = new TypedDocumentString(`
    query References($filter: ReferenceFilter, $first: Int, $after: String) {
  references(filter: $filter, first: $first, after: $after) {
    totalCount
    nodes {
      ...ReferenceSummary
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ReferenceSummary on Reference {
  id
  title
  language
  metadata
  pageCount
  splitStatus
  totalChapters
  currentRun {
    id
  }
  latestRun {
    id
    state
  }
}`) as unknown as TypedDocumentString<ReferencesQuery, ReferencesQueryVariables>;
export const ChapterTreeDocument = new TypedDocumentString(`
    query ChapterTree($referenceId: ID!) {
  reference(id: $referenceId) {
    ...ReferenceSummary
    chapterTree {
      ...TreeEntry
      children {
        ...TreeEntry
        children {
          ...TreeEntry
        }
      }
    }
  }
}
    fragment ReferenceSummary on Reference {
  id
  title
  language
  metadata
  pageCount
  splitStatus
  totalChapters
  currentRun {
    id
  }
  latestRun {
    id
    state
  }
}
fragment TreeEntry on ChapterTreeNode {
  type
  title
  pageStart
  pageEnd
}`) as unknown as TypedDocumentString<ChapterTreeQuery, ChapterTreeQueryVariables>;
export const SearchDocument = new TypedDocumentString(`
    query Search($query: String!, $filter: SearchFilter, $first: Int, $after: String) {
  search(query: $query, filter: $filter, first: $first, after: $after) {
    nodes {
      chunkId
      text
      score
      chapterPath
      pageStart
      highlights {
        start
        end
      }
      snippet {
        text
        matched
      }
      chapter {
        id
        title
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<SearchQuery, SearchQueryVariables>;
export const ReviewQueueDocument = new TypedDocumentString(`
    query ReviewQueue($filter: ChapterFilter, $first: Int, $after: String) {
  reviewQueue(filter: $filter, first: $first, after: $after) {
    totalCount
    nodes {
      ...ChapterSummary
      reference {
        id
        title
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<ReviewQueueQuery, ReviewQueueQueryVariables>;
export const ApproveChaptersDocument = new TypedDocumentString(`
    mutation ApproveChapters($chapters: [ChapterRevisionInput!]!) {
  approveChapters(chapters: $chapters) {
    ...Edited
  }
}
    fragment Edited on EditResult {
  chapters {
    ...ChapterSummary
  }
  removedChapterIds
}
fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<ApproveChaptersMutation, ApproveChaptersMutationVariables>;
export const RejectChaptersDocument = new TypedDocumentString(`
    mutation RejectChapters($chapters: [ChapterRevisionInput!]!) {
  rejectChapters(chapters: $chapters) {
    ...Edited
  }
}
    fragment Edited on EditResult {
  chapters {
    ...ChapterSummary
  }
  removedChapterIds
}
fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<RejectChaptersMutation, RejectChaptersMutationVariables>;
export const RenameChapterDocument = new TypedDocumentString(`
    mutation RenameChapter($chapter: ChapterRevisionInput!, $title: String!, $number: String) {
  renameChapter(chapter: $chapter, title: $title, number: $number) {
    ...Edited
  }
}
    fragment Edited on EditResult {
  chapters {
    ...ChapterSummary
  }
  removedChapterIds
}
fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<RenameChapterMutation, RenameChapterMutationVariables>;
export const RetypeChapterDocument = new TypedDocumentString(`
    mutation RetypeChapter($chapter: ChapterRevisionInput!, $type: ChapterType!) {
  retypeChapter(chapter: $chapter, type: $type) {
    ...Edited
  }
}
    fragment Edited on EditResult {
  chapters {
    ...ChapterSummary
  }
  removedChapterIds
}
fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<RetypeChapterMutation, RetypeChapterMutationVariables>;
export const MoveBoundaryDocument = new TypedDocumentString(`
    mutation MoveBoundary($chapter: ChapterRevisionInput!, $start: AnchorInput!) {
  moveBoundary(chapter: $chapter, start: $start) {
    ...Edited
  }
}
    fragment Edited on EditResult {
  chapters {
    ...ChapterSummary
  }
  removedChapterIds
}
fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<MoveBoundaryMutation, MoveBoundaryMutationVariables>;
export const MergeChaptersDocument = new TypedDocumentString(`
    mutation MergeChapters($chapters: [ChapterRevisionInput!]!) {
  mergeChapters(chapters: $chapters) {
    ...Edited
  }
}
    fragment Edited on EditResult {
  chapters {
    ...ChapterSummary
  }
  removedChapterIds
}
fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<MergeChaptersMutation, MergeChaptersMutationVariables>;
export const SplitChapterDocument = new TypedDocumentString(`
    mutation SplitChapter($chapter: ChapterRevisionInput!, $start: AnchorInput!, $title: String!) {
  splitChapter(chapter: $chapter, start: $start, title: $title) {
    ...Edited
  }
}
    fragment Edited on EditResult {
  chapters {
    ...ChapterSummary
  }
  removedChapterIds
}
fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<SplitChapterMutation, SplitChapterMutationVariables>;
export const ShiftChaptersDocument = new TypedDocumentString(`
    mutation ShiftChapters($runId: ID!, $revision: Int!, $pages: Int!, $fromChapterId: ID) {
  shiftChapters(
    runId: $runId
    revision: $revision
    pages: $pages
    fromChapterId: $fromChapterId
  ) {
    ...Edited
  }
}
    fragment Edited on EditResult {
  chapters {
    ...ChapterSummary
  }
  removedChapterIds
}
fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<ShiftChaptersMutation, ShiftChaptersMutationVariables>;
export const HistoryDocument = new TypedDocumentString(`
    query History($referenceId: ID!) {
  reference(id: $referenceId) {
    history {
      nodes {
        action
        keyName
        createdAt
        changes {
          chapter {
            id
          }
          before
          after
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<HistoryQuery, HistoryQueryVariables>;
export const PreviewSplitDocument = new TypedDocumentString(`
    mutation PreviewSplit($input: PreviewSplitInput!) {
  previewSplit(input: $input) {
    status
    method
    language
    pageCount
    totalChapters
    failedEntries
    chapters {
      ...Cut
      unitTitle
    }
  }
}
    fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}`) as unknown as TypedDocumentString<PreviewSplitMutation, PreviewSplitMutationVariables>;
export const SplitReferenceDocument = new TypedDocumentString(`
    mutation SplitReference($input: SplitReferenceInput!) {
  splitReference(input: $input) {
    ...RunSummary
  }
}
    fragment RunSummary on SplitRun {
  id
  state
  stateReason
  revision
  counts {
    total
    held
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  progress {
    stage
    done
    total
  }
}`) as unknown as TypedDocumentString<SplitReferenceMutation, SplitReferenceMutationVariables>;
export const CommitPreviewDocument = new TypedDocumentString(`
    mutation CommitPreview($input: CommitPreviewInput!) {
  commitPreview(input: $input) {
    ...RunSummary
  }
}
    fragment RunSummary on SplitRun {
  id
  state
  stateReason
  revision
  counts {
    total
    held
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  progress {
    stage
    done
    total
  }
}`) as unknown as TypedDocumentString<CommitPreviewMutation, CommitPreviewMutationVariables>;
export const IngestionProgressDocument = new TypedDocumentString(`
    subscription IngestionProgress($runId: ID!) {
  ingestionProgress(runId: $runId) {
    run {
      ...RunSummary
    }
    chapter {
      id
      title
      removed
      ingestionStatus
    }
  }
}
    fragment RunSummary on SplitRun {
  id
  state
  stateReason
  revision
  counts {
    total
    held
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  progress {
    stage
    done
    total
  }
}`) as unknown as TypedDocumentString<IngestionProgressSubscription, IngestionProgressSubscriptionVariables>;
export const ProjectProgressDocument = new TypedDocumentString(`
    subscription ProjectProgress($since: DateTime) {
  projectProgress(since: $since) {
    ...RunSummary
  }
}
    fragment RunSummary on SplitRun {
  id
  state
  stateReason
  revision
  counts {
    total
    held
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  progress {
    stage
    done
    total
  }
}`) as unknown as TypedDocumentString<ProjectProgressSubscription, ProjectProgressSubscriptionVariables>;
export const RunChaptersDocument = new TypedDocumentString(`
    query RunChapters($runId: ID!) {
  splitRun(id: $runId) {
    ...RunSummary
    chapters(first: 1000) {
      nodes {
        ...ChapterSummary
        attempts
        error {
          code
          message
        }
        markdown
        pdfUrl
        assets {
          name
          url
        }
        chunks {
          chunkId
          contentHash
          text
          chapterPath
          pageStart
          pageEnd
        }
      }
    }
  }
}
    fragment RunSummary on SplitRun {
  id
  state
  stateReason
  revision
  counts {
    total
    held
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  progress {
    stage
    done
    total
  }
}
fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<RunChaptersQuery, RunChaptersQueryVariables>;
export const RetryChapterDocument = new TypedDocumentString(`
    mutation RetryChapter($id: ID!) {
  retryChapter(id: $id) {
    ...ChapterSummary
  }
}
    fragment Cut on ChapterCut {
  type
  title
  number
  pageStart
  pageEnd
  yStart
  blockStart
  blockEnd
  method
  confidence
  needsReview
  reasons
}
fragment ChapterSummary on Chapter {
  id
  revision
  ...Cut
  unitTitle
  reviewState
  ingestionStatus
}`) as unknown as TypedDocumentString<RetryChapterMutation, RetryChapterMutationVariables>;
export const RetryRunDocument = new TypedDocumentString(`
    mutation RetryRun($id: ID!) {
  retryRun(id: $id) {
    ...RunSummary
  }
}
    fragment RunSummary on SplitRun {
  id
  state
  stateReason
  revision
  counts {
    total
    held
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  progress {
    stage
    done
    total
  }
}`) as unknown as TypedDocumentString<RetryRunMutation, RetryRunMutationVariables>;
export const CancelRunDocument = new TypedDocumentString(`
    mutation CancelRun($id: ID!) {
  cancelRun(id: $id) {
    ...RunSummary
  }
}
    fragment RunSummary on SplitRun {
  id
  state
  stateReason
  revision
  counts {
    total
    held
    inProgress
    succeeded
    failed
    skipped
    needingReview
  }
  progress {
    stage
    done
    total
  }
}`) as unknown as TypedDocumentString<CancelRunMutation, CancelRunMutationVariables>;
export const CreateSplitterDocument = new TypedDocumentString(`
    mutation CreateSplitter($input: CreateSplitterInput!) {
  createSplitter(input: $input) {
    ...SplitterSummary
  }
}
    fragment SplitterSummary on Splitter {
  id
  name
  versions {
    id
    number
    kind
    pagesPerPart
    chunkSize
  }
}`) as unknown as TypedDocumentString<CreateSplitterMutation, CreateSplitterMutationVariables>;
export const UpdateSplitterDocument = new TypedDocumentString(`
    mutation UpdateSplitter($input: UpdateSplitterInput!) {
  updateSplitter(input: $input) {
    ...SplitterSummary
  }
}
    fragment SplitterSummary on Splitter {
  id
  name
  versions {
    id
    number
    kind
    pagesPerPart
    chunkSize
  }
}`) as unknown as TypedDocumentString<UpdateSplitterMutation, UpdateSplitterMutationVariables>;
export const LibraryAtAGlanceDocument = new TypedDocumentString(`
    query LibraryAtAGlance {
  references(first: 10) {
    totalCount
    nodes {
      id
      title
      language
      pageCount
      latestRun {
        state
        counts {
          total
          succeeded
          needingReview
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<LibraryAtAGlanceQuery, LibraryAtAGlanceQueryVariables>;
export const NewestChaptersDocument = new TypedDocumentString(`
    query NewestChapters {
  references(first: 1) {
    nodes {
      title
      chapterTree {
        title
        pageStart
        pageEnd
        children {
          title
          pageStart
          pageEnd
          chapter {
            pdfUrl
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<NewestChaptersQuery, NewestChaptersQueryVariables>;
export const FindPassagesDocument = new TypedDocumentString(`
    query FindPassages($words: String! = "water") {
  search(query: $words, first: 5) {
    nodes {
      chapterPath
      pageStart
      snippet {
        text
        matched
      }
    }
  }
}
    `) as unknown as TypedDocumentString<FindPassagesQuery, FindPassagesQueryVariables>;
export const DoubtfulCutsDocument = new TypedDocumentString(`
    query DoubtfulCuts {
  reviewQueue(first: 10) {
    nodes {
      id
      revision
      title
      pageStart
      confidence
      reasons
    }
  }
}
    `) as unknown as TypedDocumentString<DoubtfulCutsQuery, DoubtfulCutsQueryVariables>;
export const TracedRowsDocument = new TypedDocumentString(`
    query TracedRows {
  tables(first: 10) {
    nodes {
      name
      rows(first: 3) {
        nodes {
          values
          sources {
            column
            page
            box {
              left
              top
              right
              bottom
            }
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TracedRowsQuery, TracedRowsQueryVariables>;
export const WatchProjectDocument = new TypedDocumentString(`
    subscription WatchProject {
  projectProgress {
    reference {
      title
    }
    state
    counts {
      total
      succeeded
    }
  }
}
    `) as unknown as TypedDocumentString<WatchProjectSubscription, WatchProjectSubscriptionVariables>;