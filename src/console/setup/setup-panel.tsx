import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { useRole } from '../api/viewer.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Name } from '../ui/name.tsx';
import { Panel } from '../ui/panel.tsx';
import { Loaded } from '../ui/states.tsx';

interface SetupPanelProps<Item> {
  readonly title: string;
  readonly noun: string;
  readonly about: string;
  readonly query: ComponentProps<typeof Loaded<readonly Item[]>>['query'];
  /** The columns after the name. */
  readonly columns: Readonly<Record<string, (item: Item) => ReactNode>>;
  editor(item: Item | undefined, onClose: () => void): ReactNode;
  remove?(item: Item): Promise<unknown>;
}

/** A list of named things, which an admin can add to, edit and delete. */
export function SetupPanel<Item extends { id: string; name: string }>({
  title,
  noun,
  about,
  query,
  columns,
  editor,
  remove,
}: SetupPanelProps<Item>): ReactElement {
  const [editing, setEditing] = useState<{ item?: Item } | null>(null);
  const [removing, setRemoving] = useState<Item | null>(null);
  const admin = useRole('ADMIN');

  const row = (item: Item): ReactElement => (
    <tr key={item.id}>
      <td>
        <Name>{item.name}</Name>
      </td>
      {Object.entries(columns).map(([name, cell]) => (
        <td key={name}>{cell(item)}</td>
      ))}
      <td className="end numeric">
        {admin && <IconButton icon={Pencil} label={`Edit ${item.name}`} onClick={() => setEditing({ item })} />}
        {admin && remove && (
          <IconButton icon={Trash2} label={`Delete ${item.name}`} onClick={() => setRemoving(item)} />
        )}
      </td>
    </tr>
  );

  return (
    <Panel
      title={title}
      about={about}
      action={
        admin && (
          <Button icon={Plus} onClick={() => setEditing({})}>
            New {noun}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(items) =>
          items.length === 0 ? (
            <p className="padded muted">No {noun}s yet.</p>
          ) : (
            <table className="grid setup-list">
              <thead>
                <tr>
                  <th>Name</th>
                  {Object.keys(columns).map((name) => (
                    <th key={name}>{name}</th>
                  ))}
                  <th>
                    <span className="unseen">Actions</span>
                  </th>
                </tr>
              </thead>
              <tbody>{items.map(row)}</tbody>
            </table>
          )
        }
      </Loaded>
      {editing && editor(editing.item, () => setEditing(null))}
      {removing && (
        <FormDialog
          title={`Delete this ${noun}?`}
          submit="Delete"
          danger
          onClose={() => setRemoving(null)}
          onSubmit={() => remove?.(removing)}
        >
          <p>
            <Name>{removing.name}</Name> is deleted for good.
          </p>
        </FormDialog>
      )}
    </Panel>
  );
}
