import type { PageSpanInput, SectionCutFragment, SectionFragment } from '../generated/operations.ts';
import type { Status } from '../ui/badge.tsx';
import { range, sentence } from '../ui/words.ts';

export const nameOf = ({ label }: { label: string }): string => sentence(label);

export const pagesOf = ({ pages }: SectionCutFragment): string =>
  pages.map(({ start, end }) => range(start, end)).join(', ');

export const firstPage = ({ pages }: SectionCutFragment): number => pages[0]?.start ?? 1;

export const hasPage = ({ pages }: SectionCutFragment, page: number): boolean =>
  pages.some(({ start, end }) => start <= page && page <= end);

/** Reads "1-3, 7". */
export function parsePages(text: string): PageSpanInput[] {
  return text.split(',').map((part) => {
    const [, start, end = start] = /^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/.exec(part) ?? [];
    if (!start) throw new Error('Write pages as numbers and ranges, such as 1-3, 7.');
    return { start: Number(start), end: Number(end) };
  });
}

const isRouted = ({ routing }: SectionFragment): boolean =>
  routing?.outcome === 'MATCHED' || routing?.outcome === 'CHOSEN';

export const lacksRoute = (section: SectionFragment): boolean => section.routing !== null && !isRouted(section);

export const destinationOf = (section: SectionFragment): string =>
  isRouted(section) ? (section.routing?.table?.name ?? 'Kept only') : 'No route';

export function statusOf(section: SectionFragment): Status {
  if (section.status === 'FAILED') return { tone: 'bad', label: 'Failed' };
  if (section.reviewState === 'REJECTED') return { tone: 'plain', label: 'Rejected' };
  if (section.needsReview) return { tone: 'warn', label: lacksRoute(section) ? 'Needs a route' : 'Needs review' };
  if (section.status === 'SUCCEEDED') return { tone: 'good', label: section.routing?.table ? 'Extracted' : 'Kept' };
  return { tone: section.status === 'SKIPPED' ? 'plain' : 'busy', label: sentence(section.status) };
}

export const addressOf = (reference: { id: string }, section: { id: string }): string =>
  `/library/${reference.id}?${new URLSearchParams({ section: section.id })}`;
