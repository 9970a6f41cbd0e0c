import { inPageOrder } from '../headings/heading.ts';
import { recount } from '../series/recount.ts';
import { onPages, opensPage, type Start } from '../series/start.ts';
import { firstFrom } from './unit-worth.ts';
import type { Grouping } from './units.ts';

/** A title page and its blank back may stand before a unit's first chapter. */
const TITLE_PAGE_REACH = 2;

/** The heading over a unit's first chapter or on a title page just before it, or else the chapter's own place. */
function openingOf(first: Start, before: Start | undefined, headings: readonly Start[]): Start {
  const from = Math.max(first.page - TITLE_PAGE_REACH, (before?.page ?? 0) + 1);
  const isOnTitlePage = ({ heading, page }: Start): boolean => heading?.fillsPage === true && page > 1;
  const isOver = (start: Start): boolean =>
    opensPage(start) && inPageOrder(start, first) < 0 && (start.page === first.page || isOnTitlePage(start));
  return (
    onPages(headings, from, first.page).find(isOver) ?? {
      page: first.page,
      top: opensPage(first) ? 0 : first.top,
      heading: null,
      placements: [],
      because: 'the numbering of the chapters starts again here',
    }
  );
}

/** Where the numbering starts again a unit starts, marked or not. */
export function withImpliedUnits({ units, chapters }: Grouping, headings: readonly Start[]): Grouping {
  const numbers = recount(chapters);
  const restarts = (i: number): boolean => numbers[i] === 1 && (i === 0 || (numbers[i - 1] ?? 0) > 1);
  if (chapters.filter((_, i) => restarts(i)).length < 2) return { units, chapters };
  const opened = new Set(units.map((unit) => firstFrom(unit, chapters)));
  const implied = chapters.flatMap((first, i) =>
    restarts(i) && !opened.has(first) ? openingOf(first, chapters[i - 1], headings) : [],
  );
  return { units: [...units, ...implied].sort(inPageOrder), chapters };
}
