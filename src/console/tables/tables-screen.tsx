import { Table2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useTables } from '../setup/use-setup.ts';
import { BareSelect } from '../ui/fields.tsx';
import { Screen } from '../ui/screen.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { TableView } from './table-view.tsx';

/** Beyond this many, the tables go in a list. */
const MOST_TABS = 6;

export function TablesScreen(): ReactElement {
  const query = useTables();
  const { id } = useParams();
  const navigate = useNavigate();
  const table = query.data?.find((candidate) => candidate.id === id) ?? query.data?.[0];
  const choices = query.data?.map((each) => [each.id, each.name] as const) ?? [];
  const show = (chosen: string): void => void navigate(`/tables/${chosen}`);
  const picker =
    table &&
    (choices.length > MOST_TABS ? (
      <BareSelect label="Table" choices={choices} value={table.id} onChange={({ target }) => show(target.value)} />
    ) : (
      <Segmented label="Table" choices={choices} value={table.id} onChange={show} />
    ));
  return (
    <Screen title="Tables" detail={picker}>
      <Loaded query={query}>
        {() =>
          table ? (
            <TableView key={table.id} table={table} />
          ) : (
            <Empty
              icon={Table2}
              title="No tables yet"
              actions={
                <Link className="button" to="/setup">
                  Set up a table
                </Link>
              }
            >
              A table says what to extract from a packet’s sections. Its rows appear here, each traced to its page.
            </Empty>
          )
        }
      </Loaded>
    </Screen>
  );
}
