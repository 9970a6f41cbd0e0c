import { isDeepStrictEqual } from 'node:util';
import type { PageSpan } from '../../document/span.ts';
import type { Destination } from '../../extraction/routing/routing-rule.ts';
import { OTHER } from '../../splitting/packet/packet-split.ts';
import { newId } from '../../store/ids.ts';
import type { Anchor } from '../../store/model.ts';
import { checkAnchorKind, describeAnchor } from '../review/anchors.ts';
import { review } from '../review/edits.ts';
import { corrected, type Draft, type Plan, placedByHand, takingIn } from '../review/plan.ts';
import { refuse } from '../validate.ts';
import { joinSpans, overlap, spansFrom, withoutSpans } from './page-spans.ts';
import { giveWay, inOrder, recut, spansOf, withSpans } from './section-plan.ts';

// The edits that a person can make to sections. None of them leaves a page in two sections, or drops one.

const sectionIn = (plan: Plan, id: string): Draft =>
  plan.find((draft) => draft.id === id) ?? refuse('These sections are not all of one run.');

const others = (plan: Plan, id: string): Plan => plan.filter((draft) => draft.id !== id);

const offshoot = (draft: Draft, title: string): Draft => ({
  ...draft,
  id: newId(),
  title,
  section: { identifier: null, route: null },
});

/** Its route is decided afresh, since the label may be what a person chose it by. */
export function relabel(plan: Plan, id: string, label: string): Plan {
  const draft = sectionIn(plan, id);
  if (draft.title === label) return plan;
  const section = { identifier: draft.section?.identifier ?? null, route: null };
  return plan.with(plan.indexOf(draft), { ...corrected(draft, 'TITLE'), title: label, section });
}

/** Choosing a route accepts the section. Where that is the one that it has `taken`, it does no more. */
export function reroute(plan: Plan, id: string, route: Destination, taken: Destination | null): Plan {
  const draft = sectionIn(plan, id);
  if (isDeepStrictEqual(route, taken)) return review(plan, [id], 'APPROVED');
  const section = { identifier: draft.section?.identifier ?? null, route };
  return plan.with(plan.indexOf(draft), { ...corrected(draft, 'TYPE'), section, reviewState: 'APPROVED' });
}

/** Other sections give up what it takes. What it lets go becomes a flagged section of its own. */
export function setPages(plan: Plan, id: string, given: readonly PageSpan[]): Plan {
  const draft = sectionIn(plan, id);
  const spans = joinSpans(given);
  if (isDeepStrictEqual(spans, spansOf(draft))) return plan;
  const donors = others(plan, id).filter((other) => overlap(spansOf(other), spans));
  const released: Draft = {
    ...placedByHand(offshoot(draft, OTHER), `A reviewer took these pages out of a section labelled ${draft.title}.`),
    reviewState: 'FLAGGED',
  };
  return inOrder([
    ...giveWay(others(plan, id), spans, (other) => recut(other, 'A reviewer gave part of it to another section.')),
    ...withSpans(takingIn(placedByHand(draft, 'A reviewer set its pages.'), donors), spans),
    ...withSpans(released, withoutSpans(spansOf(draft), spans)),
  ]);
}

/** The first takes in the others, adjacent or not. */
export function mergeSections(plan: Plan, ids: readonly string[]): Plan {
  const [first, ...rest] = inOrder([...new Set(ids)].map((id) => sectionIn(plan, id)));
  if (!first || rest.length === 0) refuse('Name at least two sections to merge.');
  return setPages(plan, first.id, [first, ...rest].flatMap(spansOf));
}

export function splitSection(plan: Plan, id: string, start: Anchor, label: string | null): Plan {
  const draft = sectionIn(plan, id);
  checkAnchorKind(start, true);
  const second = spansFrom(spansOf(draft), start);
  const first = withoutSpans(spansOf(draft), second);
  if (first.length === 0 || second.length === 0) {
    refuse(`A start at ${describeAnchor(start)} would leave a section empty. It must lie inside the section.`);
  }
  const reason = `A reviewer split a section at ${describeAnchor(start)}.`;
  return inOrder([
    ...others(plan, id),
    ...withSpans(placedByHand(draft, reason), first),
    ...withSpans(placedByHand(offshoot(draft, label ?? draft.title), reason), second),
  ]);
}
