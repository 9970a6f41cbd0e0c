import { contentsOf, hasPublishedContents } from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import type { Tally } from '../../store/model.ts';
import { updateReference } from '../../store/references.ts';
import { type LockedRun, type Run, type RunChange, tallyRun } from '../../store/runs.ts';
import { settleRows } from '../rows/settle-rows.ts';
import { supersede } from './close-run.ts';
import { publish, withdraw } from './publishing.ts';
import { isFinished, runState } from './run-state.ts';
import { saveState } from './save-state.ts';

export interface Settlement {
  readonly change?: RunChange;
  /** The transaction made an edit, or finished work that one had asked for. */
  readonly edited?: boolean;
}

/**
 * The last step of every transaction that touches a run: it counts the work, publishes what is due and saves the state.
 * The run's lock is what keeps the last two chapters from each seeing the other still running.
 */
export async function settleRun(trx: Trx, run: LockedRun, { change, edited }: Settlement = {}): Promise<Run> {
  // A run that has yet to take over serves nothing, so its rows need not wait for those that replace them.
  if (edited && run.kind === 'PACKET' && run.currentRunId !== run.id)
    await withdraw(trx, run.projectId, contentsOf.outdated(run.id), 'edited');
  let tally = await takeStock(trx, run);
  const release = async (): Promise<void> => {
    await publish(trx, run);
    if (run.kind === 'PACKET') tally = await takeStock(trx, run);
  };
  const next = { ...run, ...change, tally };
  const justPlanned = next.planClosed && !run.planClosed;

  if (run.currentRunId === run.id) {
    if (justPlanned) await makeCurrent(trx, next);
    if (edited && tally.unfinishedEdits === 0) await release();
  } else if (justPlanned && tally.segments === 0) {
    await updateReference(trx, run.referenceId, { pendingRunId: null });
  } else if (isComplete(next) || (justPlanned && !(await hasPublishedContents(trx, run.referenceId)))) {
    if (run.currentRunId) await supersede(trx, run.projectId, run.currentRunId);
    await makeCurrent(trx, { ...next, pendingRunId: null });
    await release();
  }
  return saveState(trx, run, { ...change, tally });
}

/** A run that lacks a chapter must not replace one that may have it. */
const isComplete = (run: Run): boolean =>
  isFinished(runState(run).state) && run.tally.succeeded > 0 && run.tally.failed === 0;

async function takeStock(trx: Trx, run: LockedRun): Promise<Tally> {
  if (run.kind === 'PACKET') await settleRows(trx, run);
  return tallyRun(trx, run.id);
}

async function makeCurrent(trx: Trx, { id, referenceId, pendingRunId, analysis }: LockedRun): Promise<void> {
  const detectedLanguage = analysis && analysis.language !== 'und' ? analysis.language : null;
  await updateReference(trx, referenceId, { currentRunId: id, pendingRunId, detectedLanguage });
}
