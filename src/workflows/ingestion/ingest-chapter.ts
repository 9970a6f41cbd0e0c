import { FascicleError } from '../../document/fascicle-error.ts';
import type { RenderedChapter } from '../../engine/engine.ts';
import { sharedBytes } from '../../engine/shared-bytes.ts';
import { findContent } from '../../store/contents.ts';
import { wake } from '../../store/database/wakeups.ts';
import { newId } from '../../store/ids.ts';
import { defineTask, type Job, type Task } from '../../store/queue/job.ts';
import { type Attempt, type ClaimedWork, claimWork, saveWorkProgress } from '../../store/work-items.ts';
import { isCurrentReading } from '../files/blob-keys.ts';
import { cached, loadFile, loadSource } from '../files/file-cache.ts';
import { failureOf, INGEST_CHAPTER } from '../jobs.ts';
import { reportProgress } from '../progress/report-progress.ts';
import { runTopic } from '../progress/topics.ts';
import { analyseFile } from '../runs/analyse-file.ts';
import type { Services } from '../services.ts';
import { contentRows } from './content-rows.ts';
import { gather } from './gather.ts';
import { type Result, storeResults } from './store-results.ts';

/** How long a chapter waits for others of its run, to be claimed with them and to be stored with them. */
const CLAIM_WAIT_MS = 3;
const STORE_WAIT_MS = 25;

export function ingestChapterTask(services: Services): Task {
  const { db, blobs } = services;
  const unfinished = new Set<Attempt>();
  const store = gather<Result, boolean>(STORE_WAIT_MS, (results) => storeResults(db, results));
  const claim = gather<Attempt, ClaimedWork | undefined>(CLAIM_WAIT_MS, async (attempts) => {
    const claimed = await claimWork(db, attempts);
    await wake(db, runTopic(attempts[0].runId));
    return attempts.map(({ token }) => claimed.find((work) => work.token === token));
  });

  return defineTask(INGEST_CHAPTER, {
    async run({ runId, key }, job) {
      const attempt = { projectId: job.projectId, runId, key, token: newId() };
      unfinished.add(attempt);
      const result = await claim(runId, attempt)
        .then((work) => work && ingest(services, job, attempt, work))
        .finally(() => unfinished.delete(attempt));
      if (!result) return;
      const isLast = ![...unfinished].some((other) => other.runId === runId);
      if (await store(runId, result, isLast)) return;
      // A commit whose answer was lost is tried again and turned away, though its row is there.
      const content = result.rows?.content;
      if (content?.filesBlobKey && !(await findContent(db, content.id))) await blobs.delete([content.filesBlobKey]);
    },
    async giveUp(item, error, { projectId }) {
      await storeResults(db, [failed({ ...item, projectId, token: null }, error)]);
    },
  });
}

const failed = (attempt: Attempt, error: Error): Result => ({ ...attempt, error: failureOf(error), unreadPages: [] });

/** The chapter's files are durable before a row points to them. */
async function ingest(services: Services, job: Job, attempt: Attempt, work: ClaimedWork): Promise<Result> {
  try {
    const rendered = await render(services, job, attempt, work);
    const rows = contentRows(job.projectId, attempt.runId, work, rendered);
    if (rows.content.filesBlobKey) await services.blobs.put(rows.content.filesBlobKey, rows.files);

    const [span] = work.spans;
    const pages = span.kind === 'pages' ? span.pageEnd - span.pageStart + 1 : 0;
    const usage = { ...rendered.usage, pagesIngested: pages, pagesRetried: work.attempts > 1 ? pages : 0 };
    return { ...attempt, error: null, unreadPages: rendered.unreadPages, rows, usage };
  } catch (error) {
    if (error instanceof FascicleError) return failed(attempt, error);
    throw error;
  }
}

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
    const wanted = await saveWorkProgress(db, attempt, progress);
    await wake(db, runTopic(attempt.runId));
    return wanted;
  });
  const noisePhrases = (config.kind === 'BOOK' && config.options.noisePhrases) || [];
  const request = { title, span: spans[0], subheadings, language, noisePhrases, chunkSize: config.chunkSize };
  return engine.renderChapter(file, reading, request, control);
}
