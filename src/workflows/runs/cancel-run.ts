import { FascicleError } from '../../document/fascicle-error.ts';
import type { Viewer } from '../../store/api-keys.ts';
import type { Trx } from '../../store/database/database.ts';
import { recordEdit } from '../../store/edits.ts';
import { found } from '../../store/ids.ts';
import { updateReference } from '../../store/references.ts';
import { lockRun, type Run } from '../../store/runs.ts';
import { inheritCorrections } from '../corrections/correct-stored-rows.ts';
import type { Services } from '../services.ts';
import { closeRun } from './close-run.ts';
import { isFinal, isFinished } from './run-state.ts';
import { settleRun } from './settle-run.ts';

/** Chapters that search already serves stay. A run that had not taken over leaves only its corrections of rows. */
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
    const cancelled = await closeRun(trx, run, 'CANCELLED');
    if (run.currentRunId && run.currentRunId !== run.id) await goOnWith(trx, run.projectId, run.currentRunId);
    return cancelled;
  });
}

/** What people corrected in the cancelled run's rows is true of the upload, and so of the rows that stay. */
async function goOnWith(trx: Trx, projectId: string, runId: string): Promise<void> {
  const run = found(await lockRun(trx, projectId, runId), 'run');
  if (run.kind === 'PACKET' && !isFinal(run.state) && (await inheritCorrections(trx, run))) await settleRun(trx, run);
}
