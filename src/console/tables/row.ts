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

/** The columns that a row was extracted with, under their present names. Its sources have those, in the same order. */
export const columnsOf = <Column extends { readonly name: string }>(
  row: Pick<RowFragment, 'sources'> & { readonly schemaRevision: { readonly columns: readonly Column[] } },
): Column[] =>
  row.schemaRevision.columns.map((column, i) => ({ ...column, name: row.sources[i]?.column ?? column.name }));

export const textOf = (value: unknown): string => (value === null || value === undefined ? '' : String(value));
