import {
  type Content,
  type ContentCondition,
  contentsOf,
  deleteContents,
  publishContents,
} from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import type { WithdrawalReason } from '../../store/events/event.ts';
import { recordEvents } from '../../store/events/record-events.ts';
import { enqueue } from '../../store/queue/enqueue.ts';
import type { Run } from '../../store/runs.ts';
import { DISCARD_FILES } from '../jobs.ts';
import { releaseRows, withdrawRows } from '../rows/settle-rows.ts';

/** Deletes contents with their chunks, rows and files, and tells of those that had been published. */
export async function withdraw(
  trx: Trx,
  projectId: string,
  which: ContentCondition,
  reason: WithdrawalReason,
): Promise<void> {
  await withdrawRows(trx, projectId, which, reason);
  const deleted = await deleteContents(trx, projectId, which);
  const events = deleted
    .filter((content) => content.published && !content.origin)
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
  const published = await publishContents(trx, run.id);
  await (run.kind === 'PACKET' ? releaseRows(trx, run) : announce(trx, run, published));
}
