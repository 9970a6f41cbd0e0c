import type { ReactElement } from 'react';
import type { ChapterType } from '../generated/operations.ts';
import { type Command, ShortcutsDialog } from '../ui/commands.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { choicesOf, Input, Select } from '../ui/fields.tsx';
import { count } from '../ui/words.ts';
import type { Bench, BookDialog } from './book-commands.ts';
import { isPaged, type Naming } from './cut.ts';

const TYPES: readonly ChapterType[] = ['UNIT', 'CHAPTER', 'LESSON', 'SURAH', 'APPENDIX', 'FRONT_MATTER', 'BACK_MATTER'];

interface NamingDialogProps {
  readonly title: string;
  readonly submit: string;
  readonly initial: Naming;
  onSubmit(naming: Naming): unknown;
  onClose(): void;
}

export function NamingDialog({ initial, onSubmit, ...dialog }: NamingDialogProps): ReactElement {
  return (
    <FormDialog
      {...dialog}
      onSubmit={(form) =>
        onSubmit({ title: form.text('title'), number: form.optional('number'), type: form.text('type') as ChapterType })
      }
    >
      <Input label="Title" name="title" initial={initial.title} required />
      <div className="columns">
        <Input label="Number" name="number" initial={initial.number} />
        <Select label="Type" name="type" choices={choicesOf(TYPES)} defaultValue={initial.type} />
      </div>
    </FormDialog>
  );
}

interface BookDialogsProps {
  readonly dialog: BookDialog;
  readonly bench: Bench;
  readonly commands: readonly Command[];
  onClose(): void;
}

export function BookDialogs({
  dialog,
  bench: { cuts, editor, selection },
  commands,
  onClose,
}: BookDialogsProps): ReactElement | null {
  switch (dialog.kind) {
    case 'page':
      return null;
    case 'shortcuts':
      return <ShortcutsDialog commands={commands} onClose={onClose} />;
    case 'rename':
      return (
        <NamingDialog
          title="Rename"
          submit="Save"
          initial={dialog.cut}
          onClose={onClose}
          onSubmit={(naming) => editor.rename(dialog.cut, naming)}
        />
      );
    case 'split': {
      const { cut, start } = dialog;
      const heading = cut.subheadings.find(({ page, block }) => (page ?? block) === start.place);
      const type = cut.type === 'UNIT' ? 'LESSON' : cut.type === 'FRONT_MATTER' ? 'CHAPTER' : cut.type;
      return (
        <NamingDialog
          title={`New chapter from ${isPaged(cut) ? 'page' : 'block'} ${start.place}`}
          submit="Split"
          initial={{ title: heading?.title ?? '', number: null, type }}
          onClose={onClose}
          onSubmit={(naming) => editor.split(cut, start, naming).then(() => selection.goTo(start.place))}
        />
      );
    }
    case 'shift':
      return (
        <FormDialog
          title="Shift chapters"
          submit="Shift"
          onClose={onClose}
          onSubmit={(form) => editor.shift(dialog.cut, form.number('pages') ?? 0)}
        >
          <p>
            Moves the start of{' '}
            <strong>
              <bdi>{dialog.cut.title}</bdi>
            </strong>{' '}
            and of every chapter after it, where all are off by the same number of pages.
          </p>
          <Input
            label="Pages"
            name="pages"
            type="number"
            initial={1}
            hint="A negative number moves them back."
            required
          />
        </FormDialog>
      );
    case 'approve-all': {
      const waiting = cuts.filter(({ needsReview }) => needsReview);
      return (
        <FormDialog
          title={`Approve ${count(waiting.length, 'chapter')}?`}
          submit="Approve"
          onClose={onClose}
          onSubmit={() => editor.judge?.(waiting, 'approve')}
        >
          <p>Every chapter of this book that needs review is accepted as it stands.</p>
        </FormDialog>
      );
    }
  }
}
