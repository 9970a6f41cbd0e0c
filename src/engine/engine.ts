import type { Chunk } from '../document/chunk.ts';
import type { Figure } from '../document/figure.ts';
import type { PageSpan, Span } from '../document/span.ts';
import type { TableAnswer } from '../extraction/answers/table-answer.ts';
import type { TableShape } from '../extraction/column.ts';
import type { ExtractedTable } from '../extraction/extracted-row.ts';
import type { PageText } from '../extraction/page-text.ts';
import type { HiddenKind } from '../parsers/hidden.ts';
import type { Metadata } from '../parsers/parser-plugin.ts';
import type { BookOptions } from '../splitting/book/book-options.ts';
import type { BookSplit, Subheading } from '../splitting/book/book-split.ts';
import type { FixedOptions } from '../splitting/fixed/fixed-options.ts';
import type { PacketOptions } from '../splitting/packet/packet-options.ts';
import type { PacketSplit } from '../splitting/packet/packet-split.ts';
import type { TermsRequest } from './tasks/search-terms.ts';

export interface SourceFile {
  /** Equal ids mean equal bytes: threads keep a file open under its id. */
  readonly id: string;
  /** The project that the work is for. Thread time is shared fairly among owners. */
  readonly owner?: string;
  readonly name: string | null;
  /** Backed by a SharedArrayBuffer, these reach every thread without a copy. */
  readonly bytes: Uint8Array;
  /** As the caller declared it. It counts where the name does not tell the format. */
  readonly contentType?: string | null;
  /** The encoding of a text file, where the caller names it. */
  readonly charset?: string | null;
  readonly password?: string;
  /** A parse also reads what the file hides. */
  readonly includeHidden?: boolean | null;
}

export interface FileFacts {
  readonly contentType: string;
  /** Null in a format without pages. */
  readonly pageCount: number | null;
  readonly title: string | null;
  /** The file without its lock, where it took a password to open. */
  readonly unlocked: Uint8Array | null;
}

export interface Progress {
  readonly stage: 'reading' | 'ocr';
  readonly done: number;
  readonly total: number;
}

/** Where the OCRed pages of one file outlast a call. Keys and pages are opaque outside the engine. */
export interface OcrStore {
  get(key: string): Promise<Uint8Array | null>;
  put(key: string, page: Uint8Array): Promise<void>;
}

export interface TaskControl {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly ocrStore?: OcrStore;
  /** Takes a parse's `streamed` Markdown as it is written, in UTF-8. The file has been read whole by the first piece. */
  readonly onMarkdown?: (piece: Uint8Array, omissions: Omissions) => void;
}

export interface AnalysisControl extends TaskControl {
  readonly reading?: Uint8Array;
}

export interface PageUsage {
  readonly pagesRead: number;
  readonly pagesOcred: number;
}

export interface BookAnalysis {
  readonly split: BookSplit;
  /** The packed pages and furniture profile, to be stored and handed back. Opaque outside the engine. */
  readonly reading: Uint8Array;
  readonly usage: PageUsage;
}

export interface PacketAnalysis extends Omit<BookAnalysis, 'split'> {
  readonly split: PacketSplit;
}

export interface PagesRequest {
  readonly title: string;
  /** BCP 47. */
  readonly language: string;
  /** Physical and one-based. */
  readonly pages: readonly number[];
}

export interface ChapterRequest {
  readonly title: string;
  readonly span: Span;
  readonly subheadings: readonly Subheading[];
  /** BCP 47. */
  readonly language: string;
  /** Removed along with those of the language packs. */
  readonly noisePhrases: readonly string[];
  /** The most characters in a chunk. */
  readonly chunkSize?: number;
  /** Asks for the chunks' `terms`. */
  readonly searchable?: boolean;
}

