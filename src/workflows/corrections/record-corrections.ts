import { groupBy } from '../../document/collections.ts';
import type { Viewer } from '../../store/api-keys.ts';
import type { Trx } from '../../store/database/database.ts';
import { newId } from '../../store/ids.ts';
import { insertCorrections, type RowCorrection } from '../../store/packets/corrections.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { RowChange } from '../../store/packets/model.ts';
import { findChildContents, findKeyHolders, type Row } from '../../store/packets/rows.ts';
import type { LockedRun } from '../../store/runs.ts';
import { parentColumnsOf } from '../rows/row-keys.ts';
import { idsOf } from '../tables/table-schema.ts';
import { applyCorrections, keyValuesOf } from './apply-corrections.ts';
import { correctStoredRows, saveCorrected } from './correct-stored-rows.ts';
import { subjectOf } from './find-subject.ts';
import { bySection, readSection, type SectionRows, tableOf } from './section-rows.ts';

/** What a person says of one row. */
export interface RowStatement {
  readonly row: Row;
  readonly changes: readonly RowChange[];
}

function setsKey({ change }: RowCorrection, table: TableRevision): boolean {
  const key = [...idsOf(table.schema, table.schema.key), ...parentColumnsOf(table)];
  return change.kind === 'VALUE' && key.includes(change.column);
}

/**
 * Keeps what a person said as facts about the upload, and applies them to the rows that they were said of and to the
 * children that follow. Returns each of the former as it was and is.
 */
export async function recordCorrections(
  trx: Trx,
  { keyName }: Viewer,
  run: LockedRun,
  statements: readonly RowStatement[],
): Promise<[before: Row, after: Row][]> {
  const { projectId, referenceId } = run;
  const byRow = new Map(statements.map((statement) => [statement.row.id, statement]));
  const corrections: RowCorrection[] = [];
  const state = (row: Row, section: SectionRows, change: RowChange): RowCorrection => {
    const subject = subjectOf(row, tableOf(section, row), section.spans);
    const made = {
      id: newId(),
      projectId,
      referenceId,
      tableId: row.tableId,
      subject,
      change,
      keyName,
      createdAt: new Date(),
    };
    corrections.push(made);
    return made;
  };

  const save = (section: SectionRows, rows: readonly Row[]): Promise<[Row, Row][]> =>
    saveCorrected(trx, run, section.rows, rows, new Set(byRow.keys()));

  /** Tells the upload's other sections of new keys, and those that are extracted later. A row's own has followed. */
  async function rekey(section: SectionRows, changed: readonly [Row, Row][], cause: string): Promise<void> {
    const rekeyed = changed.flatMap(([old, row]) =>
      old.key && old.key !== row.key ? { old, row, from: old.key } : [],
    );
    const keys = rekeyed.map(({ from }) => from);
    const children = groupBy(await findChildContents(trx, run.id, keys), ({ parentKey }) => parentKey);
    const holders = await findKeyHolders(
      trx,
      { runId: run.id, referenceId, isCurrent: run.currentRunId === run.id },
      keys,
    );
    const stillHeld = new Set(
      holders.flatMap(({ runId, state, key }) => (runId === run.id && state !== 'REJECTED' ? key : [])),
    );
    // The lines that followed may be thousands, and most are no row's parent.
    for (const { old, row, from } of rekeyed.filter(({ row, from }) => byRow.has(row.id) || children.has(from))) {
      const to = keyValuesOf(row, tableOf(section, row));
      const rekeying = state(old, section, { kind: 'REKEYING', from, to, cause, contested: stillHeld.has(from) });
      for (const { contentId } of children.get(from) ?? []) {
        const other = await readSection(trx, projectId, contentId);
        await rekey(other, await save(other, applyCorrections(other, [], [rekeying])), cause);
      }
    }
  }

  const edited: [Row, Row][] = [];
  for (const named of await bySection(
    trx,
    projectId,
    statements.map(({ row }) => row),
  )) {
    const own = named.rows.flatMap(({ id }) => byRow.get(id) ?? []);
    const placements = own.flatMap(({ row, changes }) =>
      changes.map((change) => ({ correction: state(row, named, change), row, rowId: row.id, certain: true })),
    );
    // Only a new key reaches beyond its row, and a section may have thousands.
    const cause = placements.find(({ correction, row }) => setsKey(correction, tableOf(named, row)));
    const section = cause ? await readSection(trx, projectId, cause.row.contentId) : named;
    const changed = await save(section, applyCorrections(section, placements, []));
    if (cause) await rekey(section, changed, cause.correction.id);
    edited.push(...changed.filter(([{ id }]) => byRow.has(id)));
  }
  await insertCorrections(trx, corrections);
  // An edit of the sections may already have made the rows that will replace these.
  if (run.currentRunId === run.id) await correctStoredRows(trx, run, false, corrections);
  return edited;
}
