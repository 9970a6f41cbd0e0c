import { groupBy } from '../../document/collections.ts';
import { normaliseCorrection } from '../../extraction/values/normalise.ts';
import type { Viewer } from '../../store/api-keys.ts';
import type { Trx } from '../../store/database/database.ts';
import { recordEdit } from '../../store/edits.ts';
import { found, toGlobalId } from '../../store/ids.ts';
import type { Change, EditAction } from '../../store/model.ts';
import { findRevisions } from '../../store/packets/data-tables.ts';
import type { RowChange } from '../../store/packets/model.ts';
import { findRows, lockRows, type Row } from '../../store/packets/rows.ts';
import { findOrigins } from '../../store/packets/sections.ts';
import { type RowStatement, recordCorrections } from '../corrections/record-corrections.ts';
import { checkRevision, type Seen } from '../review/apply-edit.ts';
import { differenceOf } from '../review/changes.ts';
import { lockOpenRuns } from '../runs/lock-open-run.ts';
import { settleRun } from '../runs/settle-run.ts';
import type { Services } from '../services.ts';
import { type ColumnNames, columnNamesOf, valuesOf } from '../tables/column-names.ts';
import { columnNamed } from '../tables/table-schema.ts';
import { refuse } from '../validate.ts';
import { parentColumnsOf, parentKeyOf, shapeOf } from './row-keys.ts';

interface RowEdit {
  readonly action: EditAction;
  /** The row that it makes the parent, for the history. */
  readonly parentId?: string | null;
  changesTo(row: Row, names: ColumnNames, trx: Trx): readonly RowChange[] | Promise<readonly RowChange[]>;
}

function changeOf(before: Row, after: Row, names: ColumnNames, parentId: string | null): Change {
  const shown = ({ cells, verdict }: Row, parent: string | null): object => ({
    values: valuesOf(cells, names),
    verdict,
    parentId: parent && toGlobalId('Row', parent),
  });
  const rowId = toGlobalId('Row', before.id);
  const change = differenceOf(
    before.segmentId,
    shown(before, before.parentId),
    shown(after, parentId ?? before.parentId),
  );
  return { segmentId: before.segmentId, before: { rowId, ...change?.before }, after: { rowId, ...change?.after } };
}

/** Edits all of the rows or, if one is stale, none. Returns them as they then are. */
function editRows({ db }: Services, viewer: Viewer, seen: readonly Seen[], edit: RowEdit): Promise<Row[]> {
  const { projectId } = viewer;
  const ids = [...new Set(seen.map(({ id }) => id))];
  return db.transaction().execute(async (trx) => {
    const runs = await lockOpenRuns(trx, projectId, await findRows(trx, projectId, ids));
    await lockRows(trx, projectId);
    const rows = await findRows(trx, projectId, ids);
    const byId = new Map(rows.map((row) => [row.id, row]));
    for (const given of seen) checkRevision('This row', given, found(byId.get(given.id), 'row'));
    const revisions = await findRevisions(trx, projectId, 'tableId', [...new Set(rows.map(({ tableId }) => tableId))]);
    const tables = new Map(
      [...groupBy(revisions, ({ tableId }) => tableId)].map(([id, all]) => [id, columnNamesOf(all)]),
    );
    const namesOf = (row: Row): ColumnNames => found(tables.get(row.tableId), 'table');

    const byRun = groupBy(rows, ({ runId }) => runId);
    for (const run of runs) {
      const statements: RowStatement[] = [];
      for (const row of byRun.get(run.id) ?? [])
        statements.push({ row, changes: await edit.changesTo(row, namesOf(row), trx) });
      const changes = (await recordCorrections(trx, viewer, run, statements)).map(([before, after]) =>
        changeOf(before, after, namesOf(before), edit.parentId ?? null),
      );
      await recordEdit(trx, viewer, { referenceId: run.referenceId, runId: run.id, action: edit.action, changes });
      await settleRun(trx, run);
    }
    return (await findRows(trx, projectId, ids)).sort((a, b) => a.id.localeCompare(b.id));
  });
}

/** An approved row is accepted whatever its flags, and stops waiting for a parent that has not come. */
export const approveRows = (services: Services, viewer: Viewer, rows: readonly Seen[]): Promise<Row[]> =>
  editRows(services, viewer, rows, {
    action: 'APPROVE',
    changesTo: ({ cells, flags, unplaced, timedOut, waitUntil }) => [
      {
        kind: 'APPROVAL',
        cells,
        flags,
        unplaced: unplaced.map(({ id }) => id),
        withoutParent: timedOut || waitUntil !== null,
      },
    ],
  });

export const rejectRows = (services: Services, viewer: Viewer, rows: readonly Seen[]): Promise<Row[]> =>
  editRows(services, viewer, rows, { action: 'REJECT', changesTo: () => [{ kind: 'REJECTION' }] });

export interface RowInput {
  /** By the columns' present names. */
  readonly values: Readonly<Record<string, unknown>>;
  readonly parentId: string | null;
}

async function changesFrom(
  { values, parentId }: RowInput,
  row: Row,
  names: ColumnNames,
  trx: Trx,
): Promise<RowChange[]> {
  const table = found((await findRevisions(trx, row.projectId, 'id', [row.tableRevisionId]))[0], 'table');
  const columns = shapeOf(table.schema).columns.map((column) => ({
    ...column,
    name: names.get(column.id) ?? column.name,
  }));
  const set = Object.entries(values).map(([name, input]) => {
    if (!columns.some((column) => column.name === name) && [...names.values()].includes(name))
      refuse(`This row was extracted without the column "${name}". Split its reference again to use today's columns.`);
    const column = columnNamed({ columns }, name);
    return { kind: 'VALUE' as const, column: column.id, name, value: normaliseCorrection(input, column) };
  });
  if (!parentId) return set;

  const parent = found((await findRows(trx, row.projectId, [parentId]))[0], 'row');
  const cells = { ...row.cells, ...Object.fromEntries(set.map(({ column, value }) => [column, value])) };
  const renames = set.some(({ column }) => parentColumnsOf(table).includes(column));
  if (!parent.key || parent.key !== (renames ? parentKeyOf(table, cells) : row.parentKey))
    refuse("That row does not have the key that this one names. Correct this row's values to match it.");
  const { spans } = found((await findOrigins(trx, row.projectId, [parent.contentId]))[0]?.origin, 'row');
  return [...set, { kind: 'PARENT', parent: { referenceId: parent.referenceId, spans, position: parent.position } }];
}

export async function correctRow(services: Services, viewer: Viewer, seen: Seen, given: RowInput): Promise<Row> {
  if (!given.parentId && Object.keys(given.values).length === 0) refuse('Give `values`, a `parentId`, or both.');
  const [corrected] = await editRows(services, viewer, [seen], {
    action: 'CORRECT',
    parentId: given.parentId,
    changesTo: (row, names, trx) => changesFrom(given, row, names, trx),
  });
  return found(corrected, 'row');
}
