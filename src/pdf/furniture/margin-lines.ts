import { centreY } from '../../document/box.ts';
import type { Line, Page } from '../../document/page.ts';
import type { Band } from './furniture-profile.ts';

/** Books printed on a larger sheet have their heads this far in, as a share of its height. */
const MARGIN_SHARE = 0.2;

/** A head or foot may take this many lines' height. */
const MAX_ROWS = 3.2;

/** In ems, from line to line. */
const MIN_LEADING = 0.7;
const MAX_LEADING = 1.65;

export interface MarginLine {
  readonly line: Line;
  readonly edge: Band['edge'];
  readonly distance: number;
}

function outermost(page: Page, edge: Band['edge']): MarginLine[] {
  const near: MarginLine[] = [];
  let first = page.height;
  for (const line of page.lines) {
    const distance = edge === 'top' ? centreY(line.box) : page.height - centreY(line.box);
    if (line.role !== 'text' || distance >= page.height * MARGIN_SHARE) continue;
    near.push({ line, edge, distance });
    first = Math.min(first, distance);
  }
  return near.filter(({ line, distance }) => distance - first <= MAX_ROWS * line.size);
}

/** Whether more room parts a line from the text further in than lies between the lines of a paragraph. */
export function isSetOff({ line, edge }: MarginLine, page: Page): boolean {
  const inward = edge === 'top' ? 1 : -1;
  return !page.lines.some((other) => {
    const step = inward * (centreY(other.box) - centreY(line.box));
    return other.role === 'text' && step > MIN_LEADING * line.size && step < MAX_LEADING * line.size;
  });
}

/** The lines that stand where furniture may: the first and last few of the page, near its edges. */
export const marginLines = (page: Page): MarginLine[] => [...outermost(page, 'top'), ...outermost(page, 'bottom')];
