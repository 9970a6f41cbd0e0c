import { groupBy } from '../../../document/collections.ts';
import type { PageSpan } from '../../../document/span.ts';
import { printedPageOf } from '../../../pdf/furniture/folios.ts';
import type { Book } from '../book.ts';
import type { UnplacedEntry } from '../book-doubts.ts';
import { type Chapter, isChapterType } from '../book-split.ts';
import { recount } from '../series/recount.ts';
import { numberOf, opensPage, type Start, textOf } from '../series/start.ts';
import { doubtsAbout } from './chapter-doubts.ts';
import type { Cut } from './matter.ts';
import { beginningOf } from './part-titles.ts';
import { sectionsOf } from './subheadings.ts';
import { labelText, titlesOf } from './titles.ts';
import { verdictOn } from './verdict.ts';

const takesPage = (start: Start): boolean => opensPage(start) && !start.heading?.followsColumn;

/** A start takes its whole page unless text, or an earlier start, stands above it. */
function spansOf(starts: readonly Start[], pageCount: number): PageSpan[] {
  const tops = starts.map((start, i) => (starts[i - 1]?.page === start.page || !takesPage(start) ? start.top : null));
  return starts.map(({ page }, i) => {
    const [next, yEnd = null] = [starts[i + 1], tops[i + 1]];
    const pageEnd = next ? next.page - (yEnd === null ? 1 : 0) : pageCount;
    return { kind: 'pages', pageStart: page, pageEnd, yStart: tops[i] ?? null, yEnd };
  });
}

const COVER: Cut = {
  start: { page: 1, top: 0, heading: null, placements: [], because: 'it stands before everything that was found' },
  type: 'FRONT_MATTER',
};

export interface Doubts {
  /** Those that hang over every chapter. */
  readonly overAll: readonly string[];
  readonly unplaced: readonly UnplacedEntry[];
}

/** Turns cuts into chapters that cover the book. */
export function chaptersOf(
  found: readonly Cut[],
  headings: readonly Start[],
  book: Book,
  { overAll, unplaced }: Doubts,
): Chapter[] {
  const first = found[0] && beginningOf(found[0]);
  const cuts = first?.page === 1 && takesPage(first) ? found : [COVER, ...found];
  const starts = cuts.map(beginningOf);
  const spans = spansOf(starts, book.pages.length);
  const sections = sectionsOf(starts, headings);

  const spanOf = new Map(cuts.map((cut, i) => [cut, spans[i]]));
  const described = new Map<Cut, { title: string; number: number | null; doubts: string[] }>();
  for (const [role, peers] of groupBy(cuts, ({ type }) => (isChapterType(type) ? 'CHAPTER' : type))) {
    const own = peers.map(({ start }) => start);
    const ownSpans = peers.flatMap((cut) => spanOf.get(cut) ?? []);
    const [titles, numbers] = [titlesOf(own), role === 'CHAPTER' ? recount(own) : own.map(numberOf)];
    const ownDoubts =
      role === 'CHAPTER'
        ? doubtsAbout(own, numbers, ownSpans, book.unreadPages, unplaced).map((list) => [...list, ...overAll])
        : [];
    peers.forEach((cut, i) => {
      described.set(cut, {
        title: titles[i] || `${role === 'UNIT' ? 'Unit' : 'Part'} ${i + 1}`,
        number: numbers[i] ?? null,
        doubts: ownDoubts[i] ?? [],
      });
    });
  }

  let unit: number | null = null;
  return cuts.flatMap((cut, i) => {
    const [span, about] = [spans[i], described.get(cut)];
    if (!span || !about) return [];
    if (!isChapterType(cut.type)) unit = cut.type === 'UNIT' ? i : null;
    const verdict = verdictOn(cut.start, book.furniture);

    // A unit with no title of its own has taken that of the lesson beside its label.
    const borrows =
      cut.type === 'UNIT' && span.yEnd !== null && cut.start.heading?.title === starts[i + 1]?.heading?.title;
    return {
      ...verdict,
      ...(cut === COVER && { confidence: 1 }),
      type: cut.type,
      title: cut === COVER ? 'Front matter' : borrows ? labelText(cut.start) : about.title,
      number: about.number?.toString() ?? null,
      parent: isChapterType(cut.type) ? unit : null,
      span,
      printedPageStart: printedPageOf(book.furniture, span.pageStart),
      printedPageEnd: printedPageOf(book.furniture, span.pageEnd),
      needsReview: about.doubts.length > 0,
      reasons: [...verdict.reasons, ...about.doubts],
      subheadings:
        cut.type === 'FRONT_MATTER'
          ? []
          : (sections[i] ?? []).map(({ start, depth }) => ({ title: textOf(start), page: start.page, depth })),
    };
  });
}
