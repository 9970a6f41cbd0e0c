import { FascicleError } from '../../document/fascicle-error.ts';
import type { Trx } from '../../store/database/database.ts';
import { found } from '../../store/ids.ts';
import { type LockedRun, lockRun } from '../../store/runs.ts';
import { isFinal } from './run-state.ts';

/** Locks a run that a person may still change. Only a reference's latest may be: a newer run would undo the change. */
export async function lockOpenRun(trx: Trx, projectId: string, runId: string): Promise<LockedRun> {
  const run = found(await lockRun(trx, projectId, runId), 'run');
  if (isFinal(run.state)) {
    throw new FascicleError(
      'CONFLICT',
      `This run was ${run.state.toLowerCase()}. Use the reference's latest run, or split it again.`,
    );
  }
  if (run.pendingRunId && run.pendingRunId !== run.id) {
    throw new FascicleError(
      'CONFLICT',
      'A newer run is about to replace this one. Change that run, or cancel it first.',
    );
  }
  if (!run.pendingRunId && run.currentRunId !== run.id) {
    throw new FascicleError('CONFLICT', 'This run failed before it could take over. Split the reference again.');
  }
  return run;
}
