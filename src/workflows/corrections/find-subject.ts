import { isDeepStrictEqual } from 'node:util';
import { type Box, centreY } from '../../document/box.ts';
import { bestOf, groupBy } from '../../document/collections.ts';
import type { PageSpan } from '../../document/span.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { CorrectionSubject, ValueSource } from '../../store/packets/model.ts';
import type { Row } from '../../store/packets/rows.ts';
import { contains } from '../review/anchors.ts';
import { parentColumnsOf } from '../rows/row-keys.ts';
import { idsOf } from '../tables/table-schema.ts';

// Knows a row again, after its section was cut or read anew, by where on the pages its values are printed.

interface Print {
  readonly column: string;
  readonly page: number;
  readonly box: Box;
}

export interface Point {
  readonly page: number;
  readonly y: number | null;
}

export function subjectOf(row: Row, table: TableRevision, spans: readonly PageSpan[]): CorrectionSubject {
  const { rowPer, key } = table.schema;
  const naming = rowPer === 'DOCUMENT' ? idsOf(table.schema, key) : parentColumnsOf(table);
  return { rowId: row.id, rowPer, spans, position: row.position, sources: row.sources, naming };
}

/** In reading order. A line's leave out what names its document, which is printed elsewhere. */
function printsOf({ sources, rowPer, naming }: CorrectionSubject): Print[] {
  return Object.entries(sources)
    .flatMap(([column, { page, box }]) => (page && box ? { column, page, box } : []))
    .filter(({ column }) => rowPer === 'DOCUMENT' || !naming.includes(column))
    .sort((a, b) => a.page - b.page || a.box.top - b.box.top);
}

/** Where a row stands: a document at its key, or else its first value, and a line amid its values. */
export function pointOf(subject: CorrectionSubject): Point {
  const prints = printsOf(subject);
  const print =
    subject.rowPer === 'DOCUMENT'
      ? (prints.find(({ column }) => subject.naming.includes(column)) ?? prints[0])
      : prints[prints.length >> 1];
  const [first] = subject.spans;
  return print
    ? { page: print.page, y: centreY(print.box) }
    : { page: first?.pageStart ?? 1, y: first?.yStart ?? null };
}

export const covers = (spans: readonly PageSpan[], point: Point): boolean =>
  spans.some((span) => contains(span, point));

/** Both were read from the same print, or neither from any. */
export const readAlike = (a: ValueSource | undefined, b: ValueSource | undefined): boolean =>
  a !== undefined && b !== undefined && a.text === b.text && a.page === b.page;

const onOneLine = (a: Print, b: Print): boolean =>
  a.page === b.page && a.box.top <= centreY(b.box) && centreY(b.box) <= a.box.bottom;

/** Of one table's lines in a section: the one that a subject is, if any, and the one that stands nearest to it. */
export interface LineFinder {
  same(subject: CorrectionSubject): CorrectionSubject | undefined;
  nearest(subject: CorrectionSubject): CorrectionSubject | undefined;
}

export function lineFinder(lines: readonly CorrectionSubject[]): LineFinder {
  const prints = lines.flatMap((line) => printsOf(line).map((print) => ({ ...print, line })));
  // A value of the document, such as its date, is in every line and tells none apart.
  const own = [...groupBy(prints, ({ column, page, box }) => `${column} ${page} ${box.top}`).values()]
    .filter((sharers) => sharers.length === 1)
    .flat();
  const byPage = groupBy(own, ({ page }) => page);
  const byLine = groupBy(own, ({ line }) => line);
  const byRow = new Map(lines.map((line) => [line.rowId, line]));

  function byPrint(subject: CorrectionSubject): CorrectionSubject | undefined {
    const seen = printsOf(subject);
    const hits = seen.flatMap((was) => byPage.get(was.page)?.filter((print) => onOneLine(print, was)) ?? []);
    const agrees = (line: CorrectionSubject): boolean =>
      (byLine.get(line) ?? []).every((print) =>
        seen.every((was) => was.column !== print.column || onOneLine(print, was)),
      );
    const [line, ...rivals] = [...new Set(hits.map((hit) => hit.line))].filter(agrees);
    return rivals.length === 0 ? line : undefined;
  }

  /** For a line that has no print of its own, on pages that have not changed. */
  function byPosition({ position, spans, sources }: CorrectionSubject): CorrectionSubject | undefined {
    const line = lines[position];
    const unchanged = ([id, source]: [string, ValueSource]): boolean => !sources[id] || readAlike(source, sources[id]);
    return line && isDeepStrictEqual(line.spans, spans) && Object.entries(line.sources).every(unchanged)
      ? line
      : undefined;
  }

  const heightOf = ({ page, y }: Point): number => page * 1e5 + (y ?? 0);
  let heights: readonly (readonly [CorrectionSubject, number])[] | undefined;
  return {
    same: (subject) => byRow.get(subject.rowId) ?? byPrint(subject) ?? byPosition(subject),
    nearest(subject) {
      heights ??= lines.map((line) => [line, heightOf(pointOf(line))] as const);
      const sought = heightOf(pointOf(subject));
      return bestOf(heights, ([, height]) => -Math.abs(height - sought))?.[0];
    },
  };
}
