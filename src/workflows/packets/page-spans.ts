import type { PageSpan, Span } from '../../document/span.ts';
import type { Anchor } from '../../store/model.ts';
import { compareAnchors, endOf, isBefore, spanBetween, startOf } from '../review/anchors.ts';

// Sets of spans. Each result is in order, with no two spans that touch.

export const pageSpans = (spans: readonly Span[]): PageSpan[] => spans.filter((span) => span.kind === 'pages');

const between = (start: Anchor, end: Anchor): PageSpan[] =>
  isBefore(start, end) ? pageSpans([spanBetween(start, end)]) : [];

const earlier = (a: Anchor, b: Anchor): Anchor => (isBefore(a, b) ? a : b);
const later = (a: Anchor, b: Anchor): Anchor => (isBefore(a, b) ? b : a);

export function joinSpans(spans: readonly PageSpan[]): PageSpan[] {
  const joined: PageSpan[] = [];
  for (const span of spans.toSorted((a, b) => compareAnchors(startOf(a), startOf(b)))) {
    const last = joined.at(-1);
    if (!last || isBefore(endOf(last), startOf(span))) joined.push(span);
    else joined.splice(-1, 1, ...between(startOf(last), later(endOf(last), endOf(span))));
  }
  return joined;
}

export const withoutSpans = (spans: readonly PageSpan[], taken: readonly PageSpan[]): PageSpan[] =>
  taken.reduce(
    (left, cut) =>
      left.flatMap((span) => [
        ...between(startOf(span), earlier(endOf(span), startOf(cut))),
        ...between(later(startOf(span), endOf(cut)), endOf(span)),
      ]),
    [...spans],
  );

export const spansFrom = (spans: readonly PageSpan[], start: Anchor): PageSpan[] =>
  spans.flatMap((span) => between(later(startOf(span), start), endOf(span)));

export const overlap = (some: readonly PageSpan[], others: readonly PageSpan[]): boolean =>
  some.some((a) => others.some((b) => isBefore(startOf(a), endOf(b)) && isBefore(startOf(b), endOf(a))));
