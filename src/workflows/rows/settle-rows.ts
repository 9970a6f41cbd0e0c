import { groupBy } from '../../document/collections.ts';
import type { ContentCondition } from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import type { NewEvent, WithdrawalReason } from '../../store/events/event.ts';
import { recordEvents } from '../../store/events/record-events.ts';
import {
  type DeletedRow,
  deleteRows,
  findKeyHolders,
  findStaleRows,
  lockRows,
  markDependents,
  publishRows,
  type Row,
  saveJudgements,
} from '../../store/packets/rows.ts';
import { enqueue, enqueueAt } from '../../store/queue/enqueue.ts';
import type { LockedRun, Run } from '../../store/runs.ts';
import { SETTLE_ROWS } from '../jobs.ts';
import { setupOf } from '../packets/run-setup.ts';
import { judgeRow } from './judge-row.ts';

function withdrawal(row: DeletedRow, reason: WithdrawalReason | 'held'): NewEvent {
  const { id: rowId, referenceId, runId, segmentId, tableId } = row;
  return { type: 'row.withdrawn', referenceId, runId, segmentId, tableId, rowId, reason };
}

function newsOf(before: Row, row: Row): NewEvent[] {
  const { id: rowId, referenceId, runId, segmentId, tableId, servedRevision: revision, parentId } = row;
  if (revision === null) {
    return before.servedRevision === null ? [] : [withdrawal(row, row.state === 'REJECTED' ? 'rejected' : 'held')];
  }
  if (revision === before.servedRevision && parentId === before.parentId) return [];
  return [{ type: 'row.accepted', referenceId, runId, segmentId, tableId, rowId, revision, parentId }];
}

/** Has the rows that depend on these keys judged again. Another run's are left to a job, which can take its lock. */
export async function reconsider(
  trx: Trx,
  projectId: string,
  keys: readonly string[],
  ownRunId?: string,
): Promise<void> {
  const runIds = (await markDependents(trx, keys)).filter((runId) => runId !== ownRunId);
  await enqueue(
    trx,
    projectId,
    SETTLE_ROWS,
    runIds.map((runId) => ({ runId })),
  );
}

/** Judges the run's stale rows, then those that this makes stale, and tells of each that is served or no longer is. */
export async function settleRows(trx: Trx, run: LockedRun): Promise<void> {
  const { id: runId, projectId, referenceId, reviewPolicy } = run;
  const scope = { runId, referenceId, isCurrent: run.currentRunId === runId };
  await lockRows(trx, projectId);
  let stale = await findStaleRows(trx, scope);
  if (stale.length === 0) return;
  const { parentTimeoutSeconds } = await setupOf(trx, projectId, runId);
  const deadline = new Date(Date.now() + 1000 * parentTimeoutSeconds);
  const outcomes = new Map<string, { before: Row; after: Row }>();

  while (stale.length > 0) {
    const keys = stale.flatMap(({ key, parentKey }) => [key ?? [], parentKey ?? []].flat());
    const holders = groupBy(await findKeyHolders(trx, scope, keys), ({ key }) => key);
    const surroundings = { holdersOf: (key: string | null) => holders.get(key) ?? [], reviewPolicy, deadline };
    const changedKeys: string[] = [];
    const judged = stale.map((row) => {
      const after = judgeRow(row, surroundings);
      outcomes.set(row.id, { before: outcomes.get(row.id)?.before ?? row, after });
      if (after.key && after.state !== row.state) changedKeys.push(after.key);
      return after;
    });
    await saveJudgements(trx, judged);
    await reconsider(trx, projectId, changedKeys, runId);
    stale = changedKeys.length > 0 ? await findStaleRows(trx, scope) : [];
  }

  const changes = [...outcomes.values()];
  await recordEvents(
    trx,
    projectId,
    changes.flatMap(({ before, after }) => newsOf(before, after)),
  );
  if (changes.some(({ after }) => after.waitUntil?.getTime() === deadline.getTime())) {
    await enqueueAt(trx, projectId, SETTLE_ROWS, { runId, deadline: deadline.toISOString() }, deadline);
  }
}

/** Lets a run's rows follow its contents, which have all been published. */
export async function releaseRows(trx: Trx, { id, projectId }: Run): Promise<void> {
  await lockRows(trx, projectId);
  await reconsider(trx, projectId, await publishRows(trx, id), id);
}

/** Deletes the rows of some contents from every table, and tells of those that were served. */
export async function withdrawRows(
  trx: Trx,
  projectId: string,
  which: ContentCondition,
  reason: WithdrawalReason,
  unservedOnly = false,
): Promise<void> {
  const deleted = await deleteRows(trx, projectId, which, unservedOnly);
  await recordEvents(
    trx,
    projectId,
    deleted.filter(({ servedRevision }) => servedRevision !== null).map((row) => withdrawal(row, reason)),
  );
  await reconsider(
    trx,
    projectId,
    deleted.flatMap(({ key }) => key ?? []),
  );
}
