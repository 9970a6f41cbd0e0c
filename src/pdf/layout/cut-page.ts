import { type Box, centreY, overlapX } from '../../document/box.ts';
import type { Line, Page } from '../../document/page.ts';
import type { PageSpan } from '../../document/span.ts';
import { readRows } from './read-order.ts';

/** Points by which a stored position may have been rounded. */
const SAME_TOP = 0.6;

/** Tells what belongs to a span from what belongs to its neighbours on the same page. */
export interface PagePart {
  hasLine(line: Line): boolean;
  hasFigure(box: Box): boolean;
}

/**
 * The part of a page that a span covers. The span that ends at a height and the one that starts there make the same
 * cut, so they neither share nor lose a line.
 */
export function partOf(page: Page, body: readonly Line[], span: PageSpan | undefined): PagePart {
  const start = span?.pageStart === page.number && span.yStart !== null ? before(page, body, span.yStart) : null;
  const end = span?.pageEnd === page.number && span.yEnd !== null ? before(page, body, span.yEnd) : null;
  return {
    hasLine: (line) => !start?.hasLine(line) && (end?.hasLine(line) ?? true),
    hasFigure: (box) => !start?.hasFigure(box) && (end?.hasFigure(box) ?? true),
  };
}

/** What is read before the heading whose top is `y`; where there is none, what stands above `y`. */
function before(page: Page, body: readonly Line[], y: number): PagePart {
  const isAbove = (box: Box): boolean => centreY(box) < y;
  const rows = readRows(page, body);
  // Another column may have a line at the same height. The heading is the more prominent.
  const [heading] = rows
    .flatMap((row, index) =>
      row.lines.filter(({ box }) => Math.abs(box.top - y) < SAME_TOP).map((line) => ({ line, index })),
    )
    .sort((a, b) => b.line.size - a.line.size || Number(b.line.bold) - Number(a.line.bold));
  if (!heading) return { hasLine: (line) => isAbove(line.box), hasFigure: isAbove };

  const earlier = new Map(
    rows.flatMap((row, index) => row.lines.map((line) => [line, index < heading.index] as const)),
  );
  return {
    hasLine: (line) => earlier.get(line) ?? isAbove(line.box),
    // A figure follows the text of its column where that is all on one side of the cut.
    hasFigure: (box) => {
      const sides = new Set(body.filter((line) => overlapX(line.box, box) > 0).map((line) => earlier.get(line)));
      return sides.size === 1 && overlapX(heading.line.box, box) < 0 ? sides.has(true) : isAbove(box);
    },
  };
}
