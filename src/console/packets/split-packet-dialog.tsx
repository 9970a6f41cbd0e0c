import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { refresh } from '../api/query-client.ts';
import { request } from '../api/request.ts';
import { ExtractReferenceDocument, SplitPacketDocument } from '../generated/operations.ts';
import { usePacketSplitters, useTables } from '../setup/use-setup.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';

export function SplitPacketDialog({ referenceId, onClose }: { referenceId: string; onClose(): void }): ReactElement {
  const splitters = usePacketSplitters();
  const tables = useTables().data ?? [];
  const [chosen, setChosen] = useState('');
  const navigate = useNavigate();

  async function start(): Promise<void> {
    if (tables.some(({ id }) => id === chosen))
      await request(ExtractReferenceDocument, { input: { referenceId, tableId: chosen, withChildren: true } });
    else await request(SplitPacketDocument, { input: { referenceId, splitterId: chosen || null } });
    await refresh();
    await navigate(`/library/${referenceId}`);
  }

  return (
    <FormDialog title="Split as a packet" submit="Start" onClose={onClose} onSubmit={start}>
      <Select
        label="How"
        hint="A new run uses the rules and tables as they are now."
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
        choices={[...splitters, ...tables.map(({ id, name }) => [id, `As one document, into ${name}`] as const)]}
      />
    </FormDialog>
  );
}
