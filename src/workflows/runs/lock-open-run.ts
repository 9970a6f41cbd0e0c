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
      "A newer run, the reference's `latestRun`, replaces this one once nothing in it is held or failed. Change that run, or cancel it to go on with this one.",
    );
  }
  if (!run.pendingRunId && run.currentRunId !== run.id) {
    throw new FascicleError('CONFLICT', 'This run failed before it could take over. Split the reference again.');
  }
  return run;
}

/** The runs that these belong to, each once. Every transaction locks references in this order. */
export async function lockOpenRuns(
  trx: Trx,
  projectId: string,
  members: readonly { readonly referenceId: string; readonly runId: string }[],
): Promise<LockedRun[]> {
  const ordered = members.toSorted((a, b) => a.referenceId.localeCompare(b.referenceId));
  const runs: LockedRun[] = [];
  for (const runId of new Set(ordered.map((member) => member.runId)))
    runs.push(await lockOpenRun(trx, projectId, runId));
  return runs;
}
