import type { ReactElement } from 'react';
import type { Command } from '../ui/commands.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';
import { Name } from '../ui/name.tsx';
import { ShortcutsDialog } from '../ui/shortcuts-dialog.tsx';
import { count } from '../ui/words.ts';
import type { Bench, BookDialog } from './book-commands.ts';
import { isPaged } from './cut.ts';
import { NamingDialog } from './naming-dialog.tsx';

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
            Moves the start of <Name>{dialog.cut.title}</Name> and of every chapter after it, where all are off by the
            same number of pages.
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
