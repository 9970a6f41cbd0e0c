import { findStaleRows, lockRows, timeOutRows } from '../../store/packets/rows.ts';
import { defineTask, type Task } from '../../store/queue/job.ts';
import { lockRun } from '../../store/runs.ts';
import { SETTLE_ROWS } from '../jobs.ts';
import { settleRun } from '../runs/settle-run.ts';
import type { Services } from '../services.ts';

/** Settles a run whose rows another upload has made stale, or whose rows' wait for their parents has run out. */
export function settleRowsTask({ db }: Services): Task {
  const settle = (projectId: string, runId: string, deadline: string | undefined): Promise<void> =>
    db.transaction().execute(async (trx) => {
      const run = await lockRun(trx, projectId, runId);
      if (!run) return;
      await lockRows(trx, projectId);
      if (deadline) await timeOutRows(trx, runId, new Date(deadline));
      const scope = { runId, referenceId: run.referenceId, isCurrent: run.currentRunId === runId };
      if ((await findStaleRows(trx, scope)).length > 0) await settleRun(trx, run);
    });

  return defineTask(SETTLE_ROWS, {
    run: ({ runId, deadline }, job) => settle(job.projectId, runId, deadline),
    // Nothing else would end the wait.
    giveUp: ({ runId, deadline }, _error, job) => settle(job.projectId, runId, deadline),
  });
}
