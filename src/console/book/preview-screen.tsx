import { useQuery } from '@tanstack/react-query';
import { SlidersHorizontal, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { refresh } from '../api/query-client.ts';
import { request } from '../api/request.ts';
import { useAction } from '../api/use-action.ts';
import { useApi } from '../api/use-api.ts';
import { useRole } from '../api/viewer.ts';
import {
  CommitPreviewDocument,
  PreviewSplitDocument,
  ReferenceDocument,
  type ReferenceFragment,
  SplitReferenceDocument,
} from '../generated/operations.ts';
import { ReferenceActions } from '../library/reference-actions.tsx';
import { type BookOptions, BookOptionsFields, bookOptionsOf } from '../setup/book-options.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { CommandButton, useCommands } from '../ui/commands.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { directionOf } from '../ui/languages.ts';
import { Screen } from '../ui/screen.tsx';
import { Loaded } from '../ui/states.tsx';
import { count } from '../ui/words.ts';
import { anchorOf, type Cut, startOf } from './cut.ts';
import { LeaveGuard, SETTLED } from './leave-guard.tsx';
import { previewEditor } from './preview-editor.ts';
import { Unplaced } from './unplaced.tsx';
import { Workbench } from './workbench.tsx';

/** An untouched preview starts an ordinary run, so that its doubtful cuts still wait for review. */
function commit(referenceId: string, options: BookOptions, edited: readonly Cut[] | undefined): Promise<unknown> {
  if (!edited) return request(SplitReferenceDocument, { input: { referenceId, ...options, keepCorrections: false } });
  const chapters = edited.map((cut) => ({
    title: cut.title,
    number: cut.number,
    type: cut.type,
    start: anchorOf(cut, startOf(cut)),
  }));
  return request(CommitPreviewDocument, { input: { referenceId, ...options, chapters } });
}

function Preview({ reference }: { reference: ReferenceFragment }): ReactElement {
  const referenceId = reference.id;
  const [options, setOptions] = useState<BookOptions>({});
  const [drafts, setDrafts] = useState<readonly (readonly Cut[])[]>([]);
  const [dialog, setDialog] = useState<'options' | 'replace' | null>(null);
  const preview = useQuery({
    queryKey: ['preview', referenceId, options],
    async queryFn({ signal }) {
      const { previewSplit } = await request(PreviewSplitDocument, { input: { referenceId, ...options } }, { signal });
      return {
        ...previewSplit,
        cuts: previewSplit.chapters.map((cut, index): Cut => ({ ...cut, id: String(index), revision: 0 })),
      };
    },
    staleTime: 'static',
    refetchInterval: false,
  });
  const { mutate, isPending } = useAction();
  const navigate = useNavigate();
  const admin = useRole('ADMIN');
  const undo = {
    key: 'u',
    label: 'Undo',
    icon: Undo2,
    enabled: drafts.length > 0,
    run: () => setDrafts(drafts.slice(0, -1)),
  };
  useCommands([undo]);

  async function commitAndOpen(): Promise<void> {
    await commit(referenceId, options, drafts.at(-1));
    await refresh();
    await navigate(`/library/${referenceId}`, { replace: true, state: SETTLED });
  }

  return (
    <Screen
      title={reference.title}
      detail={
        <>
          <Badge tone="busy" label="Preview" />
          {drafts.length > 0
            ? `${count(drafts.length, 'edit')}. Committing approves every chapter.`
            : 'Nothing is ingested until you commit.'}
        </>
      }
      actions={
        <>
          <CommandButton command={undo} variant="quiet" />
          <Button icon={SlidersHorizontal} onClick={() => setDialog('options')}>
            Options
          </Button>
          {admin && (
            <Button
              variant="primary"
              disabled={!preview.data || isPending}
              onClick={() => (reference.latestRun ? setDialog('replace') : mutate(commitAndOpen))}
            >
              Commit and ingest
            </Button>
          )}
          <ReferenceActions reference={reference} />
        </>
      }
    >
      <Loaded query={preview} label="Looking for the chapters">
        {({ cuts: found, language, failedEntries }) => {
          const cuts = drafts.at(-1) ?? found;
          return (
            <>
              <Unplaced entries={failedEntries} />
              <Workbench
                cuts={cuts}
                editor={previewEditor(cuts, (next) => setDrafts([...drafts, next]))}
                editable
                fileUrl={reference.fileUrl}
                direction={directionOf(language)}
              />
            </>
          );
        }}
      </Loaded>
      {dialog === 'options' && (
        <FormDialog
          title="Options"
          submit={drafts.length > 0 ? 'Discard edits and preview' : 'Preview'}
          onClose={() => setDialog(null)}
          onSubmit={(form) => {
            setOptions(bookOptionsOf(form));
            setDrafts([]);
          }}
        >
          <BookOptionsFields initial={options} />
        </FormDialog>
      )}
      {dialog === 'replace' && (
        <FormDialog
          title="Replace the present chapters?"
          submit="Replace"
          onClose={() => setDialog(null)}
          onSubmit={commitAndOpen}
        >
          <p>This preview takes the place of the file’s present cuts, and of the corrections made to them.</p>
        </FormDialog>
      )}
      {drafts.length > 0 && <LeaveGuard />}
    </Screen>
  );
}

export function PreviewScreen(): ReactElement {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi(ReferenceDocument, { id })}>
      {({ reference }) => <Preview key={id} reference={reference} />}
    </Loaded>
  );
}
