import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Viewer } from '../../store/api-keys.ts';
import type { Trx } from '../../store/database/database.ts';
import { wake } from '../../store/database/wakeups.ts';
import { hasRunEditsSince, recordEdit } from '../../store/edits.ts';
import { found, newId } from '../../store/ids.ts';
import { toJson } from '../../store/json.ts';
import type { GivenChapter, ReviewPolicy, SplitterConfig } from '../../store/model.ts';
import { enqueue } from '../../store/queue/enqueue.ts';
import { lockReference, type Reference, updateReference } from '../../store/references.ts';
import { EMPTY_TALLY, findNewestRun, findRuns, insertRun, type Run } from '../../store/runs.ts';
import { findSplitterVersions, insertSplitterVersion } from '../../store/splitters.ts';
import { requireModel, usesModel } from '../extraction/use-model.ts';
import { ANALYSE_RUN } from '../jobs.ts';
import { packetOptionsOf } from '../packets/analyse-packet.ts';
import { type PacketRequest, takeSnapshot } from '../packets/run-setup.ts';
import { projectTopic } from '../progress/topics.ts';
import { checkHeights } from '../review/check-heights.ts';
import { checkGivenChapters } from '../review/given-chapters.ts';
import type { Services } from '../services.ts';
import { chooseSplitter, type SplitterChoice } from '../splitters/choose-splitter.ts';
import { refuse } from '../validate.ts';
import { supersede } from './close-run.ts';

const RELEASE: string = createRequire(import.meta.url)('../../../package.json').version;

export interface RunRequest {
  readonly referenceId: string;
  readonly splitter: SplitterChoice;
  readonly reviewPolicy?: ReviewPolicy | null;
  readonly keepCorrections?: boolean | null;
  /** A preview as the caller edited it, to stand in place of what the analysis finds. */
  readonly chapters?: readonly GivenChapter[];
  /** Makes it a packet's run, as a logical splitter does too. */
  readonly packet?: PacketRequest;
}

/** Queues an analysis. A reference's first run is its current one at once; a later one waits to take over. */
export async function startRun(services: Services, viewer: Viewer, request: RunRequest): Promise<Run> {
  const { projectId } = viewer;
  const { referenceId, reviewPolicy, keepCorrections, chapters } = request;
  await checkHeights(services, viewer, referenceId, chapters?.map(({ start }) => start) ?? []);
  return services.db.transaction().execute(async (trx) => {
    const reference = found(await lockReference(trx, projectId, referenceId), 'reference');
    if (chapters) checkGivenChapters(chapters, reference.pageCount);
    const { config, versionId } = await chooseSplitter(trx, projectId, request.splitter);
    const kind = request.packet || config.kind === 'LOGICAL' ? 'PACKET' : 'BOOK';
    if (kind === 'PACKET') checkPacket(reference, config, chapters);
    if (usesModel(config)) requireModel(services);
    const oneOff = { projectId, splitterId: null, number: 1, config };

    const repeated = chapters && (await sameCommit(trx, reference, chapters, config));
    if (repeated) return repeated;

    const id = newId();
    const corrected = keepCorrections === false ? null : await lastCorrectedRun(trx, reference);
    const [before] = corrected ? await findRuns(trx, projectId, [corrected]) : [];
    const run = await insertRun(trx, {
      id,
      projectId,
      referenceId,
      kind,
      splitterVersionId: versionId ?? found(await insertSplitterVersion(trx, oneOff), 'splitter').id,
      release: RELEASE,
      reviewPolicy: reviewPolicy ?? 'HOLD_FLAGGED',
      correctionsRunId: chapters ? null : corrected,
      correctionsSince: keepCorrections === false ? id : before?.correctionsSince,
      givenChapters: chapters ? toJson(chapters) : null,
      state: 'RUNNING',
      tally: toJson(EMPTY_TALLY),
    });
    if (kind === 'PACKET') await takeSnapshot(trx, run, request.packet ?? {});
    if (reference.pendingRunId) await supersede(trx, projectId, reference.pendingRunId);
    await updateReference(
      trx,
      referenceId,
      reference.currentRunId ? { pendingRunId: run.id } : { currentRunId: run.id },
    );
    if (chapters) await recordEdit(trx, viewer, { referenceId, runId: run.id, action: 'COMMIT_PREVIEW', changes: [] });
    await enqueue(trx, projectId, ANALYSE_RUN, [{ runId: run.id }]);
    await wake(trx, projectTopic(projectId));
    return run;
  });
}

/** The run that a commit of the same preview has started, unless it has since been edited, or has ended badly. */
async function sameCommit(
  trx: Trx,
  { projectId, latestRunId }: Reference,
  chapters: readonly GivenChapter[],
  config: SplitterConfig,
): Promise<Run | null> {
  const [run] = latestRunId ? await findRuns(trx, projectId, [latestRunId]) : [];
  if (!run || run.revision > 1 || !['RUNNING', 'SUCCEEDED'].includes(run.state)) return null;
  const [version] = await findSplitterVersions(trx, projectId, 'id', [run.splitterVersionId]);
  // As the database gives them back, without what is undefined.
  const given: unknown = JSON.parse(JSON.stringify([chapters, config]));
  return run.release === RELEASE && isDeepStrictEqual([run.givenChapters, version?.config], given) ? run : null;
}

function checkPacket({ pageCount }: Reference, config: SplitterConfig, chapters: RunRequest['chapters']): void {
  if (pageCount === null) throw new FascicleError('UNSUPPORTED_FORMAT', 'A packet is a PDF. Convert this file to one.');
  if (chapters) refuse('A logical splitter makes sections, not chapters. Use `splitPacket`.');
  packetOptionsOf(config);
}

/**
 * A run without segments passes on the corrections that it was to keep. So does one whose analysis failed, since it may
 * have superseded a corrected run, unless people have gone on with the current one.
 */
async function lastCorrectedRun(trx: Trx, { id, pendingRunId, currentRunId }: Reference): Promise<string | null> {
  const newest = await findNewestRun(trx, id);
  if (!newest) return null;
  if (newest.id === pendingRunId || newest.id === currentRunId)
    return newest.tally.segments > 0 ? newest.id : (newest.correctionsRunId ?? currentRunId);
  const isUnanswered = newest.state === 'FAILED' && !(await hasRunEditsSince(trx, id, newest.createdAt));
  return (isUnanswered && newest.correctionsRunId) || currentRunId;
}
