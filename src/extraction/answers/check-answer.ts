import { bestOf } from '../../document/collections.ts';
import type { Column, TableShape } from '../column.ts';
import { columnValue } from '../column-value.ts';
import type { ExtractedTable, ExtractedValue } from '../extracted-row.ts';
import type { Findings } from '../fields/read-field.ts';
import { patternReader } from '../fields/readers.ts';
import { checkSum } from '../items/check-sum.ts';
import { headingOf } from '../labels/column-meaning.ts';
import { normalise } from '../values/normalise.ts';
import type { Conventions } from '../values/reading.ts';
import { Locator, type Place } from './locate.ts';
import type { TableAnswer } from './table-answer.ts';

type AnswerRow = TableAnswer['rows'][number];

const MAX_QUOTED = 80;

function checkedValue(
  column: Column,
  answer: string | null,
  place: Place | undefined,
  conventions: Conventions,
): ExtractedValue {
  if (!answer?.trim()) return columnValue(column, null, conventions);
  const quoted = normalise(answer.slice(0, MAX_QUOTED), 'TEXT').value;
  if (!place)
    return columnValue(column, null, conventions, [`The model gave "${quoted}", which the pages do not print.`]);
  // A pattern may take in a label as well as the value.
  const fits = column.pattern === null || patternReader(column.pattern)(place.line, conventions);
  return columnValue(column, place, conventions, fits ? [] : [`"${place.text}" does not fit the pattern.`]);
}

/** A long document is asked about in parts, and each part may give a value. */
function documentRow(
  locator: Locator,
  rows: readonly AnswerRow[],
  columns: readonly Column[],
  conventions: Conventions,
): Record<string, ExtractedValue> {
  const valueFor = (column: Column): ExtractedValue => {
    const given = rows.flatMap(({ page, values: { [column.name]: answer } }) => {
      const place = bestOf(locator.find(answer ?? '', column), (each) => Number(each.page === page));
      return answer?.trim() ? [checkedValue(column, answer, place, conventions)] : [];
    });
    const chosen = given.find(({ text }) => text !== null) ?? given[0] ?? columnValue(column, null, conventions);
    const rival = given.find(({ value }) => value !== null && value !== chosen.value);
    return rival ? { ...chosen, flags: [...chosen.flags, `Page ${rival.page} also gives "${rival.text}".`] } : chosen;
  };
  return Object.fromEntries(columns.map((column) => [column.name, valueFor(column)]));
}

/** Each item is pinned to the row of its rarest value, and its other values are those nearest to that row. */
function itemRows(
  locator: Locator,
  rows: readonly AnswerRow[],
  columns: readonly Column[],
  conventions: Conventions,
): ExtractedTable['rows'] {
  const taken = new Set<number>();
  let last = -1;
  return rows.map(({ values }) => {
    const places = columns.map((column) => locator.find(values[column.name] ?? '', column));
    const own = places.filter((found, i) => found.length > 0 && headingOf(columns[i] as Column) !== null);
    const rarest =
      bestOf(
        own.length > 0 ? own : places.filter(({ length }) => length > 0),
        (found) => -found.length + Number(found.some(({ row }) => !taken.has(row))) * rows.length,
      ) ?? [];
    const free = rarest.filter(({ row }) => !taken.has(row));
    const anchor = bestOf(free, ({ row }) => (row > last ? last - row : -Number.MAX_SAFE_INTEGER))?.row;
    if (anchor !== undefined) taken.add(anchor);
    last = anchor ?? last;
    const entries = columns.map((column, i) => {
      const place = bestOf(places[i] ?? [], ({ row }) => -Math.abs(row - last));
      return [column.name, checkedValue(column, values[column.name] ?? null, place, conventions)] as const;
    });
    return {
      values: Object.fromEntries(entries),
      flags: anchor === undefined ? ['The pages have no line of its own for this item.'] : [],
    };
  });
}

/** A model's answer, with only those values that the pages print, normalised as the engine's own are. */
export function checkAnswer(
  { sheet, totals }: Findings,
  { rowPer, columns }: TableShape,
  answer: TableAnswer,
  adjustments: readonly number[],
): ExtractedTable {
  const locator = new Locator(sheet);
  const { conventions } = sheet;
  if (rowPer === 'DOCUMENT') {
    return {
      rows: [{ values: documentRow(locator, answer.rows, columns, conventions), flags: [] }],
      flags: answer.flags,
    };
  }
  const rows = itemRows(locator, answer.rows, columns, conventions);
  const amounts = columns.find((column) => column.type === 'MONEY' && /amount$/i.test(headingOf(column) ?? ''));
  const figures = amounts ? rows.map(({ values }) => Number(values[amounts.name]?.value)) : [];
  return { rows, flags: [...answer.flags, ...checkSum(figures, adjustments, totals)] };
}
