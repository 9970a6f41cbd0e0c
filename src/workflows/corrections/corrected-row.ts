import { pagesIn } from '../../document/span.ts';
import type { Value } from '../../extraction/extracted-row.ts';
import type { RowCorrection } from '../../store/packets/corrections.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { Approval, CorrectionSubject, Rekeying, Unplaced } from '../../store/packets/model.ts';
import type { Row } from '../../store/packets/rows.ts';
import { keyOf, parentColumnsOf, parentKeyOf } from '../rows/row-keys.ts';

// What one correction makes of one row.

const NO_SOURCE = { text: null, page: null, box: null };

/** A corrected value loses its flags, and keeps its place on the page. The row's other flags stay. */
export function withValue(row: Row, table: TableRevision, column: string, value: Value | null): Row {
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

export function withChange(row: Row, table: TableRevision, { subject, change }: RowCorrection): Row {
  switch (change.kind) {
    case 'VALUE': {
      // Whoever corrects this very row has seen what it shows, and whoever names its parent has settled that.
      const isAnswered = ({ column, ofParent }: Unplaced): boolean =>
        ofParent
          ? parentColumnsOf(table).includes(change.column)
          : subject.rowId === row.id && column === change.column;
      const unplaced = row.unplaced.filter((shown) => !isAnswered(shown));
      return withCorrectedValue({ ...row, unplaced }, table, change.column, change.value);
    }
    case 'PARENT':
      return { ...row, chosenParent: change.parent, unplaced: row.unplaced.filter(({ ofParent }) => !ofParent) };
    case 'REJECTION':
      return { ...row, verdict: 'REJECTED' };
    case 'APPROVAL':
      // An approval that no longer holds still takes a rejection back.
      return isAsApproved(row, subject, change)
        ? { ...row, verdict: 'APPROVED', timedOut: row.timedOut || change.withoutParent }
        : { ...row, verdict: row.verdict === 'REJECTED' ? null : row.verdict };
    case 'REKEYING':
      return row;
  }
}

const personOf = ({ keyName }: RowCorrection): string => (keyName ? `"${keyName}"` : 'A person');

function rowOf({ subject }: RowCorrection): string {
  const pages = pagesIn(subject.spans);
  const where = pages.length > 1 ? `pages ${pages[0]} to ${pages.at(-1)}` : `page ${pages[0]}`;
  return subject.rowPer === 'DOCUMENT' ? `the row of ${where}` : `line ${subject.position + 1} of ${where}`;
}

/** An earlier approval did not see it, so the row is held again. */
function showing(row: Row, unplaced: Unplaced): Row {
  if (row.unplaced.some(({ id }) => id === unplaced.id)) return row;
  return { ...row, verdict: row.verdict === 'REJECTED' ? 'REJECTED' : null, unplaced: [...row.unplaced, unplaced] };
}

export function withUnplaced(row: Row, correction: RowCorrection): Row {
  const { id, change, subject } = correction;
  if (change.kind === 'VALUE' && subject.rowPer === 'DOCUMENT' && row.cells[change.column] === change.value) return row;
  const deed =
    change.kind === 'VALUE'
      ? `set ${change.name} to ${JSON.stringify(change.value)} in`
      : change.kind === 'PARENT'
        ? 'chose the parent of'
        : 'rejected';
  const note = `${personOf(correction)} ${deed} ${rowOf(correction)}. That is not applied here, and may belong here.`;
  return showing(row, { id, column: change.kind === 'VALUE' ? change.column : null, note });
}

export function withParentInDoubt(row: Row, correction: RowCorrection, { cause, to }: Rekeying): Row {
  const key = to.map((value) => JSON.stringify(value)).join(', ');
  const note = `${personOf(correction)} changed the key of ${rowOf(correction)} to ${key}. That row may be this one's parent.`;
  return showing(row, { id: cause, column: null, note, ofParent: true });
}
