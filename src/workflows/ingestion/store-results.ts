import { insertContents } from '../../store/contents.ts';
import type { Db } from '../../store/database/database.ts';
import { lockRun } from '../../store/runs.ts';
import { METERS, recordUsage, type Usage } from '../../store/usage.ts';
import { type Attempt, finishWork, type Outcome } from '../../store/work-items.ts';
import { announce } from '../runs/publishing.ts';
import { settleRun } from '../runs/settle-run.ts';
import type { ContentRows } from './content-rows.ts';

/** How an attempt ended, and what it made. */
export interface Result extends Attempt, Outcome {
  readonly rows?: ContentRows;
  readonly usage?: Partial<Usage>;
}

/**
 * Stores results of one run, and says of each whether it passed the fence. A deleted reference takes its runs along, an
 * edit deletes the old revision's work item, and closing a run or claiming an item again voids its token: in each case
 * nothing is written.
 */
export function storeResults(db: Db, results: readonly [Result, ...Result[]]): Promise<boolean[]> {
  const [{ projectId, runId }] = results;
  return db.transaction().execute(async (trx) => {
    const run = await lockRun(trx, projectId, runId);
    const finished = run ? await finishWork(trx, run, results) : [];
    if (run && finished.length > 0) {
      const made = finished.flatMap(({ index, fromEdit }) => {
        const { rows, usage } = results[index] ?? {};
        const published = run.currentRunId === run.id && !fromEdit;
        return rows ? [{ content: { ...rows.content, published }, chunks: rows.chunks, usage }] : [];
      });
      const contents = made.map(({ content }) => content);
      await insertContents(
        trx,
        contents,
        made.flatMap(({ chunks }) => chunks),
      );
      await announce(
        trx,
        run,
        contents.filter(({ published }) => published),
      );
      const totals = METERS.map((meter) => [meter, made.reduce((sum, { usage }) => sum + (usage?.[meter] ?? 0), 0)]);
      await recordUsage(trx, projectId, Object.fromEntries(totals));
      await settleRun(trx, run, { edited: finished.some(({ fromEdit }) => fromEdit) });
    }
    return results.map((_, i) => finished.some(({ index }) => index === i));
  });
}
