import { type ReactElement, useState } from 'react';
import { useList } from '../api/use-list.ts';
import { ParentsDocument } from '../generated/operations.ts';
import { Badge } from '../ui/badge.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Checkbox, Input } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { isolated } from '../ui/languages.ts';
import { Loaded, ShowMore } from '../ui/states.tsx';
import { facts } from '../ui/words.ts';
import { rowStatus, type TracedRow, textOf } from './row.ts';
import { setParent } from './set-parent.ts';

interface ParentDialogProps {
  readonly row: TracedRow;
  readonly table: NonNullable<TracedRow['schemaRevision']['parent']>;
  onClose(): void;
}

/** Lists the rows of the parent table, at first those with the key that the row names. */
export function ParentDialog({ row, table, onClose }: ParentDialogProps): ReactElement {
  const { key, columns } = table.latestRevision;
  const [sought, setSought] = useState(
    row.table.latestRevision.parentColumns.map((column) => textOf(row.values[column])),
  );
  const where = key.flatMap((column, index) => {
    const value = sought[index]?.trim();
    return value ? [{ column, operator: 'CONTAINS' as const, value }] : [];
  });
  const list = useList(ParentsDocument, { id: table.id, where }, (result) => result.table.rows);

  function save(form: FormValues): Promise<void> {
    const parent = list.data?.nodes.find(({ id }) => id === form.text('parent'));
    if (!parent) throw new Error(`Pick a row of ${table.name}.`);
    return setParent(row, parent, form.checked('siblings'));
  }

  return (
    <FormDialog title={`Pick its parent in ${table.name}`} submit="Save" onClose={onClose} onSubmit={save}>
      <div className="columns">
        {key.map((column, index) => (
          <Input
            key={column}
            label={column}
            placeholder="Any"
            value={sought[index]}
            onChange={({ target }) => setSought(sought.with(index, target.value))}
          />
        ))}
      </div>
      <fieldset className="card parents" aria-label="Rows">
        <Loaded query={list}>
          {({ nodes }) =>
            nodes.length === 0 ? (
              <p className="padded muted">No row has that key. Search for a part of it.</p>
            ) : (
              nodes.map((parent) => (
                <label key={parent.id} className="row">
                  <input type="radio" name="parent" value={parent.id} defaultChecked={parent.id === row.parent?.id} />
                  <span className="grow">
                    <strong className="clip">
                      {facts(...columns.map(({ name }) => isolated(textOf(parent.values[name]))))}
                    </strong>
                    <small className="clip">
                      Page {parent.pages[0]?.start} of <bdi>{parent.reference.title}</bdi>
                    </small>
                  </span>
                  <Badge {...rowStatus(parent)} />
                </label>
              ))
            )
          }
        </Loaded>
        <ShowMore list={list} />
      </fieldset>
      <Checkbox label="Also for this section’s other rows that name the same key" name="siblings" defaultChecked />
      <small>Where the key differs, the row’s values are corrected to its parent’s.</small>
    </FormDialog>
  );
}
