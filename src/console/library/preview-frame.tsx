import { type ReactElement, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { refresh } from '../api/query-client.ts';
import { useAction } from '../api/use-action.ts';
import { useRole } from '../api/viewer.ts';
import type { ReferenceFragment } from '../generated/operations.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { SETTLED } from '../ui/leave-guard.tsx';
import { Screen } from '../ui/screen.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { ReferenceActions } from './reference-actions.tsx';

const KINDS = [
  ['book', 'As a book'],
  ['packet', 'As a packet'],
] as const;

interface PreviewFrameProps {
  readonly reference: ReferenceFragment;
  readonly kind: (typeof KINDS)[number][0];
  readonly note: string;
  readonly tools: ReactNode;
  /** Undefined while there is nothing to commit. */
  readonly commit: (() => Promise<unknown>) | undefined;
  readonly children: ReactNode;
}

/** What a book's preview and a packet's share: the switch between them, and committing. */
export function PreviewFrame({ reference, kind, note, tools, commit, children }: PreviewFrameProps): ReactElement {
  const [confirming, setConfirming] = useState(false);
  const { mutate, isPending } = useAction();
  const navigate = useNavigate();
  const admin = useRole('ADMIN');
  const address = `/library/${reference.id}`;

  async function commitAndOpen(): Promise<void> {
    await commit?.();
    await refresh();
    await navigate(address, { replace: true, state: SETTLED });
  }

  return (
    <Screen
      title={reference.title}
      detail={<Badge tone="busy" label="Preview" />}
      actions={<ReferenceActions reference={reference} />}
    >
      <div className="toolbar">
        {reference.pageCount !== null && (
          <Segmented
            label="Kind of file"
            choices={KINDS}
            value={kind}
            onChange={(to) => navigate(`${address}/preview/${to}`, { replace: true })}
          />
        )}
        {tools}
        <span className="toolbar-note preview-note muted">{note}</span>
        {admin && (
          <Button
            variant="primary"
            disabled={!commit || isPending}
            onClick={() => (reference.latestRun ? setConfirming(true) : mutate(commitAndOpen))}
          >
            Commit and {kind === 'book' ? 'ingest' : 'extract'}
          </Button>
        )}
      </div>
      {children}
      {confirming && (
        <FormDialog
          title="Replace the present cuts?"
          submit="Replace"
          onClose={() => setConfirming(false)}
          onSubmit={commitAndOpen}
        >
          <p>This preview takes the place of the file’s present cuts, and of the corrections made to them.</p>
        </FormDialog>
      )}
    </Screen>
  );
}
