import { groupBy, median, shareOf } from '../../../document/collections.ts';
import { squash } from '../../../document/fold.ts';
import type { Matter } from '../../../document/language/language-pack.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import type { ChapterType } from '../book-split.ts';
import { inPageOrder } from '../headings/heading.ts';
import { isMarked } from '../label.ts';
import { labelOf, listedIn, listedLevels, mostOpenPages, opensPage, type Start, textOf } from '../series/start.ts';

/** A start with what it starts. */
export interface Cut {
  readonly start: Start;
  readonly type: ChapterType;
  /** The title page of the part that a unit opens. Its span begins there. */
  readonly partTitle?: Start;
}

/** The shares of a series that make it a numbered one, and one whose chapters open their pages. */
const MIN_SHARE = { numbered: 0.6, opening: 0.7 };
/** In multiples of the chapters' size: how near to it their style keeps, and the least that counts as large. */
const SIZE = { tolerance: 0.05, large: 0.8 };

function isNumbered(start: Start): boolean {
  const label = labelOf(start);
  return (
    label !== null && label.kind !== 'appendix' && label.kind !== 'letter' && (label.number !== null || isMarked(label))
  );
}

/** "Chapter 9: Index" is a chapter. */
function matterOf(start: Start, lexicon: Lexicon): Matter | null {
  if (labelOf(start)?.kind === 'appendix') return 'appendix';
  return isNumbered(start) ? null : lexicon.matterOf(textOf(start));
}

/** A series without the preface before it and the index after it: all that is unnumbered, where the rest is numbered. */
export function withoutMatter(starts: readonly Start[], lexicon: Lexicon): readonly Start[] {
  const matter = starts.map((start) => matterOf(start, lexicon));
  const body = starts.filter((_, i) => matter[i] === null);
  if (shareOf(body, isNumbered) > MIN_SHARE.numbered)
    return starts.slice(starts.findIndex(isNumbered), starts.findLastIndex(isNumbered) + 1);
  const half = starts.length / 2;
  const first = matter.findLastIndex((kind, i) => i < half && (kind === 'contents' || kind === 'front')) + 1;
  const last = matter.findIndex((kind, i) => i >= half && (kind === 'appendix' || kind === 'contents'));
  const inner = starts.slice(first, last < 0 ? undefined : last);
  const isBody = (start: Start): boolean => matterOf(start, lexicon) === null;
  // A cover's title is often set as large as a chapter's.
  const isCover = (start: Start): boolean =>
    start.page === 1 &&
    (start.heading?.fillsPage === true || (starts[1]?.page === 1 && shareOf(starts, opensPage) > MIN_SHARE.opening));
  return inner.slice(
    inner.findIndex((start) => isBody(start) && !isCover(start)),
    inner.findLastIndex(isBody) + 1,
  );
}

/** Each page's first start. */
const onePerPage = (cuts: readonly Cut[]): Cut[] =>
  [...groupBy(cuts, ({ start }) => start.page).values()].flatMap((same) => same.slice(0, 1));

/** The preface, contents and their like that open a page before the body. */
export function frontMatter(body: Start, headings: readonly Start[], lexicon: Lexicon): Cut[] {
  const named = headings.filter((start) => start.page < body.page && opensPage(start) && matterOf(start, lexicon));
  return onePerPage(named.map((start) => ({ start, type: 'FRONT_MATTER' })));
}

/** What follows the last chapter: named as back matter, or listed or set as the chapters are without being one. */
export function backMatter(chapters: readonly Start[], headings: readonly Start[], lexicon: Lexicon): Cut[] {
  const [first, last] = [chapters[0], chapters.at(-1)];
  if (!first || !last) return [];
  const size = median(chapters.flatMap(({ heading }) => heading?.size ?? []));
  const levels = new Set(chapters.flatMap(listedLevels));
  const own = new Set(chapters.map(({ heading }) => heading));
  const inner = headings.filter(
    (start) => start.page >= first.page && inPageOrder(start, last) < 0 && !own.has(start.heading),
  );
  // "References" at the end of every chapter is a rubric, and the last chapter's too.
  const rubrics = new Set(inner.map((start) => squash(textOf(start))));
  const isChapterStyle = (start: Start): boolean => Math.abs((start.heading?.size ?? 0) / size - 1) < SIZE.tolerance;
  const isStyleOwn = inner.filter((start) => isChapterStyle(start) && opensPage(start)).length <= chapters.length / 4;
  const mostOpen = mostOpenPages(chapters);

  const cuts: Cut[] = [];
  for (const start of headings.filter(({ page }) => page > last.page)) {
    const matter = matterOf(start, lexicon);
    const isPeer =
      !isNumbered(start) &&
      (opensPage(start) || !mostOpen) &&
      ((isStyleOwn && isChapterStyle(start) && opensPage(start)) ||
        listedLevels(start).some((level) => levels.has(level)));
    const isLarge = (start.heading?.size ?? 0) >= SIZE.large * size;
    const isNamed =
      matter !== null &&
      start.heading?.standsOut &&
      (opensPage(start) ? isLarge || matter !== 'either' : isLarge && listedIn(start, 'contents'));
    if (rubrics.has(squash(textOf(start))) || !(isPeer || isNamed)) continue;
    const isAppendix =
      matter === 'appendix' ||
      (matter === null && (labelOf(start)?.kind === 'letter' || cuts.at(-1)?.type === 'APPENDIX'));
    cuts.push({ start, type: isAppendix ? 'APPENDIX' : 'BACK_MATTER' });
    rubrics.add(squash(textOf(start)));
  }
  return onePerPage(cuts);
}
