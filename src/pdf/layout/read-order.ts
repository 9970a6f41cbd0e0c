import { centreY } from '../../document/box.ts';
import { flatMap } from '../../document/collections.ts';
import type { Line, Page } from '../../document/page.ts';
import { withAlignedTables } from './aligned-tables.ts';
import { columnsOf } from './columns.ts';
import { commonest, directionOf, sortedBy } from './geometry.ts';
import type { Piece } from './gutter.ts';
import { type Row, rowsOf } from './row.ts';
import { type RuledTable, ruledTables } from './ruled-tables.ts';
import type { Table } from './table.ts';
import { withTightTables } from './tight-tables.ts';

/** What is read from top to bottom without a jump. */
export type Column = readonly (Row | Table)[];

interface Arrangement {
  readonly rows: Row[];
  /** The ruled table that follows the rows, if one does. */
  readonly table?: RuledTable | undefined;
}

/** The columns of a page, each as stretches of rows between its ruled tables. Turned text comes last. */
function arrange(page: Page, lines: readonly Line[]): Arrangement[][] {
  const direction = directionOf(lines);
  const tables = ruledTables(page, lines, direction);
  const tableOf = new Map(flatMap(tables, (table) => table.lines.map((line) => [line, table] as const)));
  const pieces: (Piece & { table?: RuledTable })[] = [];
  const turned: Line[] = [];
  lines.forEach((line, drawn) => {
    const table = tableOf.get(line);
    if (table?.lines[0] === line) pieces.push({ box: table.box, drawn, line: null, table });
    else if (!table && line.role === 'turned') turned.push(line);
    else if (!table) pieces.push({ box: line.box, drawn, line });
  });
  const em = commonest(lines, (line) => Math.round(line.size)) || 10;
  const columns = columnsOf(pieces, direction, em).map((column) => {
    const stretches: Arrangement[] = [];
    let above: Line[] = [];
    for (const { line, table } of sortedBy(column, ({ box }) => centreY(box))) {
      if (line) above.push(line);
      else {
        stretches.push({ rows: rowsOf(above, direction), table });
        above = [];
      }
    }
    return [...stretches, { rows: rowsOf(above, direction) }];
  });
  return [...columns, ...turned.map((line) => [{ rows: rowsOf([line], direction) }])];
}

/** The given lines of a page as rows and tables, in reading order. */
export function readColumns(page: Page, lines: readonly Line[]): Column[] {
  const direction = directionOf(lines);
  return arrange(page, lines).map((column) =>
    flatMap(column, ({ rows, table }) => [
      ...withTightTables(withAlignedTables(rows, direction), direction),
      ...(table ? [table] : []),
    ]),
  );
}

/** Every line in exactly one row, in reading order; a table is read straight across. */
export const readRows = (page: Page, lines: readonly Line[]): Row[] =>
  arrange(page, lines)
    .flat()
    .flatMap(({ rows, table }) => [...rows, ...rowsOf(table?.lines ?? [], 'ltr')]);
