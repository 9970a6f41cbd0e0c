import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Span } from '../../document/span.ts';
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

/** A plan of thousands must not hold up requests. */
const DRAFTS_A_TURN = 500;

const HELD_STATES: Readonly<Record<ReviewPolicy, readonly ReviewState[]>> = {
  HOLD_NONE: [],
  HOLD_FLAGGED: ['FLAGGED'],
  HOLD_ALL: ['FLAGGED', 'UNFLAGGED'],
};

const lengthOf = (span: Span): number =>
  span.kind === 'pages' ? span.pageEnd - span.pageStart : span.blockEnd - span.blockStart;

type Revisions = Pick<SegmentRow, 'revision' | 'workRevision'>;

const revisedInFull = (revision: number): Revisions => ({ revision, workRevision: revision });

/** Every change makes a new revision, so that no reviewer undoes another unawares. A mere approval keeps the results. */
function revisionsOf(old: Segment | undefined, draft: Draft, path: readonly string[]): Revisions {
  if (!old) return revisedInFull(1);
  const reviewState = draft.reviewState === 'APPROVED' ? old.reviewState : draft.reviewState;
  if (!isDeepStrictEqual([draftOf(old), old.path], [{ ...draft, reviewState }, path]))
    return revisedInFull(old.revision + 1);
  return { revision: old.revision + Number(draft.reviewState !== old.reviewState), workRevision: old.workRevision };
}

/** Makes a run's segments match a plan, and queues the work that this calls for. Returns the ids of those revised. */
export async function savePlan(trx: Trx, run: LockedRun, before: readonly Segment[], plan: Plan): Promise<string[]> {
  if (plan.length > before.length) await checkSize(trx, run, plan);
  const { id: runId, projectId, referenceId } = run;
  const common = { runId, projectId, referenceId, runVersion: nextVersion(run) };
  const rowOf = (
    { span, laterSpans = [], section, ...draft }: Draft,
    rest: Pick<SegmentRow, 'position' | 'path'> & Revisions,
    removed = false,
  ): SegmentRow => {
    const held = !removed && HELD_STATES[run.reviewPolicy].includes(draft.reviewState);
    return { ...common, ...draft, ...rest, spans: [span, ...laterSpans], section: section ?? null, held, removed };
  };

  const olds = new Map(before.map((segment) => [segment.id, segment]));
  const paths = pathsOf(plan);
  const rows: SegmentRow[] = [];
  for (const [position, draft] of plan.entries()) {
    if ((position + 1) % DRAFTS_A_TURN === 0) await nextTurn();
    const old = olds.get(draft.id);
    const path = paths.get(draft.id) ?? [];
    const revisions = revisionsOf(old, draft, path);
    const same = old?.revision === revisions.revision && old.position === position;
    if (!same) rows.push(rowOf(draft, { position, path, ...revisions }));
  }
  for (const old of before.filter(({ id }) => !paths.has(id))) {
    rows.push(
      rowOf(draftOf(old), { position: old.position, path: old.path, ...revisedInFull(old.revision + 1) }, true),
    );
  }
  // A plan may have thousands of rows: requests come in between making them and writing them out.
  await nextTurn();
  await saveSegments(trx, rows);

  const outdated = rows.filter(({ id, workRevision }) => workRevision > (olds.get(id)?.workRevision ?? workRevision));
  await deleteWorkItems(
    trx,
    outdated.map(({ id }) => id),
  );
  const items = rows
    .filter((row) => !row.removed && !row.held && row.reviewState !== 'REJECTED')
    // Longest first, so that no thread is left alone with a long one at the end.
    .toSorted((a, b) => (run.kind === 'BOOK' ? lengthOf(b.spans[0]) - lengthOf(a.spans[0]) : 0))
    .map(({ id, workRevision }) => ({
      segmentId: id,
      revision: workRevision,
      destination: WORK[run.kind].destination,
      // A chapter that was edited while it was held may have pages that its neighbour still serves.
      fromEdit: before.length > 0 && (workRevision > 1 || !olds.has(id)),
    }));
  const keys = await insertWorkItems(trx, run, items);
  await enqueue(
    trx,
    projectId,
    WORK[run.kind].job,
    keys.map((key) => ({ runId, key })),
  );
  return rows.filter(({ id, revision }) => revision !== olds.get(id)?.revision).map(({ id }) => id);
}

async function checkSize(trx: Trx, run: LockedRun, plan: Plan): Promise<void> {
  const { segmentsPerRun } = await limitsOf(trx, run.projectId);
  if (plan.length <= segmentsPerRun) return;
  throw new FascicleError(
    'LIMIT_EXCEEDED',
    `This would make ${plan.length} ${SEGMENT_NOUNS[run.kind]}s, and the project allows ${segmentsPerRun} in a run. Cut larger parts, or raise the limit.`,
  );
}
