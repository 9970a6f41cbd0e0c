import type { ReactElement } from 'react';
import { request } from '../api/request.ts';
import { type ReferenceFragment, UpdateReferenceDocument } from '../generated/operations.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';

function parseMetadata(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text || '{}');
  } catch {
    throw new Error('Metadata must be a JSON object, such as {"grade": 4}.');
  }
}

export function DetailsDialog({ reference, onClose }: { reference: ReferenceFragment; onClose(): void }): ReactElement {
  const { id, title, language, metadata } = reference;
  const save = (form: FormValues): Promise<unknown> =>
    request(UpdateReferenceDocument, {
      input: {
        id,
        title: form.text('title'),
        metadata: parseMetadata(form.text('metadata')),
        // Sending a detected language back would fix it as the given one.
        ...(form.optional('language') !== language && { language: form.optional('language') }),
      },
    });
  return (
    <FormDialog title="Details" submit="Save" onClose={onClose} onSubmit={save}>
      <Input label="Title" name="title" initial={title} required />
      <Input
        label="Language"
        name="language"
        initial={language}
        hint="A tag such as ar, fr or en. Left blank, it is detected."
      />
      <Input
        label="Metadata"
        name="metadata"
        initial={JSON.stringify(metadata)}
        hint='Facts to filter by, such as {"subject": "history"}.'
      />
    </FormDialog>
  );
}
