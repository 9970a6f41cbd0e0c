import { bestOf, groupBy } from '../../document/collections.ts';
import type { Bookmark } from '../../document/page.ts';
import type { PageSource } from '../../document/page-source.ts';
import { doubtfulPagesOf } from '../../pdf/fonts/doubtful-pages.ts';
import type { FurnitureProfile } from '../../pdf/furniture/furniture-profile.ts';
import { type Book, isLegible } from './book.ts';
import { bookDoubts, unplacedEntries } from './book-doubts.ts';
import { type BookOptions, expectedCutsOf } from './book-options.ts';
import { type BookSplit, isChapterType } from './book-split.ts';
import { explain } from './explain.ts';
import { isTypeset, pagesLeftOpen } from './ocr-needs.ts';
import { readBook, withOcr } from './read-book.ts';
import { completeSeries } from './series/complete-series.ts';
import { arrangeCuts } from './structure/arrange-cuts.ts';
import { chapterLevel } from './structure/chapter-level.ts';
import { chaptersOf } from './structure/chapters-of.ts';
import { withImpliedUnits } from './structure/implied-units.ts';
import { inferredChapters } from './structure/inferred-chapters.ts';
import { groupInUnits } from './structure/units.ts';
import { type Survey, survey } from './survey.ts';

export interface BookFile {
  readonly source: PageSource;
  readonly bookmarks: readonly Bookmark[];
  readonly title: string | null;
}

type Finding = Pick<BookSplit, 'status' | 'chapters' | 'failedEntries' | 'candidates'>;

/** A guess that weighs less than this would be an invention. */
const MIN_SCORE = 1.5;

function findingFrom(book: Book, evidence: Survey, options: BookOptions): Finding | null {
  const { ranked, headings } = evidence;
  const [best] = ranked;
  if (!best || best.score < MIN_SCORE) return null;
  const chosen = chapterLevel(best, ranked);
  const marked = groupInUnits(
    completeSeries(chosen, ranked, headings, book.lexicon),
    chosen.kind,
    ranked,
    book.pages.length,
  );
  const grouping = withImpliedUnits(marked, headings);
  const cuts = arrangeCuts(grouping, headings, book, options.depth);
  const unplaced = unplacedEntries(grouping.chapters, evidence);
  const expected = expectedCutsOf(options);
  return {
    status: unplaced.length > 0 ? 'PARTIAL' : 'SUCCESS',
    chapters: chaptersOf(cuts, headings, book, { overAll: bookDoubts(chosen, grouping, evidence, expected), unplaced }),
    failedEntries: unplaced.map(({ text }) => text),
    candidates: explain(ranked, [...grouping.units, ...grouping.chapters]),
  };
}

function inferred(book: Book, { ranked, contents }: Survey, options: BookOptions, title: string | null): Finding {
  const marked = contents
    .flatMap(({ listing }) => listing)
    .filter(({ label }) => label?.kind === 'chapter' || label?.kind === 'lesson');
  const isIllegible = book.unreadPages.length > 0 && !book.pages.some(isLegible);
  return {
    status: isIllegible ? 'FAILED' : 'INFERRED',
    chapters: inferredChapters(book, options.expectedChapterCount ?? Math.max(1, marked.length), title),
    failedEntries: marked.map(({ text }) => text),
    candidates: explain(ranked, []),
  };
}

/** Finds a book's chapters. Whatever the input, they are in order and cover every page. */
export async function splitBook(
  { source, bookmarks, title }: BookFile,
  options: BookOptions,
): Promise<{ split: BookSplit; furniture: FurnitureProfile }> {
  const find = (book: Book): Finding => {
    const evidence = survey(book, bookmarks, options.expectedChapterCount);
    return findingFrom(book, evidence, options) ?? inferred(book, evidence, options, title);
  };
  const layer = await readBook(source, options);
  // OCR of one page takes as long as splitting a whole book, so the text layer is tried alone first.
  const draft = isTypeset(layer) ? find(layer) : null;
  const book = await withOcr(layer, { source, options, bookmarks, openPages: draft && pagesLeftOpen(draft) });
  const finding = draft && book === layer ? draft : find(book);
  const chapters = finding.chapters.filter(({ type }) => isChapterType(type));
  const byMethod = groupBy(chapters, ({ method }) => method);
  const split: BookSplit = {
    ...finding,
    method: bestOf(byMethod, ([, placed]) => placed.length)?.[0] ?? 'FULL_DOC',
    confidence: Number((chapters.reduce((sum, { confidence }) => sum + confidence, 0) / chapters.length).toFixed(2)),
    language: book.language,
    pageCount: source.pageCount,
    doubtfulPages: doubtfulPagesOf(layer.pages.map(({ page }) => page)),
    // Where the page that was tried whole gave no word either, the skimmed ones were not read.
    unreadPages:
      finding.status === 'FAILED'
        ? book.pages.flatMap(({ page }) => (page.origin === 'none' ? page.number : []))
        : book.unreadPages,
  };
  return { split, furniture: book.furniture };
}
