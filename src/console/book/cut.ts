import type { AnchorInput, ChapterFragment, ChapterType, PlacementFragment } from '../generated/operations.ts';
import { readingLabel } from '../library/run-status.tsx';
import type { Status } from '../ui/badge.tsx';
import { range } from '../ui/words.ts';

/** A chapter of a run, or of a preview, which has none of the fields of ingestion. */
export type Cut = PlacementFragment & Pick<ChapterFragment, 'id' | 'revision' | 'unitTitle'> & Partial<ChapterFragment>;

/** A place is a page or, in a format without pages, a block. `y` is for a start in mid-page. */
export interface Start {
  readonly place: number;
  readonly y: number | null;
}

export interface Naming {
  readonly title: string;
  readonly number: string | null;
  readonly type: ChapterType;
}

/** What the workbench can do to a book: to a run through the API, or to a preview in the browser. */
export interface Editor {
  rename(cut: Cut, naming: Naming): Promise<unknown>;
  move(cut: Cut, start: Start): Promise<unknown>;
  split(cut: Cut, start: Start, naming: Naming): Promise<unknown>;
  merge(first: Cut, second: Cut): Promise<unknown>;
  shift(from: Cut, pages: number): Promise<unknown>;
  /** A preview is approved as a whole, by committing it. */
  judge?(cuts: readonly Cut[], verdict: 'approve' | 'reject'): Promise<unknown>;
}

export const isPaged = (cut: PlacementFragment): boolean => cut.pageStart !== null;
export const firstPlace = (cut: PlacementFragment): number => cut.pageStart ?? cut.blockStart ?? 0;
export const lastPlace = (cut: PlacementFragment): number => cut.pageEnd ?? cut.blockEnd ?? 0;
export const startOf = (cut: PlacementFragment): Start => ({ place: firstPlace(cut), y: cut.yStart });
export const topOf = (place: number): Start => ({ place, y: null });

export const isBefore = (a: Start, b: Start): boolean => (a.place - b.place || (a.y ?? -1) - (b.y ?? -1)) < 0;

export const anchorOf = (cut: PlacementFragment, { place, y }: Start): AnchorInput =>
  isPaged(cut) ? { page: place, y } : { block: place };

/** The chapter that holds a point of the book. */
export const cutAt = (cuts: readonly Cut[], at: Start): Cut | undefined =>
  cuts.findLast((cut) => !isBefore(at, startOf(cut)));

/** Whether a chapter could start there, and leave neither itself nor the one before empty. */
export function canStartAt(cuts: readonly Cut[], cut: Cut, start: Start): boolean {
  const index = cuts.findIndex(({ id }) => id === cut.id);
  const [previous, next] = [cuts[index - 1], cuts[index + 1]];
  const end = next ? startOf(next) : topOf(lastPlace(cut) + 1);
  const moves = isBefore(start, startOf(cut)) || isBefore(startOf(cut), start);
  return previous !== undefined && moves && isBefore(startOf(previous), start) && isBefore(start, end);
}

export const extentOf = (cut: PlacementFragment): string => range(firstPlace(cut), lastPlace(cut));

export function statusOf(cut: Cut): Status {
  if (cut.ingestionStatus === 'FAILED') return { tone: 'bad', label: 'Failed' };
  if (cut.reviewState === 'REJECTED') return { tone: 'plain', label: 'Rejected' };
  if (cut.needsReview) return { tone: 'warn', label: 'Needs review' };
  switch (cut.ingestionStatus) {
    case 'SUCCEEDED':
      return cut.unreadPages?.length ? { tone: 'warn', label: 'Pages unread' } : { tone: 'good', label: 'Ingested' };
    case 'RUNNING':
      return { tone: 'busy', label: cut.progress ? readingLabel(cut.progress) : 'Ingesting' };
    case 'QUEUED':
      return { tone: 'busy', label: 'Queued' };
    case 'PENDING':
      return { tone: 'warn', label: 'Held' };
    case 'SKIPPED':
      return { tone: 'plain', label: 'Skipped' };
    case undefined:
      return { tone: 'plain', label: 'Preview' };
  }
}

const ASIDES: readonly ChapterType[] = ['FRONT_MATTER', 'BACK_MATTER'];

/** A chapter's colour, the same on the strip and on the pages. */
export function toneOf(cut: Cut): string {
  const { tone } = statusOf(cut);
  if (tone === 'warn' || tone === 'bad') return tone;
  return cut.reviewState === 'REJECTED' || ASIDES.includes(cut.type) ? 'plain' : 'accent';
}

export const pageCountOf = (cuts: readonly Cut[]): number => cuts.at(-1)?.pageEnd ?? 0;
