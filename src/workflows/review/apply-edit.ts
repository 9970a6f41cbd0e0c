import { FascicleError } from '../../document/fascicle-error.ts';
import type { Viewer } from '../../store/api-keys.ts';
import { contentsOf } from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import { recordEdit } from '../../store/edits.ts';
import { found } from '../../store/ids.ts';
import type { EditAction, RunKind } from '../../store/model.ts';
import type { LockedRun } from '../../store/runs.ts';
import { findRunSegments, findSegments, type Segment } from '../../store/segments.ts';
import { lockOpenRun, lockOpenRuns } from '../runs/lock-open-run.ts';
import { withdraw } from '../runs/publishing.ts';
import { SEGMENT_NOUNS } from '../runs/run-state.ts';
import { savePlan } from '../runs/save-plan.ts';
import { settleRun } from '../runs/settle-run.ts';
import type { Services } from '../services.ts';
import { refuse } from '../validate.ts';
import { changesBetween } from './changes.ts';
import { draftOf, type Plan } from './plan.ts';

/** A segment, a row or a run, as the person who edits it last saw it. */
export interface Seen {
  readonly id: string;
  readonly revision: number;
}

export interface PlanEdit {
  /** The kind of run that it is for; a book's by default. */
  readonly kind?: RunKind;
  readonly action: EditAction;
  apply(plan: Plan): Plan;
}

/** Applies an edit to each run that the segments belong to: to all or, if one is stale, to none. Returns what changed. */
export function editSegments(
  { db }: Services,
  viewer: Viewer,
  given: readonly Seen[],
  edit: PlanEdit,
): Promise<Segment[]> {
  const ids = given.map(({ id }) => id);
  return db.transaction().execute(async (trx) => {
    const known = new Map((await findSegments(trx, viewer.projectId, ids)).map((segment) => [segment.id, segment]));
    const named = given.map((seen) => ({ ...found(known.get(seen.id), SEGMENT_NOUNS[edit.kind ?? 'BOOK']), ...seen }));

    const changed: Segment[] = [];
    for (const run of await lockOpenRuns(trx, viewer.projectId, named)) {
      const ofRun = named.filter(({ runId }) => runId === run.id);
      changed.push(...(await applyEdit(trx, viewer, run, ofRun, edit)));
    }
    return changed;
  });
}

/** Applies an edit to a run as a whole. Returns what changed. */
export function editRun({ db }: Services, viewer: Viewer, seen: Seen, edit: PlanEdit): Promise<Segment[]> {
  return db.transaction().execute(async (trx) => {
    const run = await lockOpenRun(trx, viewer.projectId, seen.id);
    if (!run.planClosed)
      throw new FascicleError('CONFLICT', 'This run is still being analysed. Wait for its chapters.');
    checkRevision('This run', seen, run);
    return applyEdit(trx, viewer, run, [], edit);
  });
}

export function checkRevision(subject: string, seen: Seen, now: Seen | undefined): void {
  if (now?.revision === seen.revision) return;
  const news = now ? `is at revision ${now.revision}, not ${seen.revision}` : 'has been merged into another';
  throw new FascicleError('CONFLICT', `${subject} ${news}. Read it again, then make the edit.`);
}

async function applyEdit(
  trx: Trx,
  viewer: Viewer,
  run: LockedRun,
  named: readonly (Seen & { readonly title: string })[],
  { kind = 'BOOK', action, apply }: PlanEdit,
): Promise<Segment[]> {
  if (run.kind !== kind)
    refuse(`This run has ${SEGMENT_NOUNS[run.kind]}s, and that edit is for ${SEGMENT_NOUNS[kind]}s.`);
  const segments = await findRunSegments(trx, run.projectId, [run.id]);
  const byId = new Map(segments.map((segment) => [segment.id, segment]));
  for (const seen of named) checkRevision(`"${seen.title}"`, seen, byId.get(seen.id));

  const before = segments.map(draftOf);
  const after = apply(before);
  const changes = changesBetween(before, after);
  if (changes.length === 0) return named.flatMap(({ id }) => byId.get(id) ?? []);

  const revised = await savePlan(trx, run, segments, after);
  // Nothing is on its way to replace a rejected chapter, so it need not wait for other edits.
  if (action === 'REJECT') await withdraw(trx, run.projectId, contentsOf.rejected(run.id), 'rejected');
  await recordEdit(trx, viewer, { referenceId: run.referenceId, runId: run.id, action, changes });
  await settleRun(trx, run, { edited: true, change: { revision: run.revision + 1 } });
  const touched = await findSegments(trx, run.projectId, [...named.map(({ id }) => id), ...revised]);
  return touched.sort((a, b) => a.position - b.position);
}
