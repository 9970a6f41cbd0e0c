import { FascicleError } from '../../document/fascicle-error.ts';
import type { RenderedChapter } from '../../engine/engine.ts';
import { sharedBytes } from '../../engine/shared-bytes.ts';
import { insertContent } from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import { wake } from '../../store/database/wakeups.ts';
import { newId } from '../../store/ids.ts';
import { defineTask, type Job, type Task } from '../../store/queue/job.ts';
import { type LockedRun, lockRun } from '../../store/runs.ts';
import { recordUsage } from '../../store/usage.ts';
import {
  type Attempt,
  type ClaimedWork,
  claimWork,
  finishWork,
  type Outcome,
  saveWorkProgress,
} from '../../store/work-items.ts';
import { isCurrentReading } from '../files/blob-keys.ts';
import { cached, loadFile, loadSource } from '../files/file-cache.ts';
import { failureOf, INGEST_CHAPTER } from '../jobs.ts';
import { reportProgress } from '../progress/report-progress.ts';
import { runTopic } from '../progress/topics.ts';
import { analyseFile } from '../runs/analyse-file.ts';
import { announce } from '../runs/publishing.ts';
import { settleRun } from '../runs/settle-run.ts';
import type { Services } from '../services.ts';
import { contentRows } from './content-rows.ts';

export const ingestChapterTask = (services: Services): Task =>
  defineTask(INGEST_CHAPTER, {
    async run(item, job) {
      const attempt = { ...item, token: newId() };
      const work = await claimWork(services.db, job.projectId, attempt);
      if (!work) return;
      try {
        const [rendered] = await Promise.all([
          render(services, job, attempt, work),
          wake(services.db, runTopic(item.runId)),
        ]);
        await store(services, job, attempt, work, rendered);
      } catch (error) {
        if (!(error instanceof FascicleError)) throw error;
        await finish(services, job, attempt, { status: 'FAILED', error: failureOf(error) });
      }
    },
    async giveUp(item, error, job) {
      await finish(services, job, { ...item, token: null }, { status: 'FAILED', error: failureOf(error) });
    },
  });

async function render(
  { db, blobs, engine }: Services,
  job: Job,
  attempt: Attempt,
  work: ClaimedWork,
): Promise<RenderedChapter> {
  const { title, spans, subheadings, language, config, readingBlobKey } = work;
  const file = await loadSource(blobs, { ...work, id: work.referenceId });
  // A run that an earlier release analysed has a reading that this one cannot unpack.
  const reading = await (isCurrentReading(readingBlobKey)
    ? loadFile(blobs, readingBlobKey)
    : cached(readingBlobKey, async () => sharedBytes((await analyseFile(engine, file, config, {})).reading)));

  const control = reportProgress(job, async (progress) => {
    // Only OCR is slow enough to be worth watching.
    if (progress.stage !== 'ocr') return true;
    const wanted = await saveWorkProgress(db, job.projectId, attempt, progress);
    await wake(db, runTopic(attempt.runId));
    return wanted;
  });
  const noisePhrases = (config.kind === 'BOOK' && config.options.noisePhrases) || [];
  const request = { title, span: spans[0], subheadings, language, noisePhrases, chunkSize: config.chunkSize };
  return engine.renderChapter(file, reading, request, control);
}

async function store(
  services: Services,
  job: Job,
  attempt: Attempt,
  work: ClaimedWork,
  rendered: RenderedChapter,
): Promise<void> {
  const { content, chunks, files } = contentRows(job.projectId, attempt.runId, work, rendered);
  const [span] = work.spans;
  const pages = span.kind === 'pages' ? span.pageEnd - span.pageStart + 1 : 0;
  const usage = { ...rendered.usage, pagesIngested: pages, pagesRetried: work.attempts > 1 ? pages : 0 };

  if (content.filesBlobKey) await services.blobs.put(content.filesBlobKey, files);
  const outcome = { status: 'SUCCEEDED', unreadPages: rendered.unreadPages } as const;
  const stored = await finish(services, job, attempt, outcome, async (trx, run, fromEdit) => {
    const published = run.currentRunId === run.id && !fromEdit;
    await insertContent(trx, { ...content, published }, chunks);
    if (published) await announce(trx, run, [content]);
    await recordUsage(trx, job.projectId, usage);
  });
  if (!stored && content.filesBlobKey) await services.blobs.delete([content.filesBlobKey]);
}

/**
 * The fence. A deleted reference takes its runs along, an edit deletes the old revision's work item, and closing a run
 * or claiming an item again voids its token. In each case nothing is written, and the answer is false.
 */
function finish(
  { db }: Services,
  job: Job,
  attempt: Attempt,
  outcome: Outcome,
  write?: (trx: Trx, run: LockedRun, fromEdit: boolean) => Promise<void>,
): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const run = await lockRun(trx, job.projectId, attempt.runId);
    const item = run && (await finishWork(trx, run, attempt, outcome));
    if (!run || !item) return false;
    await write?.(trx, run, item.fromEdit);
    await settleRun(trx, run, { edited: item.fromEdit });
    return true;
  });
}
