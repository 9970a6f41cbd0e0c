import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useRole } from '../api/viewer.ts';
import type { ReferenceFragment, RunStatusFragment } from '../generated/operations.ts';
import { isOpen } from '../library/run-status.tsx';
import { directionOf } from '../ui/languages.ts';
import { Loaded } from '../ui/states.tsx';
import { readChapters } from './read-chapters.ts';
import { runEditor } from './run-editor.ts';
import { Workbench } from './workbench.tsx';

export function Book({ reference, run }: { reference: ReferenceFragment; run: RunStatusFragment }): ReactElement {
  const chapters = useQuery({ queryKey: ['chapters', run.id], queryFn: ({ signal }) => readChapters(run.id, signal) });
  const editable = useRole('REVIEWER') && isOpen(run);
  return (
    <Loaded query={chapters}>
      {({ revision, cuts }) => (
        <Workbench
          cuts={cuts}
          editor={runEditor({ id: run.id, revision })}
          editable={editable}
          fileUrl={reference.fileUrl}
          direction={directionOf(reference.language)}
        />
      )}
    </Loaded>
  );
}
