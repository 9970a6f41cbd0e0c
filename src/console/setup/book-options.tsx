import type { ReactElement } from 'react';
import type { CreateSplitterInput, SplitDepth } from '../generated/operations.ts';
import { Input, Lines, Select } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';

export type BookOptions = Pick<
  CreateSplitterInput,
  'depth' | 'language' | 'expectedChapterCount' | 'chunkSize' | 'chapterMarkers' | 'unitMarkers' | 'noisePhrases'
>;

export const bookOptionsOf = (form: FormValues): BookOptions => ({
  depth: form.optional<SplitDepth>('depth'),
  language: form.optional('language'),
  expectedChapterCount: form.number('expectedChapterCount'),
  chunkSize: form.number('chunkSize'),
  chapterMarkers: form.lines('chapterMarkers'),
  unitMarkers: form.lines('unitMarkers'),
  noisePhrases: form.lines('noisePhrases'),
});

export const LanguageField = ({ initial }: { initial?: string | null }): ReactElement => (
  <Input label="Language" name="language" initial={initial} placeholder="Detected" />
);

export const ChunkSizeField = ({ initial }: { initial?: number | null }): ReactElement => (
  <Input label="Characters in a chunk" name="chunkSize" type="number" initial={initial} placeholder="Default" />
);

export function BookOptionsFields({ initial = {} }: { initial?: BookOptions }): ReactElement {
  return (
    <>
      <div className="columns">
        <Select
          label="Cut at"
          name="depth"
          defaultValue={initial.depth ?? 'CHAPTER'}
          choices={[
            ['UNIT', 'Units or parts'],
            ['CHAPTER', 'Chapters or lessons'],
            ['SECTION', 'Sections'],
          ]}
        />
        <LanguageField initial={initial.language} />
      </div>
      <div className="columns">
        <Input
          label="Chapters expected"
          name="expectedChapterCount"
          type="number"
          min={1}
          initial={initial.expectedChapterCount}
          placeholder="Unknown"
        />
        <ChunkSizeField initial={initial.chunkSize} />
      </div>
      <div className="columns">
        <Lines label="Words that open a chapter" name="chapterMarkers" initial={initial.chapterMarkers} />
        <Lines label="Words that open a unit" name="unitMarkers" initial={initial.unitMarkers} />
      </div>
      <Lines
        label="Phrases to remove"
        name="noisePhrases"
        initial={initial.noisePhrases}
        hint="A publisher’s marks, where they stand alone."
      />
    </>
  );
}
