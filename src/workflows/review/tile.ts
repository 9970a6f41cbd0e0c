import { isDeepStrictEqual } from 'node:util';
import { isChapterType, type Subheading } from '../../splitting/book/book-split.ts';
import { rangeTitle } from '../../splitting/fixed/range-title.ts';
import type { Anchor } from '../../store/model.ts';
import { endOf, placesOf, spanBetween, startOf } from './anchors.ts';
import type { Draft, Plan } from './plan.ts';

/** A draft and where it is to start. */
export interface Cut {
  readonly draft: Draft;
  readonly start: Anchor;
}

export const cutOf = (draft: Draft): Cut => ({ draft, start: startOf(draft.span) });

/**
 * The plan that ordered cuts make of the file that `source` covers. An edit need only say where chapters start: their
 * ends, printed pages, subheadings and units follow here.
 */
export function tile(source: Plan, cuts: readonly Cut[]): Plan {
  const last = source.at(-1);
  if (!last) return [];
  const drafts = cuts.map(({ draft, start }, i) => ({
    ...draft,
    span: spanBetween(start, cuts[i + 1]?.start ?? endOf(last.span)),
  }));
  const subheadings = shareSubheadings(source, drafts);
  const recut = drafts.map((draft, i) => {
    const was = cuts[i]?.draft.span ?? draft.span;
    if (isDeepStrictEqual(draft.span, was)) return draft;
    const title = draft.title === rangeTitle(...placesOf(was)) ? rangeTitle(...placesOf(draft.span)) : draft.title;
    const [printedPageStart = null, printedPageEnd = null] = placesOf(draft.span).map((page) =>
      printedPage(source, page),
    );
    return { ...draft, title, printedPageStart, printedPageEnd, subheadings: subheadings.get(draft) ?? [] };
  });
  return nest(source, recut);
}

function covers({ span }: Draft, place: number): boolean {
  const [first, last] = placesOf(span);
  return first <= place && place <= last;
}

/** Known at a chapter's ends, and between them where the numbers run without a gap. */
function printedPage(source: Plan, page: number): string | null {
  const draft = source.find((candidate) => covers(candidate, page));
  if (!draft) return null;
  const [first, last] = placesOf(draft.span);
  if (page === first) return draft.printedPageStart;
  if (page === last) return draft.printedPageEnd;
  const printedFirst = Number(draft.printedPageStart ?? Number.NaN);
  return Number(draft.printedPageEnd) - printedFirst === last - first ? String(printedFirst + page - first) : null;
}

/** A subheading stays with its chapter for as long as that has its page. */
function shareSubheadings(source: Plan, drafts: Plan): Map<Draft, Subheading[]> {
  const byId = new Map(drafts.map((draft) => [draft.id, draft]));
  const shares = new Map(drafts.map((draft): [Draft, Subheading[]] => [draft, []]));
  for (const { id, subheadings } of source) {
    const owner = byId.get(id);
    for (const subheading of subheadings) {
      const place = subheading.page ?? subheading.block;
      const stays = place === undefined || (owner && covers(owner, place));
      const home = stays ? owner : drafts.findLast((draft) => covers(draft, place));
      if (home && (home === owner || home.title !== subheading.title)) shares.get(home)?.push(subheading);
    }
  }
  return shares;
}

/** A chapter keeps its unit unless that is gone or a new one has come between. A new chapter joins its neighbour's. */
function nest(source: Plan, drafts: Plan): Plan {
  const typeBefore = new Map(source.map(({ id, type }) => [id, type]));
  const units = new Set<string | null>([null]);
  let openUnit: string | null = null;
  return drafts.map((draft) => {
    const was = typeBefore.get(draft.id);
    const sameKind = was !== undefined && (was === draft.type || (isChapterType(was) && isChapterType(draft.type)));
    const underNewUnit = openUnit !== null && typeBefore.get(openUnit) !== 'UNIT';
    const keeps = sameKind && units.has(draft.parentId) && !underNewUnit;
    const parentId: string | null = keeps ? draft.parentId : isChapterType(draft.type) ? openUnit : null;
    if (draft.type === 'UNIT') units.add(draft.id);
    openUnit = draft.type === 'UNIT' ? draft.id : parentId;
    return { ...draft, parentId };
  });
}
