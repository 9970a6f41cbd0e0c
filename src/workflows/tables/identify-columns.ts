import { isDeepStrictEqual } from 'node:util';
import type { Column } from '../../extraction/column.ts';
import { conceptOf, headingOf } from '../../extraction/labels/column-meaning.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { TableColumn, TableSchema } from '../../store/packets/model.ts';
import { refuse } from '../validate.ts';
import { everyColumn } from './column-names.ts';

// Says which of a table's earlier columns each column of a new revision is: by its id, else by its name, else by being
// the only one that asks for the same thing.

const MOST_FORMER_NAMES = 5;

export interface TablePast {
  /** Newest first; none for a new table. */
  readonly revisions: readonly TableRevision[];
  readonly hasRows: boolean;
  /** The ids of the columns whose values people have corrected. */
  readonly corrected: readonly string[];
}

interface Outline extends Pick<TableSchema, 'key' | 'rowPer'> {
  readonly columns: readonly Column[];
  readonly parent: { readonly columns: readonly string[] } | null;
}

/** All that tells what a column is for, but for the spelling of its name. What it lacks is null. */
function purposesOf(column: Column, { key, parent, rowPer }: Outline): unknown[] {
  const placeIn = (names: readonly string[]): number | null =>
    names.includes(column.name) ? names.indexOf(column.name) : null;
  return [
    (rowPer === 'LINE_ITEM' && headingOf(column)) || conceptOf(column),
    column.description || null,
    column.labels.length > 0 ? column.labels : null,
    placeIn(key),
    placeIn(parent?.columns ?? []),
  ];
}

/** Which of the columns that are gone a new name stands for. Where it may be a rename and nothing tells, it asks. */
function renamedFrom(column: Column, outline: Outline, gone: readonly TableColumn[], past: TablePast): string | null {
  const before = past.revisions[0]?.schema;
  const purposes = purposesOf(column, outline);
  const alike = gone.filter(({ type }) => type === column.type);
  const [same, ...rivals] = alike.filter(
    (old) => before && purposesOf(old, before).some((was, i) => was !== null && isDeepStrictEqual(was, purposes[i])),
  );
  if (same && rivals.length === 0) return same.id;
  const isInItsPlace = (old: TableColumn): boolean =>
    before?.columns.length === outline.columns.length && before.columns[outline.columns.indexOf(column)] === old;
  const old = alike.find((each) => past.corrected.includes(each.id) || (past.hasRows && isInItsPlace(each)));
  if (!old) return null;
  return refuse(
    `"${old.name}" is gone and "${column.name}" is new. To rename the column and keep its values, give it the id "${old.id}". To replace it, give it an id that no column has had.`,
  );
}

export function identifyColumns(outline: Outline, past: TablePast): TableColumn[] {
  const known = everyColumn(past.revisions);
  const given = outline.columns.flatMap(({ id }) => id ?? []);
  const claimed = new Set(given);
  if (claimed.size < given.length) refuse('Two columns share an id. Leave it out of the new one.');
  const claim = (id: string): string => {
    claimed.add(id);
    return id;
  };
  const unusedId = (name: string, nth = 1): string => {
    const id = nth === 1 ? name : `${name.slice(0, 90)}#${nth}`;
    return claimed.has(id) || known.some((old) => old.id === id) ? unusedId(name, nth + 1) : id;
  };

  const byName = outline.columns.map(({ id, name }) => {
    const namesake = known.find((old) => old.name === name && !claimed.has(old.id));
    return id ?? (namesake && claim(namesake.id));
  });
  return outline.columns.map((column, i) => {
    // A caller that gives ids has said all that there is to say about renames.
    const gone = given.length > 0 ? [] : (past.revisions[0]?.schema.columns ?? []).filter(({ id }) => !claimed.has(id));
    const id = byName[i] ?? claim(renamedFrom(column, outline, gone, past) ?? unusedId(column.name));
    const names = past.revisions.flatMap(({ schema }) => schema.columns.find((old) => old.id === id)?.name ?? []);
    const formerNames = [...new Set(names)].filter((name) => name !== column.name);
    // The first name is kept whatever their number: rows were first read by it.
    formerNames.splice(MOST_FORMER_NAMES - 1, formerNames.length - MOST_FORMER_NAMES);
    return { ...column, id, ...(formerNames.length > 0 && { formerNames }) };
  });
}
