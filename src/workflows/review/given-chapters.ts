import { isDeepStrictEqual } from 'node:util';
import type { Anchor, GivenChapter } from '../../store/model.ts';
import { refuse } from '../validate.ts';
import { anchorKey, checkAnchorKind, compareAnchors, describeAnchor, endOf, isBefore, startOf } from './anchors.ts';
import { corrected, type Draft, newDraft, type Plan } from './plan.ts';
import { tile } from './tile.ts';

function checkInside({ title, start }: GivenChapter, end: Anchor): void {
  if (!isBefore(start, end)) refuse(`"${title}" starts at ${describeAnchor(start)}, past the end of the file.`);
}

/** All that can be checked before the file is read. Its number of blocks is not yet known. */
export function checkGivenChapters(chapters: readonly GivenChapter[], pageCount: number | null): void {
  const top = pageCount === null ? { block: 0 } : { page: 1, y: null };
  if (!chapters[0]) refuse('Give at least one chapter.');
  for (const [i, chapter] of chapters.entries()) {
    checkAnchorKind(chapter.start, pageCount !== null);
    if (pageCount !== null) checkInside(chapter, { page: pageCount + 1, y: null });
    const previous = chapters[i - 1];
    if (previous && !isBefore(previous.start, chapter.start)) {
      refuse(
        `"${chapter.title}" must start after "${previous.title}". Give the chapters in order, with a y where two share a page.`,
      );
    }
  }
  if (compareAnchors(chapters[0].start, top) !== 0) {
    refuse(
      `The first chapter must start at ${describeAnchor(top)}, so that the whole file is covered. Add its front matter.`,
    );
  }
}

/** The caller's chapters, all approved. Those that start where the analysis has one keep its evidence. */
export function useGivenChapters(fresh: Plan, chapters: readonly GivenChapter[]): Plan {
  const last = fresh.at(-1);
  if (!last) return fresh;
  const freshAt = new Map(fresh.map((draft) => [anchorKey(startOf(draft.span)), draft]));
  const cuts = chapters.map((chapter) => {
    checkInside(chapter, endOf(last.span));
    const { start, ...fields } = chapter;
    const match = freshAt.get(anchorKey(start));
    return {
      start,
      draft: match ? withFields(match, fields) : newDraft(last, fields, 'It was placed in an edited preview.'),
    };
  });
  return tile(fresh, cuts).map((draft, i) => ({
    ...(isDeepStrictEqual(draft.span, cuts[i]?.draft.span) ? draft : corrected(draft, 'SPAN')),
    reviewState: 'APPROVED',
  }));
}

function withFields(found: Draft, { title, number, type }: Omit<GivenChapter, 'start'>): Draft {
  const named =
    title === found.title && number === found.number ? found : { ...corrected(found, 'TITLE'), title, number };
  return type === found.type ? named : { ...corrected(named, 'TYPE'), type };
}
