import { type ReactElement, useState } from 'react';
import { request } from '../api/request.ts';
import {
  type ColumnType,
  CreateTableDocument,
  type RowPer,
  type TableFragment,
  type TableInput,
  UpdateTableDocument,
} from '../generated/operations.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Checkbox, choicesOf, Input, Lines, Select } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { Repeater } from './repeater.tsx';
import { useTables } from './use-setup.ts';

const TYPES: readonly ColumnType[] = ['TEXT', 'NUMBER', 'MONEY', 'CURRENCY', 'DATE', 'BOOLEAN'];

export const ROW_PERS: Readonly<Record<RowPer, string>> = { DOCUMENT: 'Document', LINE_ITEM: 'Line item' };

function tableOf(form: FormValues, former: TableFragment['latestRevision'] | undefined): TableInput {
  const prefixes = form.all('columns');
  const formerName = (prefix: string): string =>
    former?.columns.find(({ id }) => id === form.text(`${prefix}id`))?.name ?? '';
  const placeInKey = (prefix: string): number => former?.key.indexOf(formerName(prefix)) ?? 0;
  const key = prefixes.filter((prefix) => form.checked(`${prefix}key`));
  // A column that names the parent may be renamed in the same edit.
  const presentName = (name: string): string => {
    const prefix =
      prefixes.find((each) => form.text(`${each}name`) === name) ?? prefixes.find((each) => formerName(each) === name);
    return prefix ? form.text(`${prefix}name`) : name;
  };
  const tableId = form.optional('parent');
  return {
    name: form.text('name'),
    description: form.text('description'),
    rowPer: form.optional<RowPer>('rowPer'),
    // Child tables depend on the order of a key.
    key: key.toSorted((a, b) => placeInKey(a) - placeInKey(b)).map((prefix) => form.text(`${prefix}name`)),
    parent: tableId ? { tableId, columns: form.all('parentColumns').map(presentName) } : null,
    columns: prefixes.map((prefix) => ({
      id: form.optional(`${prefix}id`),
      name: form.text(`${prefix}name`),
      type: form.text(`${prefix}type`) as ColumnType,
      description: form.text(`${prefix}description`),
      labels: form.lines(`${prefix}labels`),
      pattern: form.optional(`${prefix}pattern`),
      required: form.checked(`${prefix}required`),
    })),
  };
}

export function TableDialog({ table, onClose }: { table?: TableFragment; onClose(): void }): ReactElement {
  const revision = table?.latestRevision;
  const parents = (useTables().data ?? []).filter(
    ({ id, latestRevision }) => id !== table?.id && latestRevision.key.length > 0,
  );
  const [parentId, setParentId] = useState(revision?.parent?.id ?? '');
  const parentKey = parents.find(({ id }) => id === parentId)?.latestRevision.key ?? [];

  function save(form: FormValues): Promise<unknown> {
    const input = tableOf(form, revision);
    return table
      ? request(UpdateTableDocument, { id: table.id, revision: table.latestRevision.number, input })
      : request(CreateTableDocument, { input });
  }

  return (
    <FormDialog
      title={table ? 'Edit table' : 'New table'}
      wide
      submit={revision ? `Save as revision ${revision.number + 1}` : 'Create'}
      onClose={onClose}
      onSubmit={save}
    >
      <div className="columns">
        <Input label="Table name" name="name" initial={table?.name} required />
        <Input label="About" name="description" initial={revision?.description} />
        <Select
          label="One row for each"
          name="rowPer"
          choices={Object.entries(ROW_PERS)}
          defaultValue={revision?.rowPer}
        />
        <Select
          label="Parent table"
          name="parent"
          choices={[['', 'None'], ...parents.map(({ id, name }) => [id, name] as const)]}
          value={parentId}
          onChange={({ target }) => setParentId(target.value)}
        />
      </div>
      {parentKey.map((name, index) => (
        <Input
          key={name}
          label={`Column that holds the parent’s ${name}`}
          name="parentColumns"
          initial={revision?.parentColumns[index] ?? name}
          required
        />
      ))}
      <h3>Columns</h3>
      <Repeater name="columns" noun="column" initial={revision?.columns ?? [undefined]}>
        {(prefix, column) => (
          <>
            <input type="hidden" name={`${prefix}id`} value={column?.id ?? ''} />
            <Input label="Name" name={`${prefix}name`} initial={column?.name} required />
            <Select label="Type" name={`${prefix}type`} choices={choicesOf(TYPES)} defaultValue={column?.type} />
            <Input label="Description" name={`${prefix}description`} initial={column?.description} />
            <Lines label="Printed labels" name={`${prefix}labels`} initial={column?.labels} />
            <Input label="Pattern" name={`${prefix}pattern`} initial={column?.pattern} />
            <div className="row">
              <Checkbox label="Key" name={`${prefix}key`} defaultChecked={revision?.key.includes(column?.name ?? '')} />
              <Checkbox label="Required" name={`${prefix}required`} defaultChecked={column?.required} />
            </div>
          </>
        )}
      </Repeater>
    </FormDialog>
  );
}
