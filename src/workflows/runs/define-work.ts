import { FascicleError } from '../../document/fascicle-error.ts';
import type { TaskControl } from '../../engine/engine.ts';
import { findContent } from '../../store/contents.ts';
import { wake } from '../../store/database/wakeups.ts';
import { newId } from '../../store/ids.ts';
import { defineTask, type Job, type Task } from '../../store/queue/job.ts';
import { type Attempt, type ClaimedWork, claimWork, saveWorkProgress } from '../../store/work-items.ts';
import { storedOcr } from '../files/stored-ocr.ts';
import { failureOf, type WorkJob } from '../jobs.ts';
import { reportProgress } from '../progress/report-progress.ts';
import { runTopic } from '../progress/topics.ts';
import { inDatabaseShare, noteActivity } from '../projects/share-database.ts';
import type { Services } from '../services.ts';
import { gather } from './gather.ts';
import { type Product, type Result, storeResults } from './store-results.ts';

/** One attempt at a work item. */
export interface Assignment {
  readonly projectId: string;
  readonly runId: string;
  readonly work: ClaimedWork;
  readonly control: TaskControl;
}

/** It makes its files durable before it returns the rows that point to them. */
type Perform = (assignment: Assignment) => Promise<Product>;

/** How long a work item waits for others of its run, to be claimed with them and to be stored with them. */
const CLAIM_WAIT_MS = 2;
const STORE_WAIT_MS = 300;

const PAGES_PER_ITEM = 6;

/** A long chapter counts as several, so that it is stored while the threads still have others to work on. */
const weightOf = ({ usage }: Result): number => Math.max(1, (usage?.pagesIngested ?? 0) / PAGES_PER_ITEM);

/** The task that claims a work item, has `perform` do it, and stores what comes of that behind the fence. */
export function defineWork(services: Services, type: WorkJob, perform: Perform): Task {
  const { db, blobs, settings } = services;
  // Half of the jobs keep the threads busy while the other half are stored and replaced.
  const size = Math.ceil(settings.jobs / 2);
  const unfinished = new Set<Attempt>();
  const store = gather<Result, boolean>({ waitMs: STORE_WAIT_MS, size, weightOf }, (results) =>
    inDatabaseShare(services, results[0].projectId, () => storeResults(db, results)),
  );
  const claim = gather<Attempt, ClaimedWork | undefined>({ waitMs: CLAIM_WAIT_MS, size }, async (attempts) => {
    const claimed = await claimWork(db, attempts, runTopic(attempts[0].runId));
    return attempts.map(({ token }) => claimed.find((work) => work.token === token));
  });

  return defineTask(type, {
    async run({ runId, key }, job) {
      const attempt = { projectId: job.projectId, runId, key, token: newId() };
      noteActivity(job.projectId);
      unfinished.add(attempt);
      const result = await claim(runId, attempt)
        .then((work) => work && attemptWork(services, job, attempt, work, perform))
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

async function attemptWork(
  services: Services,
  job: Job,
  attempt: Attempt,
  work: ClaimedWork,
  perform: Perform,
): Promise<Result> {
  const { db } = services;
  const { projectId, runId } = attempt;
  const reporter = reportProgress(job, async (progress) => {
    // Only OCR is slow enough to be worth watching.
    if (progress.stage !== 'ocr') return true;
    const wanted = await saveWorkProgress(db, attempt, progress);
    await wake(db, runTopic(runId));
    return wanted;
  });
  const control = { ...reporter, ocrStore: storedOcr(services, projectId, work) };
  try {
    return { ...attempt, error: null, ...(await perform({ projectId, runId, work, control })) };
  } catch (error) {
    if (error instanceof FascicleError) return failed(attempt, error);
    throw error;
  }
}
