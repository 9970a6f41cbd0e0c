import { groupBy } from '../../../document/collections.ts';
import { inPageOrder } from '../headings/heading.ts';
import { labelOf, listedIn, type Start } from '../series/start.ts';
import { byStyle } from '../series/styled-series.ts';

export interface Section {
  readonly start: Start;
  /** 1 directly under the chapter. */
  readonly depth: number;
}

const MAX_DEPTH = 3;
const MIN_SIZE = 1.1;

/** Lower for a heading that stands higher in the book's own order of levels. */
function listedRank(start: Start): number | null {
  const label = labelOf(start);
  const entry = (listedIn(start, 'bookmarks') ?? listedIn(start, 'contents'))?.entry;
  if (label?.kind === 'dotted') return entry || start.heading?.standsOut ? label.scheme.length / 100 : null;
  return entry ? entry.indent : null;
}

function ranksInside(inside: readonly Start[]): Map<Start, number> {
  const listed = inside.flatMap((start) => {
    const rank = listedRank(start);
    return rank === null ? [] : [[start, rank] as const];
  });
  if (listed.length > 0) return new Map(listed);
  const large = inside.filter(
    ({ heading }) => heading && heading.size >= MIN_SIZE && !heading.garbled && /\p{L}{3}/u.test(heading.title),
  );
  // Labels in a drawing are large too, but a style of heading comes back.
  const styles = byStyle(large)
    .filter((style) => new Set(style.map(({ page }) => page)).size > 1)
    .reverse();
  return new Map(styles.slice(0, 2).flatMap((style, rank) => style.map((start) => [start, rank] as const)));
}

/** The sections inside each cut: those that the book lists or numbers, else its largest recurring headings. */
export function sectionsOf(cuts: readonly Start[], headings: readonly Start[]): Section[][] {
  const own = new Set(cuts.map(({ heading }) => heading));
  let at = -1;
  const byCut = groupBy(
    headings.filter(({ heading }) => !own.has(heading)),
    (start) => {
      while (at + 1 < cuts.length && inPageOrder(cuts[at + 1] ?? start, start) <= 0) at++;
      return at;
    },
  );
  return cuts.map((_, i) => {
    const ranks = ranksInside(byCut.get(i) ?? []);
    const open: number[] = [];
    return [...ranks.keys()].sort(inPageOrder).flatMap((start) => {
      const rank = ranks.get(start) ?? 0;
      while ((open.at(-1) ?? -1) >= rank) open.pop();
      open.push(rank);
      return open.length <= MAX_DEPTH ? [{ start, depth: open.length }] : [];
    });
  });
}
