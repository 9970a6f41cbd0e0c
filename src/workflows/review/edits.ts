import type { ChapterType } from '../../splitting/book/book-split.ts';
import type { Anchor } from '../../store/model.ts';
import { refuse } from '../validate.ts';
import { checkAnchorKind, compareAnchors, describeAnchor, endOf, isBefore, startOf } from './anchors.ts';
import { corrected, type Draft, newDraft, type Plan, placedByHand, takingIn } from './plan.ts';
import { cutOf, tile } from './tile.ts';

// The edits that a person can make. Each takes a plan and returns one, or refuses with the cause.

function locate(plan: Plan, id: string): { readonly draft: Draft; readonly index: number } {
  const index = plan.findIndex((draft) => draft.id === id);
  return { draft: plan[index] ?? refuse('These chapters are not all of one run.'), index };
}

function checkBetween(anchor: Anchor, first: Draft, last: Draft): void {
  checkAnchorKind(anchor, first.span.kind === 'pages');
  const [from, to] = [startOf(first.span), endOf(last.span)];
  if (isBefore(from, anchor) && isBefore(anchor, to)) return;
  refuse(
    `A start at ${describeAnchor(anchor)} would leave a chapter empty. It must lie after ${describeAnchor(from)} and before ${describeAnchor(to)}.`,
  );
}

export function review(plan: Plan, ids: readonly string[], reviewState: 'APPROVED' | 'REJECTED'): Plan {
  const chosen = new Set(ids);
  return plan.map((draft) => (chosen.has(draft.id) ? { ...draft, reviewState } : draft));
}

/** A `number` that is not given stays. */
export function rename(plan: Plan, id: string, title: string, number: string | null | undefined): Plan {
  const { draft, index } = locate(plan, id);
  return plan.with(index, {
    ...corrected(draft, 'TITLE'),
    title,
    number: number === undefined ? draft.number : number,
  });
}

export function retype(plan: Plan, id: string, type: ChapterType): Plan {
  const { draft, index } = locate(plan, id);
  return tile(plan, plan.with(index, { ...corrected(draft, 'TYPE'), type }).map(cutOf));
}

/** Moves a chapter's start, and with it the end of the one before. */
export function moveBoundary(plan: Plan, id: string, start: Anchor): Plan {
  const { draft, index } = locate(plan, id);
  const previous =
    plan[index - 1] ?? refuse('The first chapter starts with the file. Split it to set its opening apart.');
  checkBetween(start, previous, draft);
  if (compareAnchors(start, startOf(draft.span)) === 0) return review(plan, [id], 'APPROVED');
  const reason = `A reviewer moved its start from ${describeAnchor(startOf(draft.span))} to ${describeAnchor(start)}.`;
  const moved = [cutOf(corrected(previous, 'SPAN')), { draft: placedByHand(draft, reason), start }];
  return tile(plan, plan.map(cutOf).toSpliced(index - 1, 2, ...moved));
}

/** The first of the chapters takes in the others, and keeps its title, its type and, unless that would reject them, its review state. */
export function merge(plan: Plan, ids: readonly string[]): Plan {
  const [first, ...rest] = [...new Set(ids)].map((id) => locate(plan, id)).sort((a, b) => a.index - b.index);
  if (!first || rest.length === 0) refuse('Name at least two chapters to merge.');
  if (rest.at(-1)?.index !== first.index + rest.length) refuse('Only chapters that follow one another can be merged.');
  const merged = takingIn(
    corrected(first.draft, 'SPAN'),
    rest.map(({ draft }) => draft),
  );
  return tile(plan, plan.toSpliced(first.index, rest.length + 1, merged).map(cutOf));
}

export interface SecondPart {
  readonly start: Anchor;
  readonly title: string;
  readonly number: string | null;
  /** By default the chapter's own; what follows a unit's opening is a lesson. */
  readonly type: ChapterType | null;
}

export function split(plan: Plan, id: string, { start, title, number, type }: SecondPart): Plan {
  const { draft, index } = locate(plan, id);
  checkBetween(start, draft, draft);
  const fields = { title, number, type: type ?? (draft.type === 'UNIT' ? 'LESSON' : draft.type) };
  const second = newDraft(draft, fields, `A reviewer split it from "${draft.title}" at ${describeAnchor(start)}.`);
  return tile(plan, plan.map(cutOf).toSpliced(index, 1, cutOf(corrected(draft, 'SPAN')), { draft: second, start }));
}

/** Moves every start from a chapter on, by default from the second, by a number of pages. Flags stay as they are. */
export function shift(plan: Plan, pages: number, fromId: string | null): Plan {
  if (plan[0]?.span.kind !== 'pages') refuse('This file has no pages to shift by. Move its boundaries one by one.');
  const from = Math.max(1, fromId === null ? 1 : locate(plan, fromId).index);
  if (pages === 0 || from >= plan.length) return plan;

  const reason = `A reviewer shifted the book by ${pages} ${Math.abs(pages) === 1 ? 'page' : 'pages'}.`;
  const cuts = plan.map((draft, i) => {
    const start = startOf(draft.span);
    if (i < from || !('page' in start)) return cutOf(i === from - 1 ? corrected(draft, 'SPAN') : draft);
    // A height means nothing on another page, except to keep two starts on one page apart.
    const previous = plan[i - 1]?.span;
    const y = i > from && previous?.kind === 'pages' && previous.pageStart === start.page ? start.y : null;
    const shifted: Draft = {
      ...corrected(draft, 'SPAN'),
      method: 'MANUAL',
      pageVerified: false,
      reasons: [...draft.reasons, reason],
    };
    return { draft: shifted, start: { page: start.page + pages, y } };
  });
  // Shifting keeps the order, so only the first and the last start can leave their bounds.
  const [before, last] = [plan[from - 1], plan.at(-1)];
  for (const cut of [cuts[from], cuts.at(-1)]) if (cut && before && last) checkBetween(cut.start, before, last);
  return tile(plan, cuts);
}
