import { FascicleError } from '../../document/fascicle-error.ts';
import type { Viewer } from '../../store/api-keys.ts';
import { recordEdit } from '../../store/edits.ts';
import { found } from '../../store/ids.ts';
import { updateReference } from '../../store/references.ts';
import { lockRun, type Run } from '../../store/runs.ts';
import type { Services } from '../services.ts';
import { closeRun } from './close-run.ts';
import { isFinished } from './run-state.ts';

/** Chapters that search already serves stay. A run that had not taken over leaves nothing. */
export function cancelRun({ db }: Services, viewer: Viewer, runId: string): Promise<Run> {
  return db.transaction().execute(async (trx) => {
    const run = found(await lockRun(trx, viewer.projectId, runId), 'run');
    if (run.state === 'CANCELLED') return run;
    if (run.pendingRunId === run.id) await updateReference(trx, run.referenceId, { pendingRunId: null });
    else if (isFinished(run.state)) {
      throw new FascicleError(
        'CONFLICT',
        `This run has already ended, as ${run.state}, so there is nothing to cancel.`,
      );
    }
    await recordEdit(trx, viewer, { referenceId: run.referenceId, runId, action: 'CANCEL', changes: [] });
    return closeRun(trx, run, 'CANCELLED');
  });
}
