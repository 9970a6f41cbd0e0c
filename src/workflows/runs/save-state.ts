import type { Trx } from '../../store/database/database.ts';
import { wake } from '../../store/database/wakeups.ts';
import type { NewEvent } from '../../store/events/event.ts';
import { recordEvents } from '../../store/events/record-events.ts';
import type { Tally } from '../../store/model.ts';
import { type LockedRun, type Run, type RunChange, saveRun } from '../../store/runs.ts';
import { projectTopic, runTopic } from '../progress/topics.ts';
import { isFinished, runState } from './run-state.ts';

/** Saves a change to a run with the state that follows from it, and tells those who wait for either. */
export async function saveState(trx: Trx, run: LockedRun, change: RunChange & { readonly tally: Tally }): Promise<Run> {
  const verdict = runState({ ...run, ...change });
  const finished = isFinished(verdict.state);
  const finishedAt = finished ? (run.finishedAt ?? new Date()) : null;
  const saved = await saveRun(trx, run, { ...change, ...verdict, finishedAt });

  const about = { referenceId: run.referenceId, runId: run.id };
  const events: NewEvent[] = [];
  if (change.tally.needingReview > run.tally.needingReview) events.push({ ...about, type: 'review.needed' });
  if (finished && verdict.state !== run.state && (verdict.state !== 'SUPERSEDED' || !isFinished(run.state))) {
    events.push({ ...about, type: 'run.finished', state: verdict.state });
  }
  await recordEvents(trx, run.projectId, events);
  await wake(trx, runTopic(run.id), projectTopic(run.projectId));
  return saved;
}
