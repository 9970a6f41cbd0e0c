import type { ParsedDocument } from '../document/block.ts';
import type { Chunk } from '../document/chunk.ts';
import type { Figure } from '../document/figure.ts';
import { createEngine } from '../engine/create-engine.ts';
import type { HiddenKind } from '../parsers/hidden.ts';
import type { WireBlock } from '../parsers/wire-blocks.ts';
import type { BookOptions } from '../splitting/book/book-options.ts';
import { checkBookOptions } from './check-book-options.ts';
import type { FileOptions } from './file-options.ts';
import { mapChapters } from './map-chapters.ts';
import { sourceOf } from './source-of.ts';
import { type SplitChapter, type SplitResult, splitResultOf } from './split-result.ts';

export type { Inline } from '../document/block.ts';
export { type ErrorCode, FascicleError } from '../document/fascicle-error.ts';
export type { Chunk, Figure, HiddenKind, SplitChapter, SplitResult, WireBlock as Block };

export interface SplitOptions extends FileOptions, BookOptions {
  /** Also make each chapter's Markdown, chunks, figures and PDF. Scanned pages are then OCRed in full. */
  readonly content?: boolean | undefined;
}

export interface ChapterContent {
  readonly markdown: string;
  readonly chunks: readonly Chunk[];
  /** The figures, which the Markdown refers to by name. */
  readonly assets: readonly Figure[];
  /** Null in a format without pages. */
  readonly pdf: Uint8Array | null;
  /** Pages whose text is missing from the Markdown. */
  readonly unreadPages: readonly number[];
}

export interface ParseOptions extends FileOptions {
  /** The encoding of a text file that is not UTF-8, such as `windows-1256`. */
  readonly charset?: string | undefined;
  /** Also read what the file hides: sheets, rows, columns, slides, shapes and text. */
  readonly includeHidden?: boolean | undefined;
  /** False leaves `blocks` empty, which is quicker where the Markdown is all that you need. */
  readonly blocks?: boolean | undefined;
}

export interface ParseResult extends Omit<ParsedDocument, 'blocks'> {
  readonly contentType: string;
  readonly markdown: string;
  readonly blocks: readonly WireBlock[];
  /** Pages of a PDF whose text is missing from the result, wholly or in part. */
  readonly unreadPages: readonly number[];
  /** Pages where letters may be wrong or missing, because a font could not be fully deciphered. */
  readonly doubtfulPages: readonly number[];
  /** The kinds of hidden content that were left out. */
  readonly hiddenLeftOut: readonly HiddenKind[];
}

// Calls share its threads, which start with the first and do not keep an idle process alive.
const engine = createEngine();

/** Finds the chapters of a PDF, EPUB, Word, HTML or Markdown book. Bad input rejects with a `FascicleError`. */
export function split(
  bytes: Uint8Array | ArrayBuffer,
  options: SplitOptions & { readonly content: true },
): Promise<SplitResult<SplitChapter & ChapterContent>>;
/** Finds the chapters of a PDF, EPUB, Word, HTML or Markdown book. Bad input rejects with a `FascicleError`. */
export function split(bytes: Uint8Array | ArrayBuffer, options?: SplitOptions): Promise<SplitResult>;
export async function split(bytes: Uint8Array | ArrayBuffer, options: SplitOptions = {}): Promise<SplitResult> {
  const { name, password, signal, onProgress, content, ...rest } = options;
  const file = sourceOf(bytes, { name, password, signal, onProgress });
  const bookOptions = await checkBookOptions(rest);
  const analysis = await engine.analyseBook(file, bookOptions, { signal, onProgress });
  if (!content) return splitResultOf(analysis.split, []);
  const book = { file, analysis, noisePhrases: bookOptions.noisePhrases };
  const contents = await mapChapters(engine, book, async (render): Promise<ChapterContent> => {
    const { markdown, chunks, assets, pdf, unreadPages } = await render({ signal, onProgress });
    return { markdown, chunks, assets, pdf, unreadPages };
  });
  return splitResultOf(analysis.split, contents);
}

/** Turns a file of any known format into Markdown and blocks. Bad input rejects with a `FascicleError`. */
export async function parse(bytes: Uint8Array | ArrayBuffer, options: ParseOptions = {}): Promise<ParseResult> {
  const { charset, includeHidden, blocks = true, signal, onProgress } = options;
  const file = { ...sourceOf(bytes, options), charset, includeHidden };
  const parsed = await engine.parse(file, { markdown: true, blocks }, { signal, onProgress });
  const { metadata, contentType, markdown, blocksJson, unreadPages, doubtfulPages, hiddenLeftOut } = parsed;
  return {
    ...metadata,
    contentType,
    unreadPages,
    doubtfulPages,
    hiddenLeftOut,
    markdown: markdown ?? '',
    blocks: blocksJson ? JSON.parse(new TextDecoder().decode(blocksJson)) : [],
  };
}
