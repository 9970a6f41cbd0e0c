import { findPublishedContents } from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import { updateReference } from '../../store/references.ts';
import { type LockedRun, type Run, type RunChange, tallyRun } from '../../store/runs.ts';
import { supersede } from './close-run.ts';
import { publish } from './publishing.ts';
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
  const tally = await tallyRun(trx, run.id);
  const next = { ...run, ...change, tally };
  const justPlanned = next.planClosed && !run.planClosed;

  if (run.currentRunId === run.id) {
    if (justPlanned) await makeCurrent(trx, next);
    if (edited && tally.unfinishedEdits === 0) await publish(trx, run);
  } else if (justPlanned && tally.segments === 0) {
    await updateReference(trx, run.referenceId, { pendingRunId: null });
  } else if (isComplete(next) || (justPlanned && (await servesNothing(trx, run)))) {
    if (run.currentRunId) await supersede(trx, run.projectId, run.currentRunId);
    await makeCurrent(trx, { ...next, pendingRunId: null });
    await publish(trx, run);
  }
  return saveState(trx, run, { ...change, tally });
}

/** A run that lacks a chapter must not replace one that may have it. */
const isComplete = (run: Run): boolean =>
  isFinished(runState(run).state) && run.tally.succeeded > 0 && run.tally.failed === 0;

const servesNothing = async (trx: Trx, { projectId, referenceId }: Run): Promise<boolean> =>
  (await findPublishedContents(trx, projectId, referenceId)).length === 0;

async function makeCurrent(trx: Trx, { id, referenceId, pendingRunId, analysis }: LockedRun): Promise<void> {
  const detectedLanguage = analysis && analysis.language !== 'und' ? analysis.language : null;
  await updateReference(trx, referenceId, { currentRunId: id, pendingRunId, detectedLanguage });
}
