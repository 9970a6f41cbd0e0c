import type { Span } from '../../document/span.ts';
import type { Chapter } from '../../splitting/book/book-split.ts';
import { newId } from '../../store/ids.ts';
import type { Correction, ReviewState } from '../../store/model.ts';
import type { SectionFacts } from '../../store/packets/model.ts';
import type { Segment } from '../../store/segments.ts';

/** A segment as edits see it: without its run, its revision or its work. */
export interface Draft extends Omit<Chapter, 'parent' | 'needsReview'> {
  readonly id: string;
  readonly parentId: string | null;
  readonly reviewState: ReviewState;
  readonly corrections: readonly Correction[];
  /** Only a section has these. */
  readonly section?: SectionFacts;
  readonly laterSpans?: readonly Span[];
}

/** Drafts in order. A book's cover the file, each ending where the next starts. */
export type Plan = readonly Draft[];

type SharedFields = Omit<Chapter, 'parent' | 'needsReview' | 'span'>;

/** What a splitter's chapter, a draft and a stored segment have in common. */
function fieldsOf(chapter: SharedFields): SharedFields {
  const { type, title, number, statedPage, printedPageStart, printedPageEnd } = chapter;
  const { pageVerified, method, confidence, reasons, subheadings } = chapter;
  return {
    type,
    title,
    number,
    statedPage,
    printedPageStart,
    printedPageEnd,
    pageVerified,
    method,
    confidence,
    reasons,
    subheadings,
  };
}

export function planOf(chapters: readonly Chapter[]): Plan {
  const identified = chapters.map((chapter) => ({ chapter, id: newId() }));
  return identified.map(({ chapter, id }) => ({
    ...fieldsOf(chapter),
    id,
    parentId: chapter.parent === null ? null : (identified[chapter.parent]?.id ?? null),
    span: chapter.span,
    reviewState: chapter.needsReview ? 'FLAGGED' : 'UNFLAGGED',
    corrections: [],
  }));
}

export function draftOf(segment: Segment): Draft {
  const { id, parentId, spans, reviewState, corrections, section } = segment;
  const [span, ...laterSpans] = spans;
  return {
    ...fieldsOf(segment),
    id,
    parentId,
    span,
    reviewState,
    corrections,
    ...(section && { section, laterSpans }),
  };
}

/** For each draft's id, the titles of its units and its own. */
export function pathsOf(plan: Plan): Map<string, readonly string[]> {
  const paths = new Map<string, readonly string[]>();
  for (const { id, parentId, title } of plan) paths.set(id, [...(paths.get(parentId ?? '') ?? []), title]);
  return paths;
}

export const corrected = (draft: Draft, correction: Correction): Draft =>
  draft.corrections.includes(correction) ? draft : { ...draft, corrections: [...draft.corrections, correction] };

export const hasVerdict = ({ reviewState }: Draft): boolean => reviewState === 'APPROVED' || reviewState === 'REJECTED';

export const flagged = (draft: Draft, reason: string): Draft => ({
  ...draft,
  reviewState: 'FLAGGED',
  reasons: [...new Set([...draft.reasons, reason])],
});

/** A draft whose start a person chose. The splitter's evidence no longer speaks for it. */
export const placedByHand = (draft: Draft, reason: string): Draft => ({
  ...corrected(draft, 'SPAN'),
  method: 'MANUAL',
  confidence: 1,
  pageVerified: false,
  reasons: [reason],
  reviewState: draft.reviewState === 'REJECTED' ? 'REJECTED' : 'APPROVED',
});

/** A new draft, with no evidence of its own, for `tile` to place. */
export const newDraft = (like: Draft, fields: Pick<Draft, 'type' | 'title' | 'number'>, reason: string): Draft =>
  placedByHand({ ...like, ...fields, id: newId(), statedPage: null, corrections: [] }, reason);

/** A rejected draft must not take the pages of others out of use unasked, so a person judges it again. */
export const takingIn = (draft: Draft, donors: Plan): Draft =>
  draft.reviewState === 'REJECTED' && donors.some(({ reviewState }) => reviewState !== 'REJECTED')
    ? flagged(draft, 'It was rejected, and has since taken in pages that were not.')
    : draft;
