import type { ReactElement } from 'react';
import type { RouteInput } from '../generated/operations.ts';
import { Checkbox, Select } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { Loaded } from '../ui/states.tsx';
import { useTables } from './use-setup.ts';

export function routeOf(form: FormValues): RouteInput {
  const tableId = form.optional('table');
  return tableId ? { tableId, withChildren: form.checked('withChildren') } : { keepOnly: true };
}

export function RouteFields({ tableId, withChildren }: { tableId?: string; withChildren?: boolean }): ReactElement {
  return (
    <Loaded query={useTables()}>
      {(tables) => (
        <div className="stack tight">
          <Select
            label="Send to"
            name="table"
            defaultValue={tableId}
            choices={[
              ['', 'No table: keep it, and extract nothing'],
              ...tables.map(({ id, name }) => [id, name] as const),
            ]}
          />
          <Checkbox
            label="Also fill the table’s child tables from the same pages"
            name="withChildren"
            defaultChecked={withChildren}
          />
        </div>
      )}
    </Loaded>
  );
}
