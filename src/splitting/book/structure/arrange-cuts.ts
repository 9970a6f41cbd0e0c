import type { Book } from '../book.ts';
import type { BookOptions } from '../book-options.ts';
import { type ChapterType, isChapterType } from '../book-split.ts';
import { inPageOrder } from '../headings/heading.ts';
import { isSamePlace, onPages, type Start, usualKind } from '../series/start.ts';
import { backMatter, type Cut, frontMatter } from './matter.ts';
import { beginningOf, withPartTitles } from './part-titles.ts';
import { sectionsOf } from './subheadings.ts';
import type { Grouping } from './units.ts';

/** The chapters of a book are all of one type. */
function typeOf({ units, chapters }: Grouping): ChapterType {
  const kind = usualKind(chapters);
  if (kind === 'surah') return 'SURAH';
  return kind === 'lesson' || (usualKind(units) === 'unit' && kind === null) ? 'LESSON' : 'CHAPTER';
}

/** A unit comes before the chapter that shares its place, even where its label is set lower on the page. */
function bodyCuts({ units, chapters }: Grouping): Cut[] {
  const type = typeOf({ units, chapters });
  const openings = units.map((unit): Cut => {
    const twin = onPages(chapters, unit.page, unit.page).find((chapter) => isSamePlace(chapter, unit));
    const top = Math.min(unit.top, twin?.top ?? unit.top);
    return { start: { ...unit, top }, type: 'UNIT' };
  });
  return [...openings, ...chapters.map((start) => ({ start, type }))].sort((a, b) => inPageOrder(a.start, b.start));
}

/** Each chapter that has sections becomes the unit that holds them. */
function atSections(cuts: readonly Cut[], headings: readonly Start[]): Cut[] {
  const sections = sectionsOf(cuts.map(beginningOf), headings);
  return cuts.flatMap((cut, i): Cut[] => {
    const inside = (sections[i] ?? []).filter(({ depth }) => depth === 1);
    if (inside.length === 0 || !isChapterType(cut.type)) return [cut];
    return [{ ...cut, type: 'UNIT' }, ...inside.map(({ start }): Cut => ({ start, type: 'CHAPTER' }))];
  });
}

/** All the cuts of a book in order, at the depth asked for, with its front and back matter. */
export function arrangeCuts(
  grouping: Grouping,
  headings: readonly Start[],
  { lexicon }: Book,
  depth: BookOptions['depth'],
): Cut[] {
  const { units, chapters } = grouping;
  const outside = chapters.filter((chapter) => chapter.page < (units[0]?.page ?? 0));
  const level = depth === 'UNIT' && units.length > 0 ? { units: [], chapters: [...outside, ...units] } : grouping;
  const body = withPartTitles(bodyCuts(level), units, headings);
  const cuts = [
    ...(body[0] ? frontMatter(body[0].partTitle ?? body[0].start, headings, lexicon) : []),
    ...body,
    ...backMatter(chapters, headings, lexicon),
  ];
  return depth === 'SECTION' ? atSections(cuts, headings) : cuts;
}
