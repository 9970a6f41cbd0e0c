import { isDeepStrictEqual } from 'node:util';
import type { Span } from '../../document/span.ts';
import { newId } from '../../store/ids.ts';
import { anchorKey, compareAnchors, contains, describeAnchor, endOf, isBefore, startOf } from './anchors.ts';
import { type Draft, flagged, hasVerdict, type Plan } from './plan.ts';
import { cutOf, tile } from './tile.ts';

const keyOf = (draft: Draft): string => anchorKey(startOf(draft.span));

const RENUMBERED = "The file's blocks are numbered anew, so a reviewer's corrections may have moved. See the history.";
const WAS_REJECTED = 'A reviewer had rejected part of it.';

/** Rejected, or flagged for that and not judged since: a second analysis must not forget what the first asked. */
const bearsRejection = ({ reviewState, reasons }: Draft): boolean =>
  reviewState === 'REJECTED' || (reviewState === 'FLAGGED' && reasons.includes(WAS_REJECTED));

const overlap = (a: Span, b: Span): boolean => contains(a, startOf(b)) || contains(b, startOf(a));

/**
 * Lays what people did to an old plan over a fresh one. A chapter that they cut stays whole, and fresh chapters give way
 * to it. A title or a type goes to the chapter that starts in the same place, and a verdict to the one with the same
 * span. Where it is unclear what they would want, the chapter is flagged.
 */
export function keepCorrections(fresh: Plan, old: Plan): Plan {
  if (!old.some((draft) => draft.corrections.length > 0 || hasVerdict(draft) || bearsRejection(draft))) return fresh;
  const [end, oldEnd] = [fresh, old].map((plan) => plan.map(({ span }) => endOf(span)).at(-1));
  if (!end || !oldEnd || compareAnchors(end, oldEnd) === 0) return layOver(fresh, old);
  // A newer parser gives other blocks, so a cut's number may now be another place's.
  const fitted = tile(fresh, old.filter(({ span }) => isBefore(startOf(span), end)).map(cutOf));
  return layOver(fresh, fitted).map((draft) => flagged(draft, RENUMBERED));
}

function layOver(fresh: Plan, old: Plan): Plan {
  const freshStarts = new Set(fresh.map(keyOf));
  const isPinned = (draft: Draft): boolean =>
    draft.corrections.includes('SPAN') || (draft.corrections.length > 0 && !freshStarts.has(keyOf(draft)));
  const pinned = old.filter(isPinned);
  const oldAt = new Map(old.map((draft) => [keyOf(draft), draft]));

  const found = fresh
    .filter((draft) => !pinned.some(({ span }) => contains(span, startOf(draft.span))))
    .map((draft) => withNames(draft, oldAt.get(keyOf(draft))));
  // Something must start where a pinned chapter ends.
  const pinnedEnds = new Set(pinned.map(({ span }) => anchorKey(endOf(span))));
  const followers = old.filter(
    (draft) => pinnedEnds.has(keyOf(draft)) && !isPinned(draft) && !freshStarts.has(keyOf(draft)),
  );
  const carried = [...pinned, ...followers].map((draft) => ({ ...draft, id: newId() }));
  const cuts = [...found, ...carried].map(cutOf).sort((a, b) => compareAnchors(a.start, b.start));

  const rejected = old.filter(bearsRejection);
  return tile(fresh, cuts).map((draft, i) => {
    const before = oldAt.get(keyOf(draft));
    const isAsBefore = before !== undefined && isDeepStrictEqual(before.span, draft.span);
    if (isAsBefore && hasVerdict(before)) return { ...draft, reviewState: before.reviewState };
    if (rejected.some(({ span }) => overlap(span, draft.span))) return flagged(draft, WAS_REJECTED);
    if (isAsBefore || isDeepStrictEqual(draft.span, cuts[i]?.draft.span)) return draft;
    return flagged(draft, `It now ends before ${describeAnchor(endOf(draft.span))}, to fit a reviewer's earlier cut.`);
  });
}

function withNames(draft: Draft, before: Draft | undefined): Draft {
  if (!before) return draft;
  const { corrections, title, number, type } = before;
  return {
    ...draft,
    corrections,
    ...(corrections.includes('TITLE') && { title, number }),
    ...(corrections.includes('TYPE') && { type }),
  };
}
