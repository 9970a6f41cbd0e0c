import { type ReactElement, useState } from 'react';
import { request } from '../api/request.ts';
import {
  CreateSplitterDocument,
  type CreateSplitterInput,
  type SplitterFragment,
  UpdateSplitterDocument,
} from '../generated/operations.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Checkbox, Input, Lines, Select } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { BookOptionsFields, bookOptionsOf, ChunkSizeField, LanguageField } from './book-options.tsx';
import { Repeater } from './repeater.tsx';

type Kind = SplitterFragment['latestVersion']['kind'];

export const KINDS: Readonly<Record<Kind, string>> = {
  BOOK: 'A book, at its chapters',
  LOGICAL: 'A packet, at its documents',
  FIXED_RANGES: 'Every so many pages',
};

function optionsOf(kind: Kind, form: FormValues): Omit<CreateSplitterInput, 'name'> {
  if (kind === 'BOOK') return bookOptionsOf(form);
  const sectionTypes = form.all('types').map((prefix) => ({
    name: form.text(`${prefix}name`),
    description: form.text(`${prefix}description`),
    identifier: form.optional(`${prefix}identifier`),
    cues: form.lines(`${prefix}cues`),
  }));
  if (kind === 'LOGICAL')
    return { sectionTypes, language: form.optional('language'), useModel: form.checked('useModel') || null };
  return {
    pagesPerPart: form.number('pagesPerPart'),
    chunkSize: form.number('chunkSize'),
    ...(sectionTypes.length > 0 && { sectionTypes }),
  };
}

export function SplitterDialog({ splitter, onClose }: { splitter?: SplitterFragment; onClose(): void }): ReactElement {
  const version = splitter?.latestVersion;
  const [kind, setKind] = useState<Kind>(version?.kind ?? 'BOOK');
  const save = (form: FormValues): Promise<unknown> =>
    splitter
      ? request(UpdateSplitterDocument, {
          input: { id: splitter.id, version: splitter.latestVersion.number, ...optionsOf(kind, form) },
        })
      : request(CreateSplitterDocument, { input: { name: form.text('name'), ...optionsOf(kind, form) } });

  return (
    <FormDialog
      title={splitter ? 'Edit splitter' : 'New splitter'}
      wide
      submit={version ? `Save as version ${version.number + 1}` : 'Create'}
      onClose={onClose}
      onSubmit={save}
    >
      <div className="columns">
        <Input label="Name" name="name" initial={splitter?.name} disabled={splitter !== undefined} required />
        <Select
          label="It cuts"
          choices={Object.entries(KINDS)}
          value={kind}
          onChange={({ target }) => setKind(target.value as Kind)}
        />
        {kind === 'LOGICAL' && <LanguageField initial={version?.language} />}
      </div>
      {kind === 'FIXED_RANGES' && (
        <div className="columns">
          <Input
            label="Pages in a part"
            name="pagesPerPart"
            type="number"
            min={1}
            initial={version?.pagesPerPart}
            required
          />
          <ChunkSizeField initial={version?.chunkSize} />
        </div>
      )}
      {kind === 'BOOK' ? (
        <BookOptionsFields initial={version} />
      ) : (
        <>
          <h3>Section types{kind === 'LOGICAL' && '. With none, they are discovered.'}</h3>
          <Repeater name="types" noun="section type" initial={version?.sectionTypes ?? []}>
            {(prefix, type) => (
              <>
                <Input label="Label" name={`${prefix}name`} initial={type?.name} required />
                <Input label="Description" name={`${prefix}description`} initial={type?.description} />
                <Input label="Its number follows" name={`${prefix}identifier`} initial={type?.identifier} />
                <Lines label="Cues" name={`${prefix}cues`} initial={type?.cues} />
              </>
            )}
          </Repeater>
          {kind === 'LOGICAL' && (
            <Checkbox
              label="Use the operator’s language model to group pages, route and extract"
              name="useModel"
              defaultChecked={version?.useModel}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}
