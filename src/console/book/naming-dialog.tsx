import type { ReactElement } from 'react';
import type { ChapterType } from '../generated/operations.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { choicesOf, Input, Select } from '../ui/fields.tsx';
import type { Naming } from './cut.ts';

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