export interface RenderedChapter {
  /** Null in a format without pages. */
  readonly pdf: Uint8Array | null;
  readonly markdown: string;
  readonly chunks: readonly Chunk[];
  /** What search indexes, for each chunk. */
  readonly terms: readonly string[];
  readonly assets: readonly Figure[];
  readonly unreadPages: readonly number[];
  readonly usage: PageUsage;
}

export interface ExtractionRequest {
  /** The whole PDF where absent. */
  readonly spans?: readonly PageSpan[];
  readonly tables: readonly TableShape[];
  /** A model's answer for each table. They are checked against the pages, and the engine looks for nothing itself. */
  readonly answers?: readonly TableAnswer[];
}

export interface Extraction {
  /** One for each table asked for. */
  readonly tables: readonly ExtractedTable[];
  readonly unreadPages: readonly number[];
  readonly usage: PageUsage;
}

export interface PageTexts {
  readonly pages: readonly PageText[];
  /** The reading, with the pages that this call added. */
  packReading(): Promise<Uint8Array>;
  readonly usage: PageUsage;
}

/** The forms of a parsed file that the caller wants. */
export interface ParseForms {
  readonly markdown: boolean | 'streamed';
  readonly blocks: boolean;
}

/** What a parse lacks. */
export interface Omissions {
  /** Pages of a PDF whose text is missing from the result, wholly or in part. */
  readonly unreadPages: readonly number[];
  /** Pages where letters may be wrong or missing, because a font could not be fully deciphered. */
  readonly doubtfulPages: readonly number[];
  readonly hiddenLeftOut: readonly HiddenKind[];
}

export interface ParseResult extends Omissions {
  readonly metadata: Metadata;
  readonly contentType: string;
  readonly markdown: string | null;
  /** The blocks as JSON in UTF-8, written on a worker so that the calling thread neither walks nor copies them. */
  readonly blocksJson: Uint8Array | null;
}

/** All work on files. It runs on worker threads under limits, and rejects bad input with a `FascicleError`. */
export interface Engine {
  /** Checks that a file is a book that can be opened. */
  inspect(file: SourceFile): Promise<FileFacts>;

  /** With the `reading` of an earlier analysis, no page is read again. */
  analyseBook(file: SourceFile, options: BookOptions, control?: AnalysisControl): Promise<BookAnalysis>;

  /** Splits a PDF into ranges of one length. */
  splitFixed(file: SourceFile, options: FixedOptions, control?: AnalysisControl): Promise<BookAnalysis>;

  /** Groups a PDF's pages into the documents that it holds. */
  analysePacket(file: SourceFile, options: PacketOptions, control?: AnalysisControl): Promise<PacketAnalysis>;

  /** Some pages of a PDF as a PDF of their own. */
  cutPages(file: SourceFile, request: PagesRequest, control?: TaskControl): Promise<Uint8Array>;

  /** Reads the pages that the `reading` lacks, and OCRs those that need it. */
  renderChapter(
    file: SourceFile,
    reading: Uint8Array,
    request: ChapterRequest,
    control?: TaskControl,
  ): Promise<RenderedChapter>;

  /** What search indexes, for each of a chapter's chunks. */
  searchTerms(owner: string, request: TermsRequest, control?: TaskControl): Promise<string[]>;

  /** Reads a PDF, or some spans of it, into tables. Pages that need it are OCRed. */
  extract(file: SourceFile, request: ExtractionRequest, control?: AnalysisControl): Promise<Extraction>;

  /** The text of a PDF, or of some spans of it. */
  readTexts(file: SourceFile, spans: readonly PageSpan[] | undefined, control?: AnalysisControl): Promise<PageTexts>;

  /** In points, for some pages of a PDF. */
  pageHeights(file: SourceFile, pages: readonly number[]): Promise<number[]>;

  /** Parses a file of any format that the gateway knows. */
  parse(file: SourceFile, forms: ParseForms, control?: TaskControl): Promise<ParseResult>;

  close(): Promise<void>;
}
