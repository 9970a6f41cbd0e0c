import { Download, Rows3 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { download } from '../api/download.ts';
import { useAction } from '../api/use-action.ts';
import { useList } from '../api/use-list.ts';
import { type RowFilter, type TableFragment, TableRowsDocument } from '../generated/operations.ts';
import { Button } from '../ui/button.tsx';
import { BareSelect, SearchBox } from '../ui/fields.tsx';
import { Empty, Loaded, ShowMore } from '../ui/states.tsx';
import { useAddressState } from '../ui/use-address-state.ts';
import { count } from '../ui/words.ts';
import type { Cell } from './row.ts';
import { RowsTable } from './rows-table.tsx';
import { Trace } from './trace.tsx';

const VIEWS: Readonly<Record<string, readonly [string, RowFilter]>> = {
  '': ['Accepted', {}],
  review: ['To review', { state: ['ACCEPTED', 'HELD'], needsReview: true }],
  all: ['All rows', { state: ['ACCEPTED', 'HELD', 'WAITING', 'REJECTED'] }],
};

const exportRows = ({ id, name }: TableFragment, extension: string, filter: RowFilter): Promise<void> =>
  download(
    `/tables/${id}/rows.${extension}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`,
    `${name}.${extension}`,
  );

export function TableView({ table }: { table: TableFragment }): ReactElement {
  const { columns } = table.latestRevision;
  const searchable = columns.filter(({ type }) => type === 'TEXT').map(({ name }) => name);
  const { values, settled, set } = useAddressState('view', 'column', 'text');
  const column = settled.column || searchable[0];
  const where = column && settled.text ? [{ column, operator: 'CONTAINS' as const, value: settled.text }] : [];
  const filter = { ...VIEWS[settled.view]?.[1], where };
  const list = useList(TableRowsDocument, { id: table.id, filter }, (result) => result.table.rows);
  const [cell, setCell] = useState<Cell | null>(null);
  const { mutate, isPending } = useAction();

  return (
    <div className="split">
      <div className="pane">
        <div className="toolbar">
          <BareSelect
            label="Rows"
            choices={Object.entries(VIEWS).map(([view, [label]]) => [view, label])}
            value={values.view}
            onChange={({ target }) => set({ view: target.value })}
          />
          {column && (
            <>
              <BareSelect
                label="Column to filter by"
                choices={searchable.map((name) => [name, name])}
                value={values.column || column}
                onChange={({ target }) => set({ column: target.value })}
              />
              <SearchBox label="Contains" value={values.text} onChange={({ target }) => set({ text: target.value })} />
            </>
          )}
          <span className="toolbar-note muted numeric">{list.data && count(list.data.totalCount ?? 0, 'row')}</span>
          {['csv', 'jsonl'].map((extension) => (
            <Button
              key={extension}
              icon={Download}
              disabled={isPending}
              onClick={() => mutate(() => exportRows(table, extension, filter))}
            >
              {extension.toUpperCase()}
            </Button>
          ))}
        </div>
        <div className="scroll">
          <Loaded query={list}>
            {({ nodes }) =>
              nodes.length > 0 ? (
                <RowsTable columns={columns} rows={nodes} selected={cell} onSelect={setCell} />
              ) : (
                <Empty icon={Rows3} title="No such rows">
                  Rows arrive when a packet’s section is routed to this table.
                </Empty>
              )
            }
          </Loaded>
          <ShowMore list={list} />
        </div>
      </div>
      {cell && <Trace cell={cell} onClose={() => setCell(null)} />}
    </div>
  );
}
