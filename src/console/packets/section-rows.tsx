import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useList } from '../api/use-list.ts';
import { type SectionFragment, SectionRowsDocument } from '../generated/operations.ts';
import { columnsOf } from '../tables/row.ts';
import { type CellSelection, RowsTable } from '../tables/rows-table.tsx';
import { Loaded, ShowMore } from '../ui/states.tsx';

export function SectionRows({ section, ...selection }: { section: SectionFragment } & CellSelection): ReactElement {
  const list = useList(SectionRowsDocument, { id: section.id }, (result) => result.section.rows);
  return (
    <Loaded query={list}>
      {({ nodes }) => (
        <>
          {[...new Map(nodes.map((row) => [row.table.id, row])).values()].map(({ table, ...last }) => (
            <section key={table.id} className="stack tight">
              <h3>
                Rows in{' '}
                <Link to={`/tables/${table.id}`}>
                  <bdi>{table.name}</bdi>
                </Link>
                . Click a value to see it on its page.
              </h3>
              <div className="card">
                <RowsTable
                  columns={columnsOf(last)}
                  rows={nodes.filter((row) => row.table.id === table.id)}
                  {...selection}
                />
              </div>
            </section>
          ))}
          <ShowMore list={list} />
        </>
      )}
    </Loaded>
  );
}
