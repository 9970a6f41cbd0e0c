import { countWhile } from '../../document/collections.ts';
import type { Direction, Line } from '../../document/page.ts';
import { gapsOf, type Interval, lowerQuantile } from './geometry.ts';
import { type Row, splitLine } from './row.ts';
import { isNumeric } from './table.ts';

/** The gap between rows is the one that this share of the gaps above a first cell do not pass. */
const ROW_GAP_QUANTILE = 0.75;
/** In ems: a wrapped line stands this much closer than rows do, and never further than this. */
const WRAP = { closer: 0.25, furthest: 0.7 };

/** Deals rows of text out to the columns of a table without rules. A cell that wraps stays in one row. */
export function cellsOf(run: readonly Row[], columns: readonly Interval[], direction: Direction): Line[][][] {
  const borders = gapsOf(columns).map(({ left, right }) => (left + right) / 2);
  const columnAt = (x: number): number => {
    const fromLeft = countWhile(borders, (border) => border <= x);
    return direction === 'rtl' ? columns.length - 1 - fromLeft : fromLeft;
  };
  const levels = run.map((row, index) => {
    const cells = columns.map((): Line[] => []);
    for (const whole of row.lines) {
      for (const { place, line } of splitLine(whole, (word) => columnAt((word.left + word.right) / 2)))
        cells[place]?.push(line);
    }
    const gap = (row.box.top - (run[index - 1]?.box.bottom ?? Number.NEGATIVE_INFINITY)) / row.size;
    return { cells, gap, hasFirstCell: cells[0]?.length !== 0 };
  });
  const rowGaps = levels.slice(1).flatMap(({ gap, hasFirstCell }) => (hasFirstCell ? gap : []));
  const rowGap = lowerQuantile(rowGaps, ROW_GAP_QUANTILE);

  // A level goes on with the row above if it stands closer than rows do, or only adds words to its later cells.
  const table: Line[][][] = [];
  for (const { cells, gap, hasFirstCell } of levels) {
    const above = table.at(-1);
    const wraps = (cell: Line[], column: number): boolean =>
      cell.length === 0 || (above?.[column]?.length !== 0 && !cell.some(isNumeric));
    const closer = gap < rowGap - WRAP.closer;
    if (above && gap < WRAP.furthest && (hasFirstCell ? closer && cells.every(wraps) : closer || cells.every(wraps))) {
      for (const [column, cell] of cells.entries()) above[column]?.push(...cell);
    } else table.push(cells);
  }
  return table;
}
