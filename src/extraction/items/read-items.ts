import { bestOf } from '../../document/collections.ts';
import type { Heading } from '../../document/language/fields/field-vocabulary.ts';
import { amountOf } from '../amounts.ts';
import type { Column } from '../column.ts';
import { columnValue } from '../column-value.ts';
import type { ExtractedTable, ExtractedValue } from '../extracted-row.ts';
import { type Findings, readField } from '../fields/read-field.ts';
import { patternReader } from '../fields/readers.ts';
import { conceptOf, headingOf, ownLabelsOf } from '../labels/column-meaning.ts';
import { joinSnippets, type Snippet } from '../sheet.ts';
import { checkSum } from './check-sum.ts';
import type { Item } from './gather-items.ts';
import type { Track } from './header.ts';
import type { ItemTable } from './item-table.ts';

/** What stands in for a heading that the table lacks. */
const STAND_INS: Partial<Record<Heading, readonly Heading[]>> = {
  amount: ['netAmount', 'amount', 'grossAmount'],
  netAmount: ['netAmount', 'amount'],
  grossAmount: ['grossAmount', 'amount'],
};

/** A column's own labels among the headings of line items. */
export const ownHeadingsOf = (column: Column): ReturnType<typeof ownLabelsOf> =>
  ownLabelsOf(column, headingOf(column) !== null || conceptOf(column) !== null);

/** "Invoice number" and "order date" are the document's, even in a table of its items. */
const isDocuments = (column: Column): boolean => /:|^currency$/.test(conceptOf(column) ?? '');

/** The index of the table's column that a column asks for; -1 where it has none. */
function trackFor(column: Column, { tracks, items }: ItemTable): number {
  const own = ownHeadingsOf(column);
  const ownWorth = ({ terms }: Track): number =>
    Math.max(
      0,
      ...own.find(terms).map(({ meanings, from, to }) => ((meanings.get('own') ?? 0) * (to - from)) / terms.length),
    );
  const owned = bestOf(tracks.filter(ownWorth), ownWorth);
  if (owned) return tracks.indexOf(owned);
  const asked = isDocuments(column) ? null : headingOf(column);
  if (!asked) return -1;
  const lettersIn = (track: Track): number =>
    items
      .flatMap(({ pieces }) =>
        pieces.filter(({ at }) => tracks[at] === track).map(({ text }) => text.replace(/\P{L}/gu, '')),
      )
      .join('').length;
  const heading = (STAND_INS[asked] ?? [asked]).find((each) => tracks.some((track) => track.heading === each));
  const named = tracks.filter((track) => track.heading === (heading ?? null));
  if (asked === 'description') return tracks.indexOf(bestOf(named.filter(lettersIn), lettersIn) as Track);
  return heading ? tracks.indexOf(bestOf(named, ({ weight }) => weight) as Track) : -1;
}

/** Text runs over all of an item's rows; a figure stands in its main row, or else in the first that has one. */
function snippetAt({ main, pieces }: Item, at: number, { type }: Column): Snippet | undefined {
  const all = pieces.filter((piece) => piece.at === at);
  const row = (main.find((piece) => piece.at === at) ?? all.find(({ text }) => /\p{Nd}/u.test(text)) ?? all[0])?.cell
    .row;
  const [first, ...rest] = type === 'TEXT' ? all : all.filter(({ cell }) => cell.row === row);
  return first && joinSnippets([first, ...rest]);
}

function columnReader(findings: Findings, table: ItemTable, column: Column): (item: Item) => ExtractedValue {
  const { conventions } = findings.sheet;
  const at = trackFor(column, table);
  const read = column.pattern === null ? null : patternReader(column.pattern);
  const matchIn = (snippets: readonly Snippet[]): Snippet | undefined =>
    snippets.flatMap((snippet) => {
      const match = read?.(snippet.text, conventions);
      return match ? [{ ...snippet, text: snippet.text.slice(match.start, match.end) }] : [];
    })[0];
  if (at >= 0) {
    return (item) => {
      const found = snippetAt(item, at, column);
      if (!read || !found) return columnValue(column, found, conventions);
      const match = matchIn([found]);
      return columnValue(column, match, conventions, match ? [] : [`"${found.text}" does not fit the pattern.`]);
    };
  }
  if (!isDocuments(column) && read && table.items.some(({ pieces }) => matchIn(pieces))) {
    return ({ pieces }) => columnValue(column, matchIn(pieces), conventions);
  }
  // An item's own amount or quantity is never the document's.
  const heading = isDocuments(column) ? null : headingOf(column);
  const shared = heading && heading !== 'date' ? columnValue(column, null, conventions) : readField(findings, column);
  return () => shared;
}

/** A row for each line item of the document. */
export function readItems(findings: Findings, table: ItemTable | null, columns: readonly Column[]): ExtractedTable {
  if (!table) return { rows: [], flags: [] };
  const readers = columns.map((column) => [column.name, columnReader(findings, table, column)] as const);
  const amounts = table.items.flatMap(({ amount }) =>
    amount ? [amountOf(amount, findings.sheet.conventions) || 0] : [],
  );
  const flags = checkSum(amounts, table.adjustments, findings.totals);
  const rows = table.items.map((item) => ({
    values: Object.fromEntries(readers.map(([name, read]) => [name, read(item)])),
    flags: [],
  }));
  return { rows, flags };
}
