import { FascicleError } from '../../document/fascicle-error.ts';
import type { Viewer } from '../../store/api-keys.ts';
import { recordEdit } from '../../store/edits.ts';
import { found } from '../../store/ids.ts';
import { enqueue } from '../../store/queue/enqueue.ts';
import type { Run } from '../../store/runs.ts';
import { findSegments } from '../../store/segments.ts';
import { requeueFailedWork } from '../../store/work-items.ts';
import { ANALYSE_RUN, WORK } from '../jobs.ts';
import type { Services } from '../services.ts';
import { lockOpenRun } from './lock-open-run.ts';
import { SEGMENT_NOUNS } from './run-state.ts';
import { settleRun } from './settle-run.ts';

/** Queues again what failed in a run, be it chapters or the analysis, or only one segment. The rest is left alone. */
export function retryRun({ db }: Services, viewer: Viewer, runId: string, segmentId?: string): Promise<Run> {
  const { projectId } = viewer;
  return db.transaction().execute(async (trx) => {
    const run = await lockOpenRun(trx, projectId, runId);
    const items = await requeueFailedWork(trx, run, segmentId);
    if (items.length === 0 && !run.analysisError) {
      throw new FascicleError(
        'CONFLICT',
        `Nothing has failed in this ${segmentId ? SEGMENT_NOUNS[run.kind] : 'run'}, so there is nothing to retry.`,
      );
    }
    await enqueue(
      trx,
      projectId,
      WORK[run.kind].job,
      items.map(({ key }) => ({ runId, key })),
    );
    if (run.analysisError) await enqueue(trx, projectId, ANALYSE_RUN, [{ runId }]);

    const requeued = { before: { ingestionStatus: 'FAILED' }, after: { ingestionStatus: 'QUEUED' } };
    const changes = items.map((item) => ({ segmentId: item.segmentId, ...requeued }));
    await recordEdit(trx, viewer, { referenceId: run.referenceId, runId, action: 'RETRY', changes });
    return settleRun(trx, run, { change: { planClosed: !run.analysisError, analysisError: null } });
  });
}

export async function retryChapter(services: Services, viewer: Viewer, segmentId: string): Promise<void> {
  const [segment] = await findSegments(services.db, viewer.projectId, [segmentId]);
  await retryRun(services, viewer, found(segment, 'chapter or section').runId, segmentId);
}
