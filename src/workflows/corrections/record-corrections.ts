import type { Viewer } from '../../store/api-keys.ts';
import type { Trx } from '../../store/database/database.ts';
import { found, newId } from '../../store/ids.ts';
import { insertCorrections, type RowCorrection } from '../../store/packets/corrections.ts';
import type { RowChange } from '../../store/packets/model.ts';
import { findChildContents, type Row } from '../../store/packets/rows.ts';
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

function setsKey({ row, changes }: RowStatement, section: SectionRows): boolean {
  const table = tableOf(section, row);
  const key = [...idsOf(table.schema, table.schema.key), ...parentColumnsOf(table)];
  return changes.some((change) => change.kind === 'VALUE' && key.includes(change.column));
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

  /** A row's children in other sections of the upload are told of its new key; those in its own have followed. */
  async function save(section: SectionRows, rows: readonly Row[]): Promise<[Row, Row][]> {
    const changed = await saveCorrected(trx, run, section.rows, rows, new Set(byRow.keys()));
    const rekeyed = new Map(changed.flatMap(([old, row]) => (old.key === row.key ? [] : [[row.id, { old, row }]])));
    if (rekeyed.size === 0) return changed;
    for (const { parentId, contentId } of await findChildContents(trx, run.id, [...rekeyed.keys()])) {
      const { old, row } = found(rekeyed.get(parentId ?? ''), 'row');
      if (contentId === row.contentId) continue;
      const children = await readSection(trx, projectId, contentId);
      const to = keyValuesOf(row, tableOf(section, row));
      const rekeying = state(old, section, { kind: 'REKEYING', childSpans: children.spans, from: old.key, to });
      await save(children, applyCorrections(children, [], [rekeying]));
    }
    return changed;
  }

  const edited: [Row, Row][] = [];
  for (const named of await bySection(
    trx,
    projectId,
    statements.map(({ row }) => row),
  )) {
    const own = named.rows.flatMap(({ id }) => byRow.get(id) ?? []);
    const placements = own.flatMap(({ row, changes }) =>
      changes.map((change) => ({ correction: state(row, named, change), rowId: row.id, certain: true })),
    );
    // Only a new key reaches beyond its row, and a section may have thousands.
    const rekeying = own.find((statement) => setsKey(statement, named));
    const section = rekeying ? await readSection(trx, projectId, rekeying.row.contentId) : named;
    const changed = await save(section, applyCorrections(section, placements, []));
    edited.push(...changed.filter(([{ id }]) => byRow.has(id)));
  }
  await insertCorrections(trx, corrections);
  // An edit of the sections may already have made the rows that will replace these.
  if (run.currentRunId === run.id) await correctStoredRows(trx, run, false, corrections);
  return edited;
}
