import type { RowFragment, TraceQuery } from '../generated/operations.ts';
import type { Status } from '../ui/badge.tsx';
import { sentence } from '../ui/words.ts';

export type TracedRow = TraceQuery['row'];

export interface Cell {
  readonly rowId: string;
  readonly column: string;
}

export function rowStatus({ state, needsReview }: Pick<RowFragment, 'state' | 'needsReview'>): Status {
  if (needsReview) return { tone: 'warn', label: 'Needs review' };
  if (state === 'WAITING') return { tone: 'plain', label: 'Waits for its parent' };
  return { tone: state === 'ACCEPTED' ? 'good' : 'plain', label: sentence(state) };
}

export const textOf = (value: unknown): string => (value === null || value === undefined ? '' : String(value));
