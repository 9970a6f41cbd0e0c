import { Ban, Eye, FileDown, Files, History, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { request } from '../api/request.ts';
import { useRole } from '../api/viewer.ts';
import { CancelRunDocument, DeleteReferenceDocument, type ReferenceQuery } from '../generated/operations.ts';
import { SplitPacketDialog } from '../packets/split-packet-dialog.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Menu } from '../ui/menu.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import { HistoryDialog } from './history-dialog.tsx';

export function ReferenceActions({ reference }: { reference: ReferenceQuery['reference'] }): ReactElement {
  const { id, title, fileUrl, pageCount, latestRun: run } = reference;
  const [dialog, setDialog] = useState<'details' | 'history' | 'packet' | 'cancel' | 'delete' | null>(null);
  const [reviewer, admin] = [useRole('REVIEWER'), useRole('ADMIN')];
  const navigate = useNavigate();
  const onClose = (): void => setDialog(null);
  const unfinished = run?.state === 'RUNNING' || run?.state === 'WAITING_FOR_REVIEW';

  async function remove(): Promise<void> {
    await request(DeleteReferenceDocument, { id });
    await navigate('/');
  }

  return (
    <>
      <Menu
        items={[
          reviewer && { label: 'Edit details', icon: Pencil, run: () => setDialog('details') },
          { label: 'History', icon: History, run: () => setDialog('history') },
          { label: 'Open the original', icon: FileDown, run: () => open(fileUrl, '_blank', 'noreferrer') },
          run !== null && { label: 'Preview another split', icon: Eye, run: () => navigate(`/library/${id}/preview`) },
          admin && pageCount !== null && { label: 'Split as a packet', icon: Files, run: () => setDialog('packet') },
          admin && unfinished && { label: 'Cancel the run', icon: Ban, run: () => setDialog('cancel') },
          admin && { label: 'Delete', icon: Trash2, run: () => setDialog('delete') },
        ]}
      />
      {dialog === 'details' && <DetailsDialog reference={reference} onClose={onClose} />}
      {dialog === 'history' && <HistoryDialog id={id} onClose={onClose} />}
      {dialog === 'packet' && <SplitPacketDialog referenceId={id} onClose={onClose} />}
      {dialog === 'cancel' && run && (
        <FormDialog
          title="Cancel this run?"
          submit="Cancel the run"
          danger
          onClose={onClose}
          onSubmit={() => request(CancelRunDocument, { id: run.id })}
        >
          <p>It stops for good. What is already served stays.</p>
        </FormDialog>
      )}
      {dialog === 'delete' && (
        <FormDialog title="Delete this file?" submit="Delete" danger onClose={onClose} onSubmit={remove}>
          <p>
            <strong>
              <bdi>{title}</bdi>
            </strong>{' '}
            is deleted for good, with its chapters, rows, corrections and history.
          </p>
        </FormDialog>
      )}
    </>
  );
}
