import {
  type Content,
  type ContentCondition,
  contentsOf,
  deleteContents,
  publishContents,
} from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import type { NewEvent } from '../../store/events/event.ts';
import { recordEvents } from '../../store/events/record-events.ts';
import { enqueue } from '../../store/queue/enqueue.ts';
import type { Run } from '../../store/runs.ts';
import { DISCARD_FILES } from '../jobs.ts';

type Reason = Extract<NewEvent, { type: 'chapter.withdrawn' }>['reason'];

/** Deletes contents with their chunks and files, and tells of those that had been published. */
export async function withdraw(trx: Trx, projectId: string, which: ContentCondition, reason: Reason): Promise<void> {
  const deleted = await deleteContents(trx, projectId, which);
  const events = deleted
    .filter((content) => content.published)
    .map(({ referenceId, runId, segmentId }) => ({
      type: 'chapter.withdrawn' as const,
      referenceId,
      runId,
      segmentId,
      reason,
    }));
  await recordEvents(trx, projectId, events);
  const keys = deleted.flatMap((content) => content.filesBlobKey ?? []);
  if (keys.length > 0) await enqueue(trx, projectId, DISCARD_FILES, [{ keys }]);
}

export function announce(
  trx: Trx,
  run: Run,
  contents: readonly Pick<Content, 'segmentId' | 'revision'>[],
): Promise<void> {
  const about = { type: 'chapter.ingested', referenceId: run.referenceId, runId: run.id } as const;
  return recordEvents(
    trx,
    run.projectId,
    contents.map(({ segmentId, revision }) => ({ ...about, segmentId, revision })),
  );
}

/** Puts the run's waiting results in place of those that its edits have outdated. */
export async function publish(trx: Trx, run: Run): Promise<void> {
  await withdraw(trx, run.projectId, contentsOf.outdated(run.id), 'edited');
  await announce(trx, run, await publishContents(trx, run.id));
}
