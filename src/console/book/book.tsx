import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { readAll } from '../api/hooks.ts';
import { request } from '../api/request.ts';
import { useRole } from '../api/viewer.ts';
import { ChaptersDocument, type ReferenceQuery, type RunStatusFragment } from '../generated/operations.ts';
import { isOpen } from '../library/run-status.tsx';
import { Loaded } from '../ui/states.tsx';
import { directionOf } from '../ui/words.ts';
import type { Cut } from './cut.ts';
import { runEditor } from './run-editor.ts';
import { Workbench } from './workbench.tsx';

export async function readChapters(
  runId: string,
  signal?: AbortSignal,
): Promise<{ revision: number; cuts: readonly Cut[] }> {
  const { splitRun } = await request(ChaptersDocument, { runId }, { signal });
  const cuts = await readAll(splitRun.chapters, (after) =>
    request(ChaptersDocument, { runId, after }, { signal }).then((more) => more.splitRun.chapters),
  );
  return { revision: splitRun.revision, cuts };
}

export function Book({
  reference,
  run,
}: {
  reference: ReferenceQuery['reference'];
  run: RunStatusFragment;
}): ReactElement {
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
