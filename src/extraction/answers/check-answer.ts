import { bestOf } from '../../document/collections.ts';
import type { Column, TableShape } from '../column.ts';
import { columnValue } from '../column-value.ts';
import type { ExtractedRow, ExtractedTable, ExtractedValue } from '../extracted-row.ts';
import type { Findings } from '../fields/read-field.ts';
import { patternReader } from '../fields/readers.ts';
import { checkSum } from '../items/check-sum.ts';
import { headingOf } from '../labels/column-meaning.ts';
import { normalise } from '../values/normalise.ts';
import type { Conventions } from '../values/reading.ts';
import { anchorsOf, nearestTo } from './anchors.ts';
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

function itemRows(
  locator: Locator,
  rows: readonly AnswerRow[],
  columns: readonly Column[],
  conventions: Conventions,
): ExtractedRow[] {
  const places = rows.map(({ values }) => columns.map((column) => locator.find(values[column.name] ?? '', column)));
  // A value that several items share, such as the order's number, may be printed once for all.
  const isShared = columns.map(
    (column) => headingOf(column) === null && new Set(rows.map(({ values }) => values[column.name])).size === 1,
  );
  const anchors = anchorsOf(places.map((found) => found.filter((_, i) => !isShared[i] || !isShared.includes(false))));
  const pinned = new Set(anchors);
  return rows.map(({ values }, at) => {
    const anchor = anchors[at];
    const isAnothers = ({ row }: Place): boolean => row !== anchor && pinned.has(row);
    const flags = anchor === undefined ? ['The pages have no line of its own for this item.'] : [];
    const entries = columns.map((column, i) => {
      const place = nearestTo(anchor ?? 0, places[at]?.[i] ?? []);
      if (place && anchor !== undefined && !isShared[i] && isAnothers(place))
        flags.push(`"${place.text}" is printed in the line of another item.`);
      return [column.name, checkedValue(column, values[column.name] ?? null, place, conventions)] as const;
    });
    return { values: Object.fromEntries(entries), flags };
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
