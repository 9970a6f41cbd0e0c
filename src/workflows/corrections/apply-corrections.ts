import { pagesIn } from '../../document/span.ts';
import type { Value } from '../../extraction/extracted-row.ts';
import type { RowCorrection } from '../../store/packets/corrections.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { Approval, CorrectionSubject, Rekeying, Unplaced } from '../../store/packets/model.ts';
import type { Row } from '../../store/packets/rows.ts';
import { overlap } from '../packets/page-spans.ts';
import { keyOf, parentColumnsOf, parentKeyOf } from '../rows/row-keys.ts';
import { idsOf } from '../tables/table-schema.ts';
import { type Placement, placeCorrections } from './place-corrections.ts';
import { type SectionRows, tableOf } from './section-rows.ts';

// Lays corrections over a section's rows, one after another. An edit and a new extraction both come through here, so a
// row is the same whether it was corrected before or after it was written.

const NO_SOURCE = { text: null, page: null, box: null };

/** A corrected value loses its flags, and keeps its place on the page. The row's other flags stay. */
function withValue(row: Row, table: TableRevision, column: string, value: Value | null): Row {
  const cells = { ...row.cells, [column]: value };
  const sources = {
    ...row.sources,
    [column]: { ...NO_SOURCE, ...row.sources[column], flags: [], corrected: true as const },
  };
  const parentKey = parentColumnsOf(table).includes(column) ? parentKeyOf(table, cells) : row.parentKey;
  return { ...row, cells, sources, key: keyOf(table, { id: row.id, cells }), parentKey };
}

/** An approval was of the old keys: new ones may be duplicates, or name no parent. */
function withCorrectedValue(row: Row, table: TableRevision, column: string, value: Value | null): Row {
  const next = withValue(row, table, column, value);
  if (next.key === row.key && next.parentKey === row.parentKey) return next;
  const chosenParent = next.parentKey === row.parentKey ? row.chosenParent : null;
  return {
    ...next,
    chosenParent,
    verdict: row.verdict === 'REJECTED' ? 'REJECTED' : null,
    timedOut: false,
    waitUntil: null,
  };
}

/** The row has no other value, and no other doubt, than the person saw. */
function isAsApproved(row: Row, { sources }: CorrectionSubject, { cells, flags, unplaced }: Approval): boolean {
  return (
    Object.entries(row.cells).every(([id, value]) => !(id in cells) || cells[id] === value) &&
    row.flags.every((flag) => flags.includes(flag)) &&
    row.unplaced.every(({ id }) => unplaced.includes(id)) &&
    Object.entries(row.sources).every(([id, source]) => source.flags.every((flag) => sources[id]?.flags.includes(flag)))
  );
}

function withChange(row: Row, table: TableRevision, { subject, change }: RowCorrection): Row {
  switch (change.kind) {
    case 'VALUE': {
      // Whoever corrects this very row has seen what it shows.
      const unplaced = row.unplaced.filter(({ column }) => subject.rowId !== row.id || column !== change.column);
      return withCorrectedValue({ ...row, unplaced }, table, change.column, change.value);
    }
    case 'PARENT':
      return { ...row, chosenParent: change.parent };
    case 'REJECTION':
      return { ...row, verdict: 'REJECTED' };
    case 'APPROVAL':
      // One that no longer holds still takes a rejection back.
      return isAsApproved(row, subject, change)
        ? { ...row, verdict: 'APPROVED', timedOut: row.timedOut || change.withoutParent }
        : { ...row, verdict: row.verdict === 'REJECTED' ? null : row.verdict };
    case 'REKEYING':
      return row;
  }
}

function unplacedOf({ id, keyName, subject, change }: RowCorrection): Unplaced {
  const pages = pagesIn(subject.spans);
  const where = pages.length > 1 ? `pages ${pages[0]} to ${pages.at(-1)}` : `page ${pages[0]}`;
  const row = subject.rowPer === 'DOCUMENT' ? `the row of ${where}` : `line ${subject.position + 1} of ${where}`;
  const deed =
    change.kind === 'VALUE'
      ? `set ${change.name} to ${JSON.stringify(change.value)} in`
      : change.kind === 'PARENT'
        ? 'chose the parent of'
        : 'rejected';
  const note = `${keyName ? `"${keyName}"` : 'A person'} ${deed} ${row}. That is not applied here, and may belong here.`;
  return { id, column: change.kind === 'VALUE' ? change.column : null, note };
}

function withUnplaced(row: Row, correction: RowCorrection): Row {
  const { id, change, subject } = correction;
  const isMet = change.kind === 'VALUE' && subject.rowPer === 'DOCUMENT' && row.cells[change.column] === change.value;
  if (isMet || row.unplaced.some((shown) => shown.id === id)) return row;
  const verdict = row.verdict === 'REJECTED' ? row.verdict : null;
  return { ...row, verdict, unplaced: [...row.unplaced, unplacedOf(correction)] };
}

export const keyValuesOf = ({ cells }: Row, { schema }: TableRevision): (Value | null)[] =>
  idsOf(schema, schema.key).map((id) => cells[id] ?? null);

/** Every row of the section, with the corrections placed as given. A row that they do not change is the same object. */
export function applyCorrections(
  section: SectionRows,
  placements: readonly Placement[],
  rekeyings: readonly RowCorrection[],
): Row[] {
  const rows = new Map(section.rows.map((row) => [row.id, row]));

  function put(before: Row, after: Row): void {
    rows.set(after.id, after);
    if (after.key === before.key || !section.tables.some(({ schema }) => schema.parent?.tableId === after.tableId))
      return;
    // Of two rows with one key, the one that keeps it keeps the children.
    if ([...rows.values()].some(({ key }) => key !== null && key === before.key)) return;
    follow(after.tableId, { from: before.key, to: keyValuesOf(after, tableOf(section, after)) }, after.key);
  }

  function follow(tableId: string, { from, to }: Pick<Rekeying, 'from' | 'to'>, key?: string | null): void {
    for (const child of [...rows.values()].filter((row) => row.parentTableId === tableId && row.parentKey === from)) {
      const table = tableOf(section, child);
      // A row that only says that no lines were found stays empty.
      const columns = Object.values(child.cells).every((value) => value === null) ? [] : parentColumnsOf(table);
      const named = columns.reduce((row, id, i) => (to[i] == null ? row : withValue(row, table, id, to[i])), child);
      put(child, { ...named, parentKey: key ?? named.parentKey });
    }
  }

  const steps = [...placements, ...rekeyings.map((correction) => ({ correction, rowId: '', certain: true }))];
  for (const { correction, rowId, certain } of steps.sort((a, b) => a.correction.id.localeCompare(b.correction.id))) {
    const { change } = correction;
    const row = rows.get(rowId);
    if (row) put(row, certain ? withChange(row, tableOf(section, row), correction) : withUnplaced(row, correction));
    // Where the section has a parent of its own, its lines belong to that one.
    else if (change.kind === 'REKEYING' && overlap(change.childSpans, section.spans)) {
      if (!section.tables.some(({ tableId }) => tableId === correction.tableId)) follow(correction.tableId, change);
    }
  }
  return [...rows.values()];
}

const rekeyingsIn = (corrections: readonly RowCorrection[]): RowCorrection[] =>
  corrections.filter(({ change }) => change.kind === 'REKEYING');

/** Every row of the section, with those of an upload's corrections that are about it. */
export const layCorrections = (section: SectionRows, corrections: readonly RowCorrection[]): Row[] =>
  applyCorrections(section, placeCorrections(section, corrections), rekeyingsIn(corrections));
