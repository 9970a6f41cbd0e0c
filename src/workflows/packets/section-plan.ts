import { isDeepStrictEqual } from 'node:util';
import type { PageSpan } from '../../document/span.ts';
import type { Destination } from '../../extraction/routing/routing-rule.ts';
import type { Section } from '../../splitting/packet/packet-split.ts';
import { newId } from '../../store/ids.ts';
import { compareAnchors, startOf } from '../review/anchors.ts';
import { corrected, type Draft, flagged, hasVerdict, type Plan } from '../review/plan.ts';
import { pageSpans, withoutSpans } from './page-spans.ts';

/** What only a book has. */
const NO_CHAPTER = {
  type: 'CHAPTER',
  number: null,
  parentId: null,
  statedPage: null,
  printedPageStart: null,
  printedPageEnd: null,
  pageVerified: false,
  method: 'HEADER_SCAN',
  subheadings: [],
} as const;

export function sectionDraft(section: Section, route: Destination | null): Draft {
  const { label, identifier, spans, confidence, reasons, needsReview } = section;
  const [span, ...laterSpans] = spans;
  return {
    ...NO_CHAPTER,
    id: newId(),
    title: label,
    span,
    laterSpans,
    section: { identifier, route },
    confidence,
    reasons,
    reviewState: needsReview ? 'FLAGGED' : 'UNFLAGGED',
    corrections: [],
  };
}

export const spansOf = ({ span, laterSpans = [] }: Draft): PageSpan[] => pageSpans([span, ...laterSpans]);

/** A section with no span left is no more. */
export const withSpans = (draft: Draft, [span, ...laterSpans]: readonly PageSpan[]): Draft[] =>
  span ? [{ ...draft, span, laterSpans }] : [];

export const inOrder = (drafts: Plan): Plan =>
  drafts.toSorted((a, b) => compareAnchors(startOf(a.span), startOf(b.span)));

/** The sections without what is taken from them. `mark` gets each that loses a part. */
export const giveWay = (plan: Plan, taken: readonly PageSpan[], mark: (draft: Draft) => Draft): Plan =>
  plan.flatMap((draft) => {
    const left = withoutSpans(spansOf(draft), taken);
    return isDeepStrictEqual(left, spansOf(draft)) ? [draft] : withSpans(mark(draft), left);
  });

export const recut = (draft: Draft, reason: string): Draft => ({
  ...corrected(draft, 'SPAN'),
  reasons: [...draft.reasons, reason],
});

/** A section that a person has cut, labelled, routed or judged stays as they left it, and fresh ones give way to it. */
export function keepSectionCorrections(fresh: Plan, old: Plan): Plan {
  const kept = old.filter((draft) => draft.section && (draft.corrections.length > 0 || hasVerdict(draft)));
  const freshBySpans = new Map(fresh.map((draft) => [keyOf(draft), draft]));
  const carried = kept.map((draft): Draft => {
    // A verdict alone does not keep the old label from a splitter whose types have changed.
    const found = draft.corrections.length === 0 && freshBySpans.get(keyOf(draft));
    return found ? { ...found, reviewState: draft.reviewState } : { ...draft, id: newId() };
  });
  const rest = giveWay(fresh, kept.flatMap(spansOf), (draft) =>
    flagged(draft, "It gave up pages to fit a reviewer's earlier cut."),
  );
  return inOrder([...carried, ...rest]);
}

const keyOf = (draft: Draft): string =>
  spansOf(draft)
    .map(({ pageStart, yStart, pageEnd, yEnd }) => `${pageStart}:${yStart}-${pageEnd}:${yEnd}`)
    .join();
