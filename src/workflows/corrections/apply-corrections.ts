import type { Value } from '../../extraction/extracted-row.ts';
import { found } from '../../store/ids.ts';
import type { RowCorrection } from '../../store/packets/corrections.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { Rekeying, RowAddress } from '../../store/packets/model.ts';
import type { Row } from '../../store/packets/rows.ts';
import { overlap } from '../packets/page-spans.ts';
import { parentColumnsOf } from '../rows/row-keys.ts';
import { idsOf } from '../tables/table-schema.ts';
import { withChange, withParentInDoubt, withUnplaced, withValue } from './corrected-row.ts';
import { type Placement, placeCorrections } from './place-corrections.ts';
import { type SectionRows, tableOf } from './section-rows.ts';

// Lays corrections over a section's rows, one after another. An edit and a new extraction both come through here, so a
// row is the same whether it was corrected before or after it was written.

export const keyValuesOf = ({ cells }: Row, { schema }: TableRevision): (Value | null)[] =>
  idsOf(schema, schema.key).map((id) => cells[id] ?? null);

/** A child that names its parent by these values. A row that only says that no lines were found stays empty. */
function naming(child: Row, table: TableRevision, key: readonly (Value | null)[]): Row {
  const columns = Object.values(child.cells).every((value) => value === null) ? [] : parentColumnsOf(table);
  return columns.reduce((row, id, i) => (key[i] == null ? row : withValue(row, table, id, key[i])), child);
}

const isSubjectOf = ({ referenceId, subject }: RowCorrection, chosen: RowAddress): boolean =>
  chosen.referenceId === referenceId && chosen.position === subject.position && overlap(chosen.spans, subject.spans);

/** Every row of the section, with the corrections placed as given. A row that they do not change is the same object. */
export function applyCorrections(
  section: SectionRows,
  placements: readonly Placement[],
  rekeyings: readonly RowCorrection[],
): Row[] {
  const rows = new Map(section.rows.map((row) => [row.id, row]));

  /** The rows that name a key which a row of this table has given up. None, while a row of their section still has it. */
  function orphansOf(tableId: string, key: string | null): Row[] {
    if (!section.tables.some(({ schema }) => schema.parent?.tableId === tableId)) return [];
    const all = [...rows.values()];
    if (key !== null && all.some((row) => row.key === key)) return [];
    return all.filter((row) => row.parentTableId === tableId && row.parentKey === key);
  }

  function put(before: Row, after: Row): void {
    rows.set(after.id, after);
    if (after.key === before.key) return;
    const key = keyValuesOf(after, tableOf(section, after));
    for (const child of orphansOf(after.tableId, before.key))
      put(child, { ...naming(child, tableOf(section, child), key), parentKey: after.key });
  }

  /** The key of a parent in another section has changed. */
  function follow(correction: RowCorrection, rekeying: Rekeying): void {
    for (const child of orphansOf(correction.tableId, rekeying.from)) {
      const isItsOwn = child.chosenParent ? isSubjectOf(correction, child.chosenParent) : !rekeying.contested;
      if (isItsOwn) put(child, naming(child, tableOf(section, child), rekeying.to));
      else if (!child.chosenParent) put(child, withParentInDoubt(child, correction, rekeying));
    }
  }

  function place({ correction, rowId, certain }: Placement): void {
    const row = found(rows.get(rowId), 'row');
    put(row, certain ? withChange(row, tableOf(section, row), correction) : withUnplaced(row, correction));
  }

  // Ids rise with time, and a later correction may rest on an earlier one.
  const steps = [...placements, ...rekeyings.map((correction) => ({ correction }))];
  for (const step of steps.sort((a, b) => a.correction.id.localeCompare(b.correction.id))) {
    if ('rowId' in step) place(step);
    else if (step.correction.change.kind === 'REKEYING') follow(step.correction, step.correction.change);
  }
  return [...rows.values()];
}

const rekeyingsIn = (corrections: readonly RowCorrection[]): RowCorrection[] =>
  corrections.filter(({ change }) => change.kind === 'REKEYING');

/** Every row of the section, with those of an upload's corrections that are about it. */
export const layCorrections = (section: SectionRows, corrections: readonly RowCorrection[]): Row[] =>
  applyCorrections(section, placeCorrections(section, corrections), rekeyingsIn(corrections));
