import { contentsOf, findOvertakenContents } from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import { found } from '../../store/ids.ts';
import { type LockedRun, lockRun, type Run, tallyRun } from '../../store/runs.ts';
import { closeSegments } from '../../store/segments.ts';
import { skipUnfinishedWork } from '../../store/work-items.ts';
import { withdrawRows } from '../rows/settle-rows.ts';
import { announce, withdraw } from './publishing.ts';
import { isFinal } from './run-state.ts';
import { saveState } from './save-state.ts';

/** Ends a run for good. Its attempts lose their tokens, so nothing that they go on to make is stored. */
export async function closeRun(trx: Trx, run: LockedRun, state: 'CANCELLED' | 'SUPERSEDED'): Promise<Run> {
  await skipUnfinishedWork(trx, run);
  await closeSegments(trx, run);
  // A reader of the feed may have fetched results that are about to be dropped, and must fetch the served ones again.
  await announce(trx, run, await findOvertakenContents(trx, run.id));
  await withdraw(trx, run.projectId, contentsOf.unpublished(run.id), 'superseded');
  // Nobody will review the rows that are not served yet.
  if (run.kind === 'PACKET') await withdrawRows(trx, run.projectId, contentsOf.run(run.id), 'superseded', true);
  return saveState(trx, run, { state, attemptToken: null, analysisProgress: null, tally: await tallyRun(trx, run.id) });
}

/** Makes way for a newer run, and returns the old one as it was. */
export async function supersede(trx: Trx, projectId: string, runId: string): Promise<Run> {
  const run = found(await lockRun(trx, projectId, runId), 'run');
  await withdraw(trx, projectId, contentsOf.run(runId), 'superseded');
  if (!isFinal(run.state)) await closeRun(trx, run, 'SUPERSEDED');
  return run;
}
