import { type ChunkRow, type Content, insertContents } from '../../store/contents.ts';
import type { Db, Trx } from '../../store/database/database.ts';
import { enqueue } from '../../store/queue/enqueue.ts';
import { type LockedRun, lockRun } from '../../store/runs.ts';
import { METERS, recordUsage, type Usage } from '../../store/usage.ts';
import { type Attempt, finishWork, type Outcome } from '../../store/work-items.ts';
import { REINDEX_REFERENCE } from '../jobs.ts';
import { announce } from './publishing.ts';
import { settleRun } from './settle-run.ts';

/** What an attempt made. */
export interface Product extends Pick<Outcome, 'unreadPages'> {
  readonly rows?: { readonly content: Omit<Content, 'published'>; readonly chunks: readonly ChunkRow[] };
  readonly usage?: Partial<Usage>;
  /** Stores whatever else it made, after its content. */
  write?(trx: Trx, run: LockedRun, published: boolean): Promise<void>;
}

/** How an attempt ended, and what it made. */
export type Result = Attempt & Outcome & Product;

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
      const isPublished = (fromEdit: boolean): boolean => run.currentRunId === run.id && !fromEdit;
      const made = finished.flatMap(({ index, fromEdit }) => {
        const { rows, usage } = results[index] ?? {};
        return rows
          ? [{ content: { ...rows.content, published: isPublished(fromEdit) }, chunks: rows.chunks, usage }]
          : [];
      });
      const contents = made.map(({ content }) => content);
      await insertContents(
        trx,
        contents,
        made.flatMap(({ chunks }) => chunks),
      );
      // The reference was given another language while these were being made.
      if (run.statedLanguage && contents.some(({ language }) => language !== run.statedLanguage))
        await enqueue(trx, projectId, REINDEX_REFERENCE, [{ referenceId: run.referenceId }]);
      await announce(
        trx,
        run,
        contents.filter(({ published, origin }) => published && !origin),
      );
      for (const { index, fromEdit } of finished) await results[index]?.write?.(trx, run, isPublished(fromEdit));
      const totals = METERS.map((meter) => [meter, made.reduce((sum, { usage }) => sum + (usage?.[meter] ?? 0), 0)]);
      await recordUsage(trx, projectId, Object.fromEntries(totals));
      await settleRun(trx, run, { edited: finished.some(({ fromEdit }) => fromEdit) });
    }
    return results.map((_, i) => finished.some(({ index }) => index === i));
  });
}
