import { labelOf, onPages, opensPage, type Start } from '../series/start.ts';
import { rankOf } from './chapter-level.ts';
import type { Cut } from './matter.ts';

/** "Part 2" in type smaller than its unit's, above other text, is a step of the lesson before. */
function isPartTitle(start: Start, unit: Start): boolean {
  const { heading } = start;
  if (!heading?.standsOut || !opensPage(start)) return false;
  const outranks = rankOf(heading.label?.kind ?? null) < rankOf(labelOf(unit)?.kind ?? 'unit');
  return outranks && (heading.fillsPage || heading.size > (unit.heading?.size ?? heading.size));
}

/** The tree has one level of units, so the title page of a part that holds units opens the first of them. */
export function withPartTitles(cuts: readonly Cut[], units: readonly Start[], headings: readonly Start[]): Cut[] {
  const unitHeadings = new Set(units.map(({ heading }) => heading));
  return cuts.map((cut, i) => {
    const { start } = cut;
    if (!start.heading || !unitHeadings.has(start.heading)) return cut;
    const before = onPages(headings, (cuts[i - 1]?.start.page ?? 0) + 1, start.page - 1);
    const partTitle = before.findLast((other) => isPartTitle(other, start));
    return partTitle ? { ...cut, partTitle } : cut;
  });
}

export const beginningOf = ({ partTitle, start }: Cut): Start => partTitle ?? start;
