import { Check, CircleSlash, CornerLeftUp, Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { request } from '../api/request.ts';
import { seen } from '../api/seen.ts';
import { useAction } from '../api/use-action.ts';
import { ApproveRowDocument, CorrectRowDocument, RejectRowDocument } from '../generated/operations.ts';
import { type Command, CommandButton, useCommands } from '../ui/commands.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';
import { ParentDialog } from './parent-dialog.tsx';
import { type TracedRow, textOf } from './row.ts';

export function RowEdits({ row, column, stale }: { row: TracedRow; column: string; stale: boolean }): ReactElement {
  const [dialog, setDialog] = useState<'value' | 'parent' | null>(null);
  const { mutate, isPending } = useAction();
  const ready = !isPending && !stale;
  const named = { row: seen(row) };
  const parentTable = row.schemaRevision.parent;
  const commands: Command[] = [
    { key: 'r', label: 'Correct value', icon: Pencil, enabled: ready, run: () => setDialog('value') },
    ...(parentTable
      ? [{ key: 'p', label: 'Pick parent', icon: CornerLeftUp, enabled: ready, run: () => setDialog('parent') }]
      : []),
    {
      key: 'x',
      label: 'Reject row',
      icon: CircleSlash,
      enabled: ready && row.state !== 'REJECTED',
      run: () => mutate(() => request(RejectRowDocument, named)),
    },
    {
      key: 'a',
      label: 'Approve row',
      icon: Check,
      enabled: ready && (row.needsReview || row.state !== 'ACCEPTED'),
      run: () => mutate(() => request(ApproveRowDocument, named)),
    },
  ];
  useCommands(commands);
  return (
    <div className="pane-foot compact">
      {commands.map((command) => (
        <CommandButton
          key={command.key}
          command={command}
          variant={command.key === 'a' && row.needsReview ? 'primary' : 'quiet'}
        />
      ))}
      {dialog === 'parent' && parentTable && (
        <ParentDialog row={row} table={parentTable} onClose={() => setDialog(null)} />
      )}
      {dialog === 'value' && (
        <FormDialog
          title="Correct this value"
          submit="Save"
          onClose={() => setDialog(null)}
          onSubmit={(form) => request(CorrectRowDocument, { ...named, values: { [column]: form.optional('value') } })}
        >
          <Input label={column} name="value" initial={textOf(row.values[column])} hint="Left blank, it is emptied." />
        </FormDialog>
      )}
    </div>
  );
}
