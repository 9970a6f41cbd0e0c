import { isDeepStrictEqual } from 'node:util';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Trx } from '../../store/database/database.ts';
import type { ReviewPolicy, ReviewState } from '../../store/model.ts';
import { limitsOf } from '../../store/project-limits.ts';
import { enqueue } from '../../store/queue/enqueue.ts';
import { type LockedRun, nextVersion } from '../../store/runs.ts';
import { type Segment, type SegmentRow, saveSegments } from '../../store/segments.ts';
import { deleteWorkItems, insertWorkItems } from '../../store/work-items.ts';
import { WORK } from '../jobs.ts';
import { type Draft, draftOf, type Plan, pathsOf } from '../review/plan.ts';
import { SEGMENT_NOUNS } from './run-state.ts';

const HELD_STATES: Readonly<Record<ReviewPolicy, readonly ReviewState[]>> = {
  HOLD_NONE: [],
  HOLD_FLAGGED: ['FLAGGED'],
  HOLD_ALL: ['FLAGGED', 'UNFLAGGED'],
};

/** An approval accepts a revision as it stands. Any other change makes a new one, which is ingested afresh. */
function isRevised(old: Segment, draft: Draft, path: readonly string[]): boolean {
  const reviewState = draft.reviewState === 'APPROVED' ? old.reviewState : draft.reviewState;
  return !isDeepStrictEqual([draftOf(old), old.path], [{ ...draft, reviewState }, path]);
}

/** Makes a run's segments match a plan, and queues the work that this calls for. Returns the ids of those revised. */
export async function savePlan(trx: Trx, run: LockedRun, before: readonly Segment[], plan: Plan): Promise<string[]> {
  if (plan.length > before.length) await checkSize(trx, run, plan);
  const { id: runId, projectId, referenceId } = run;
  const common = { runId, projectId, referenceId, runVersion: nextVersion(run) };
  const rowOf = (
    { span, laterSpans = [], section, ...draft }: Draft,
    rest: Pick<SegmentRow, 'position' | 'path' | 'revision'>,
    removed = false,
  ): SegmentRow => {
    const held = !removed && HELD_STATES[run.reviewPolicy].includes(draft.reviewState);
    return { ...common, ...draft, ...rest, spans: [span, ...laterSpans], section: section ?? null, held, removed };
  };

  const olds = new Map(before.map((segment) => [segment.id, segment]));
  const paths = pathsOf(plan);
  const rows = plan.flatMap((draft, position) => {
    const old = olds.get(draft.id);
    const path = paths.get(draft.id) ?? [];
    const revision = (old?.revision ?? 0) + Number(!old || isRevised(old, draft, path));
    const same = old?.revision === revision && old.position === position && old.reviewState === draft.reviewState;
    return same ? [] : [rowOf(draft, { position, path, revision })];
  });
  for (const old of before.filter(({ id }) => !paths.has(id))) {
    rows.push(rowOf(draftOf(old), { position: old.position, path: old.path, revision: old.revision + 1 }, true));
  }
  await saveSegments(trx, rows);

  const revised = new Set(rows.filter((row) => row.revision !== olds.get(row.id)?.revision).map((row) => row.id));
  await deleteWorkItems(
    trx,
    [...revised].filter((id) => olds.has(id)),
  );
  const items = rows
    .filter((row) => !row.removed && !row.held && row.reviewState !== 'REJECTED')
    .map(({ id, revision }) => ({
      segmentId: id,
      revision,
      destination: WORK[run.kind].destination,
      fromEdit: before.length > 0 && revised.has(id),
    }));
  const keys = await insertWorkItems(trx, run, items);
  await enqueue(
    trx,
    projectId,
    WORK[run.kind].job,
    keys.map((key) => ({ runId, key })),
  );
  return [...revised];
}

async function checkSize(trx: Trx, run: LockedRun, plan: Plan): Promise<void> {
  const { segmentsPerRun } = await limitsOf(trx, run.projectId);
  if (plan.length <= segmentsPerRun) return;
  throw new FascicleError(
    'LIMIT_EXCEEDED',
    `This would make ${plan.length} ${SEGMENT_NOUNS[run.kind]}s, and the project allows ${segmentsPerRun} in a run. Cut larger parts, or raise the limit.`,
  );
}
