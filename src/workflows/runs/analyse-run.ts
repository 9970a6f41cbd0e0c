import { FascicleError } from '../../document/fascicle-error.ts';
import type { Trx } from '../../store/database/database.ts';
import { wake } from '../../store/database/wakeups.ts';
import { found, newId } from '../../store/ids.ts';
import { defineTask, type Job, type Task } from '../../store/queue/job.ts';
import { findReferences, requireReference, updateReference } from '../../store/references.ts';
import { claimAnalysis, type LockedRun, lockRun, type Run, saveAnalysisProgress } from '../../store/runs.ts';
import { findRunSegments } from '../../store/segments.ts';
import { findSplitterVersions } from '../../store/splitters.ts';
import { recordUsage } from '../../store/usage.ts';
import { folderOf, readingName } from '../files/blob-keys.ts';
import { storeFile } from '../files/file-cache.ts';
import { ANALYSE_RUN, failureOf } from '../jobs.ts';
import { findSections } from '../packets/analyse-packet.ts';
import { reportProgress } from '../progress/report-progress.ts';
import { projectTopic, runTopic } from '../progress/topics.ts';
import { inDatabaseShare, noteActivity } from '../projects/share-database.ts';
import { useGivenChapters } from '../review/given-chapters.ts';
import { draftOf, type Plan } from '../review/plan.ts';
import type { Services } from '../services.ts';
import { findChapters } from './analyse-file.ts';
import type { Findings } from './findings.ts';
import { savePlan } from './save-plan.ts';
import { settleRun } from './settle-run.ts';

const CLOSED = { planClosed: true, attemptToken: null, analysisProgress: null } as const;

export function analyseRunTask(services: Services): Task {
  /** The fence: `close` runs only if the plan is still open, and this attempt's to close. A null token is any. */
  const fenced = (
    job: Job,
    runId: string,
    token: string | null,
    close: (trx: Trx, run: LockedRun) => Promise<unknown>,
  ): Promise<void> =>
    inDatabaseShare(services, job.projectId, () =>
      services.db.transaction().execute(async (trx) => {
        const run = await lockRun(trx, job.projectId, runId);
        if (run?.state === 'RUNNING' && !run.planClosed && (!token || run.attemptToken === token))
          await close(trx, run);
      }),
    );

  const fail = (job: Job, runId: string, token: string | null, error: Error): Promise<void> =>
    fenced(job, runId, token, (trx, run) =>
      settleRun(trx, run, { change: { ...CLOSED, analysisError: failureOf(error) } }),
    );

  async function analyse(job: Job, claimed: Run): Promise<void> {
    const { db, blobs } = services;
    const { id, projectId, referenceId } = claimed;
    const reference = await requireReference(db, projectId, referenceId);
    const { config } = found(
      (await findSplitterVersions(db, projectId, 'id', [claimed.splitterVersionId]))[0],
      'splitter',
    );
    const control = reportProgress(job, async (progress) => {
      const wanted = await saveAnalysisProgress(db, claimed, progress);
      await wake(db, runTopic(id), projectTopic(projectId));
      return wanted;
    });
    const findings = await (claimed.kind === 'PACKET'
      ? findSections(services, claimed, reference, config, control)
      : findChapters(services, reference, config, control));
    const { analysis, reading, usage } = findings;

    const readingBlobKey = folderOf(projectId, referenceId) + (await readingName(reading));
    if (readingBlobKey !== reference.readingBlobKey) await storeFile(blobs, readingBlobKey, reading);
    await fenced(job, id, claimed.attemptToken, async (trx, run) => {
      await savePlan(trx, run, [], await withCorrections(trx, run, findings));
      await updateReference(trx, referenceId, { readingBlobKey });
      await recordUsage(trx, projectId, usage);
      await settleRun(trx, run, { change: { ...CLOSED, analysis, readingBlobKey } });
    });
    if ((await findReferences(db, projectId, [referenceId])).length === 0)
      await blobs.deletePrefix(folderOf(projectId, referenceId));
  }

  return defineTask(ANALYSE_RUN, {
    // Each holds a file of its own, where the chapters of a book share one.
    isHeavy: true,
    async run({ runId }, job) {
      noteActivity(job.projectId);
      const claimed = await claimAnalysis(services.db, job.projectId, runId, newId());
      if (!claimed) return;
      await analyse(job, claimed).catch((error) => {
        if (!(error instanceof FascicleError)) throw error;
        return fail(job, runId, claimed.attemptToken, error);
      });
    },
    giveUp: ({ runId }, error, job) => fail(job, runId, null, error),
  });
}

async function withCorrections(trx: Trx, run: Run, { plan: fresh, keepCorrections }: Findings): Promise<Plan> {
  if (fresh.length === 0) return fresh;
  if (run.givenChapters) return useGivenChapters(fresh, run.givenChapters);
  if (!run.correctionsRunId) return fresh;
  const old = await findRunSegments(trx, run.projectId, [run.correctionsRunId]);
  const alike = old.filter(({ section }) => (section !== null) === (run.kind === 'PACKET'));
  return keepCorrections(fresh, alike.map(draftOf));
}
