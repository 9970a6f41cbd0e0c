import { groupBy } from '../../document/collections.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import { normaliseCorrection } from '../../extraction/values/normalise.ts';
import type { RowCorrection } from '../../store/packets/corrections.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { CorrectionSubject, RowChange } from '../../store/packets/model.ts';
import { overlap } from '../packets/page-spans.ts';
import { covers, lineFinder, pointOf, readAlike, subjectOf } from './find-subject.ts';
import type { SectionRows } from './section-rows.ts';

// Takes an upload's corrections and one section's rows, and says which row each correction is about. A correction
// belongs to the one section that holds the point where its row stood.

/** A correction and the row that it bears on. One that is not `certain` is to be shown there, and not applied. */
export interface Placement {
  /** In the terms of the row's table. */
  readonly correction: RowCorrection;
  readonly rowId: string;
  readonly certain: boolean;
}

/** A correction in a table's terms. It is `fit` unless its value is none of the column's present type. */
function translate(
  correction: RowCorrection,
  table: TableRevision,
): { correction: RowCorrection; fit: boolean } | null {
  const { change, tableId } = correction;
  const isOwn = tableId === table.tableId;
  if (change.kind !== 'VALUE') return isOwn ? { correction, fit: true } : null;
  const column = table.schema.columns.find(({ id, name }) => (isOwn ? id === change.column : name === change.name));
  if (!column) return null;
  const as = (value: typeof change.value): RowCorrection => ({
    ...correction,
    change: { ...change, column: column.id, name: column.name, value },
  });
  try {
    return { correction: as(normaliseCorrection(change.value, column)), fit: true };
  } catch (error) {
    if (!(error instanceof FascicleError)) throw error;
    return { correction: as(change.value), fit: false };
  }
}

/** The row says again what the person had found wrong. */
function repeats(row: CorrectionSubject, was: CorrectionSubject, change: RowChange): boolean {
  if (change.kind === 'VALUE') return readAlike(row.sources[change.column], was.sources[change.column]);
  return Object.entries(was.sources).some(([id, source]) => source.text !== null && readAlike(row.sources[id], source));
}

type Finder = (correction: RowCorrection) => Omit<Placement, 'correction'> | null;

const documentFinder =
  (row: CorrectionSubject): Finder =>
  ({ subject, change }) => {
    const hasOldKey = covers(row.spans, pointOf(subject));
    const isFromOldPages = covers(subject.spans, pointOf(row));
    const again = repeats(row, subject, change);
    // After a merge the row may be another document's, and after a split either part may be the one that was meant.
    if (!hasOldKey) return again || isFromOldPages ? { rowId: row.rowId, certain: false } : null;
    return { rowId: row.rowId, certain: isFromOldPages || (again && change.kind === 'VALUE') };
  };

function linesFinder(lines: readonly CorrectionSubject[]): Finder {
  const finder = lineFinder(lines);
  return ({ subject }) => {
    const same = finder.same(subject);
    if (same) return { rowId: same.rowId, certain: true };
    const nearest = covers(lines[0]?.spans ?? [], pointOf(subject)) && finder.nearest(subject);
    return nearest ? { rowId: nearest.rowId, certain: false } : null;
  };
}

/** A table takes its own corrections and, where the section has been routed anew, those of the table that it left. */
function placeInTable(section: SectionRows, table: TableRevision, corrections: readonly RowCorrection[]): Placement[] {
  const isFor = ({ tableId, subject, change }: RowCorrection): boolean =>
    change.kind !== 'REKEYING' &&
    (tableId === table.tableId || !section.tables.some((other) => other.tableId === tableId)) &&
    overlap(subject.spans, section.spans);
  const own = corrections.filter(isFor).flatMap((correction) => translate(correction, table) ?? []);
  const rows = own.length > 0 ? section.rows.filter((row) => row.tableRevisionId === table.id) : [];
  const subjects = rows.map((row) => subjectOf(row, table, section.spans));
  const [first] = subjects;
  if (!first) return [];
  const find = first.rowPer === 'DOCUMENT' ? documentFinder(first) : linesFinder(subjects);

  return own.flatMap(({ correction, fit }) => {
    const isOwn = correction.tableId === table.tableId;
    const sameKind = correction.subject.rowPer === first.rowPer;
    const at = sameKind ? find(correction) : isOwn ? { rowId: first.rowId, certain: false } : null;
    // Another table's lines may be other lines.
    const counts = isOwn || at?.certain || first.rowPer === 'DOCUMENT';
    return at && counts ? { correction, rowId: at.rowId, certain: at.certain && fit } : [];
  });
}

/** What a placement speaks of: one of a row's values, its parent, or the verdict on it. */
function topicOf({ rowId, correction: { change } }: Placement): string {
  if (change.kind === 'VALUE') return `${rowId} value ${change.column}`;
  return `${rowId} ${change.kind === 'PARENT' ? 'parent' : 'verdict'}`;
}

/**
 * Of what people said on one topic, oldest first, the last word stands. An earlier one that was said of other pages was
 * never answered, so it is shown.
 */
function lastWords(placements: readonly Placement[]): Placement[] {
  return placements.flatMap((placement, i) => {
    const { subject, change } = placement.correction;
    const later = placements.slice(i + 1);
    const isAnswer = ({ correction, certain }: Placement): boolean =>
      correction.subject.rowId === subject.rowId || (certain && overlap(correction.subject.spans, subject.spans));
    if (later.some(isAnswer)) return placement.certain ? [placement] : [];
    const certain = placement.certain && !later.some((other) => other.certain);
    // An approval that finds no row leaves nothing wrong: the row is only held again if it is in doubt.
    return certain || change.kind !== 'APPROVAL' ? [{ ...placement, certain }] : [];
  });
}

export function placeCorrections(section: SectionRows, corrections: readonly RowCorrection[]): Placement[] {
  const placements = section.tables.flatMap((table) => placeInTable(section, table, corrections));
  return [...groupBy(placements, topicOf).values()].flatMap(lastWords);
}
