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

/** One that has passed the fence, and whether an edit asked for it. */
type FencedProduct = Product & { readonly fromEdit: boolean };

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
    const passed = finished.map(({ index, fromEdit }) => ({ ...(results[index] as Result), fromEdit }));
    if (run && passed.length > 0) await storeProducts(trx, run, passed);
    return results.map((_, i) => finished.some(({ index }) => index === i));
  });
}

async function storeProducts(trx: Trx, run: LockedRun, products: readonly FencedProduct[]): Promise<void> {
  const isPublished = ({ fromEdit }: FencedProduct): boolean => run.currentRunId === run.id && !fromEdit;
  const contents = products.flatMap((product) =>
    product.rows ? { ...product.rows.content, published: isPublished(product) } : [],
  );
  const chunks = products.flatMap(({ rows }) => rows?.chunks ?? []);
  await insertContents(trx, contents, chunks);
  // The reference was given another language while these were being made.
  if (run.statedLanguage && contents.some(({ language }) => language !== run.statedLanguage))
    await enqueue(trx, run.projectId, REINDEX_REFERENCE, [{ referenceId: run.referenceId }]);

  const servedChapters = contents.filter(({ published, origin }) => published && !origin);
  await announce(trx, run, servedChapters);
  for (const product of products) await product.write?.(trx, run, isPublished(product));
  await recordUsage(trx, run.projectId, usageOf(products));
  await settleRun(trx, run, { edited: products.some(({ fromEdit }) => fromEdit) });
}

/** An OCRed page was counted as it was stored. */
const METERED_HERE = METERS.filter((meter) => meter !== 'pagesOcred');

const usageOf = (products: readonly Product[]): Partial<Usage> =>
  Object.fromEntries(
    METERED_HERE.map((meter) => [meter, products.reduce((sum, { usage }) => sum + (usage?.[meter] ?? 0), 0)]),
  );
