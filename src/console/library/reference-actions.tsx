import { Ban, Download, Eye, FileDown, Files, History, Pencil, RotateCw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { download } from '../api/download.ts';
import { request } from '../api/request.ts';
import { useAction } from '../api/use-action.ts';
import { useRole } from '../api/viewer.ts';
import {
  CancelRunDocument,
  DeleteReferenceDocument,
  type ReferenceFragment,
  SplitReferenceDocument,
} from '../generated/operations.ts';
import { SplitPacketDialog } from '../packets/split-packet-dialog.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Menu, type MenuItem } from '../ui/menu.tsx';
import { Name } from '../ui/name.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import { HistoryDialog } from './history-dialog.tsx';

export function ReferenceActions({ reference }: { reference: ReferenceFragment }): ReactElement {
  const { id, title, fileUrl, pageCount, latestRun: run } = reference;
  const [dialog, setDialog] = useState<'details' | 'history' | 'packet' | 'cancel' | 'delete' | null>(null);
  const [reviewer, admin] = [useRole('REVIEWER'), useRole('ADMIN')];
  const navigate = useNavigate();
  const onClose = (): void => setDialog(null);
  const unfinished = run?.state === 'RUNNING' || run?.state === 'WAITING_FOR_REVIEW';

  const { mutate } = useAction();
  const book = run?.kind === 'BOOK';
  const preview = book
    ? 'book'
    : `packet?${new URLSearchParams({ splitter: run?.splitterVersion.splitter?.id ?? '' })}`;
  const exportAs = (label: string, file: string): MenuItem => ({
    label,
    icon: Download,
    run: () => mutate(() => download(`/references/${id}/${file}`, `${title} ${file}`)),
  });
  const splitAgain = (): Promise<unknown> =>
    request(SplitReferenceDocument, {
      input: { referenceId: id, splitterVersionId: run?.splitterVersion.id, reviewPolicy: run?.reviewPolicy },
    });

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
          book && exportAs('Export the chapters', 'chapters.zip'),
          book && exportAs('Export the chunks', 'chunks.jsonl'),
          admin && book && { label: 'Split again, keeping corrections', icon: RotateCw, run: () => mutate(splitAgain) },
          run !== null && {
            label: 'Preview another split',
            icon: Eye,
            run: () => navigate(`/library/${id}/preview/${preview}`),
          },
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
            <Name>{title}</Name> is deleted for good, with its chapters, rows, corrections and history.
          </p>
        </FormDialog>
      )}
    </>
  );
}
