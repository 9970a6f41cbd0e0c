import { useQuery } from '@tanstack/react-query';
import { SlidersHorizontal, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { READ_ONCE } from '../api/query-client.ts';
import { request } from '../api/request.ts';
import {
  CommitPreviewDocument,
  PreviewSplitDocument,
  type ReferenceFragment,
  SplitReferenceDocument,
} from '../generated/operations.ts';
import { PreviewFrame } from '../library/preview-frame.tsx';
import { type BookOptions, BookOptionsFields, bookOptionsOf } from '../setup/book-options.tsx';
import { Button } from '../ui/button.tsx';
import { CommandButton, useCommands } from '../ui/commands.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { directionOf } from '../ui/languages.ts';
import { LeaveGuard } from '../ui/leave-guard.tsx';
import { Loaded } from '../ui/states.tsx';
import { count } from '../ui/words.ts';
import { anchorOf, type Cut, startOf } from './cut.ts';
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

export function BookPreview({ reference }: { reference: ReferenceFragment }): ReactElement {
  const referenceId = reference.id;
  const [options, setOptions] = useState<BookOptions>({});
  const [drafts, setDrafts] = useState<readonly (readonly Cut[])[]>([]);
  const [choosing, setChoosing] = useState(false);
  const preview = useQuery({
    queryKey: ['preview', referenceId, options],
    async queryFn({ signal }) {
      const { previewSplit } = await request(PreviewSplitDocument, { input: { referenceId, ...options } }, { signal });
      return {
        ...previewSplit,
        cuts: previewSplit.chapters.map((cut, index): Cut => ({ ...cut, id: String(index), revision: 0 })),
      };
    },
    ...READ_ONCE,
  });
  const undo = {
    key: 'u',
    label: 'Undo',
    icon: Undo2,
    enabled: drafts.length > 0,
    run: () => setDrafts(drafts.slice(0, -1)),
  };
  useCommands([undo]);

  return (
    <PreviewFrame
      reference={reference}
      kind="book"
      note={
        drafts.length > 0
          ? `${count(drafts.length, 'edit')}. Committing approves every chapter.`
          : 'Nothing is ingested until you commit.'
      }
      commit={preview.data && (() => commit(referenceId, options, drafts.at(-1)))}
      tools={
        <>
          <Button icon={SlidersHorizontal} onClick={() => setChoosing(true)}>
            Options
          </Button>
          <CommandButton command={undo} variant="quiet" />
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
      {choosing && (
        <FormDialog
          title="Options"
          submit={drafts.length > 0 ? 'Discard edits and preview' : 'Preview'}
          onClose={() => setChoosing(false)}
          onSubmit={(form) => {
            setOptions(bookOptionsOf(form));
            setDrafts([]);
          }}
        >
          <BookOptionsFields initial={options} />
        </FormDialog>
      )}
      {drafts.length > 0 && <LeaveGuard />}
    </PreviewFrame>
  );
}
