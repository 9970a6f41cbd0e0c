import { groupBy } from '../../document/collections.ts';
import { normaliseCorrection } from '../../extraction/values/normalise.ts';
import type { Viewer } from '../../store/api-keys.ts';
import type { Trx } from '../../store/database/database.ts';
import { recordEdit } from '../../store/edits.ts';
import { found, toGlobalId } from '../../store/ids.ts';
import type { Change, EditAction } from '../../store/model.ts';
import { findRevisions } from '../../store/packets/data-tables.ts';
import { findRows, lockRows, type Row, saveRows } from '../../store/packets/rows.ts';
import { checkRevision, type Seen } from '../review/apply-edit.ts';
import { differenceOf } from '../review/changes.ts';
import { lockOpenRuns } from '../runs/lock-open-run.ts';
import { settleRun } from '../runs/settle-run.ts';
import type { Services } from '../services.ts';
import { columnNamed } from '../tables/table-schema.ts';
import { refuse } from '../validate.ts';
import { keysOf, shapeOf } from './row-keys.ts';
import { reconsider } from './settle-rows.ts';

type RowEdit = (row: Row, trx: Trx) => Row | Promise<Row>;

function changeOf(before: Row, after: Row): Change {
  const shown = ({ cells, verdict, chosenParentId }: Row): object => ({
    values: cells,
    verdict,
    parentId: chosenParentId && toGlobalId('Row', chosenParentId),
  });
  const rowId = toGlobalId('Row', before.id);
  const change = differenceOf(before.segmentId, shown(before), shown(after));
  return { segmentId: before.segmentId, before: { rowId, ...change?.before }, after: { rowId, ...change?.after } };
}

/** Edits all of the rows or, if one is stale, none. Returns them as they then are. */
function editRows(
  { db }: Services,
  viewer: Viewer,
  seen: readonly Seen[],
  action: EditAction,
  edit: RowEdit,
): Promise<Row[]> {
  const { projectId } = viewer;
  const revisions = new Map(seen.map((row) => [row.id, row]));
  const ids = [...revisions.keys()];
  return db.transaction().execute(async (trx) => {
    const runs = await lockOpenRuns(trx, projectId, await findRows(trx, projectId, ids));
    await lockRows(trx, projectId);
    const rows = new Map((await findRows(trx, projectId, ids)).map((row) => [row.id, row]));
    for (const given of seen) checkRevision('This row', given, found(rows.get(given.id), 'row'));

    const byRun = groupBy([...rows.values()], ({ runId }) => runId);
    for (const run of runs) {
      const edited: [Row, Row][] = [];
      for (const row of byRun.get(run.id) ?? []) {
        edited.push([row, { ...(await edit(row, trx)), revision: row.revision + 1, stale: true }]);
      }
      const revised = edited.map(([, after]) => after);
      const changedKeys = edited
        .flatMap(([before, after]) => (before.key === after.key ? [] : [before.key, after.key]))
        .filter((key) => key !== null);
      const changes = edited.map(([before, after]) => changeOf(before, after));
      await saveRows(trx, revised);
      await reconsider(trx, projectId, changedKeys, run.id);
      await recordEdit(trx, viewer, { referenceId: run.referenceId, runId: run.id, action, changes });
      await settleRun(trx, run);
    }
    return (await findRows(trx, projectId, ids)).sort((a, b) => a.id.localeCompare(b.id));
  });
}

/** An approved row is accepted whatever its flags, and stops waiting for a parent that has not come. */
export const approveRows = (services: Services, viewer: Viewer, rows: readonly Seen[]): Promise<Row[]> =>
  editRows(services, viewer, rows, 'APPROVE', (row) => ({
    ...row,
    verdict: 'APPROVED',
    timedOut: row.timedOut || row.waitUntil !== null,
  }));

export const rejectRows = (services: Services, viewer: Viewer, rows: readonly Seen[]): Promise<Row[]> =>
  editRows(services, viewer, rows, 'REJECT', (row) => ({ ...row, verdict: 'REJECTED' }));

export interface RowCorrection {
  readonly values: Readonly<Record<string, unknown>>;
  readonly parentId: string | null;
}

/** A corrected value loses its flags, and keeps its place on the page. The row's other flags stay. */
export async function correctRow(services: Services, viewer: Viewer, seen: Seen, given: RowCorrection): Promise<Row> {
  if (!given.parentId && Object.keys(given.values).length === 0) refuse('Give `values`, a `parentId`, or both.');
  const [corrected] = await editRows(services, viewer, [seen], 'CORRECT', async (row, trx) => {
    const table = found((await findRevisions(trx, row.projectId, 'id', [row.tableRevisionId]))[0], 'table');
    const [cells, sources] = [{ ...row.cells }, { ...row.sources }];
    for (const [name, input] of Object.entries(given.values)) {
      const column = columnNamed(shapeOf(table.schema), name);
      cells[name] = normaliseCorrection(input, column);
      if (cells[name] === null && column.required) refuse(`"${name}" is required. Give a value, or reject the row.`);
      sources[name] = { text: null, page: null, box: null, ...sources[name], flags: [], corrected: true };
    }
    const keys = keysOf(table, cells);
    if (given.parentId) {
      const parent = found((await findRows(trx, row.projectId, [given.parentId]))[0], 'row');
      if (!parent.key || parent.key !== keys.parentKey) {
        refuse("That row does not have the key that this one names. Correct this row's values to match it.");
      }
    }
    // An approval was of the old keys: new ones may be duplicates, or name no parent.
    const rekeyed = keys.key !== row.key || keys.parentKey !== row.parentKey;
    const restart = rekeyed && {
      verdict: row.verdict === 'REJECTED' ? row.verdict : null,
      timedOut: false,
      waitUntil: null,
    };
    return { ...row, cells, sources, ...keys, ...restart, chosenParentId: given.parentId ?? row.chosenParentId };
  });
  return found(corrected, 'row');
}
