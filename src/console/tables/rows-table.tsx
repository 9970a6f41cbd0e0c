import './tables.css';
import type { ReactElement } from 'react';
import type { ColumnType, RowFragment } from '../generated/operations.ts';
import { Dot } from '../ui/badge.tsx';
import { type Cell, rowStatus, textOf } from './row.ts';

export interface CellSelection {
  readonly selected: Cell | null;
  onSelect(cell: Cell): void;
}

interface RowsTableProps extends CellSelection {
  readonly columns: readonly { readonly name: string; readonly type: ColumnType }[];
  readonly rows: readonly RowFragment[];
}

const alignmentOf = (type: ColumnType): string | undefined =>
  type === 'NUMBER' || type === 'MONEY' ? 'end' : undefined;

export function RowsTable({ columns, rows, selected, onSelect }: RowsTableProps): ReactElement {
  return (
    <table className="grid rows">
      <thead>
        <tr>
          <th>
            <span className="unseen">State</span>
          </th>
          {columns.map(({ name, type }) => (
            <th key={name} className={alignmentOf(type)}>
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} data-state={row.state}>
            <td>
              <span className="row">
                <Dot {...rowStatus(row)} />
              </span>
            </td>
            {columns.map(({ name, type }) => (
              <td key={name} className={alignmentOf(type)}>
                <button
                  type="button"
                  className="clip"
                  aria-current={selected?.rowId === row.id && selected.column === name}
                  data-flagged={
                    row.needsReview && row.sources.some(({ column, flags }) => column === name && flags.length > 0)
                  }
                  onClick={() => onSelect({ rowId: row.id, column: name })}
                >
                  <bdi>{textOf(row.values[name]) || <span className="muted">none</span>}</bdi>
                </button>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
