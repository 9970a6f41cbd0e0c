import { bestOf } from '../../document/collections.ts';
import type { Heading } from '../../document/language/fields/field-vocabulary.ts';
import { amountOf, isSame } from '../amounts.ts';
import type { Column } from '../column.ts';
import { columnValue } from '../column-value.ts';
import type { ExtractedTable, ExtractedValue } from '../extracted-row.ts';
import { type Findings, readField } from '../fields/read-field.ts';
import { patternReader } from '../fields/readers.ts';
import { conceptOf, headingOf, ownLabelsOf } from '../labels/column-meaning.ts';
import type { Phrasebook } from '../labels/phrasebook.ts';
import { joinSnippets, type Snippet } from '../sheet.ts';
import type { Conventions } from '../values/reading.ts';
import { checkSum } from './check-sum.ts';
import type { Item } from './gather-items.ts';
import type { ItemTable } from './item-table.ts';
import { AMOUNT_HEADINGS, trackAt } from './line-role.ts';
import type { Piece } from './place-row.ts';
import type { Track } from './tracks.ts';

/** What stands in for a heading that the table lacks. Null is a heading that the vocabulary does not know. */
const STAND_INS: Partial<Record<Heading, readonly (Heading | null)[]>> = {
  amount: AMOUNT_HEADINGS,
  netAmount: AMOUNT_HEADINGS,
  grossAmount: ['grossAmount', 'amount'],
  description: ['description', null],
};
/** Columns are told apart by this many items. */
const SAMPLE = 20;

/** A column's own labels among the headings of line items. */
export const ownHeadingsOf = (column: Column): Phrasebook<'own'> =>
  ownLabelsOf(column, headingOf(column) !== null || conceptOf(column) !== null);

/** Of several columns under like headings: the one with most words, or whose figures multiply into the amounts. */
function worthOf(at: number, asked: Heading, { tracks, items }: ItemTable, conventions: Conventions): number {
  const worthIn = ({ pieces, amount }: Item): number => {
    const own = pieces.filter((piece) => piece.at === at);
    if (asked === 'description') return own.reduce((count, { text }) => count + text.replace(/\P{L}/gu, '').length, 0);
    const figure = amountOf(
      own.find(({ isFigure }) => isFigure),
      conventions,
    );
    const multiplies = pieces.some(
      (other) => other.at !== at && other.isFigure && isSame(figure * amountOf(other, conventions), amount),
    );
    return (
      Math.min(1, own.length) +
      Number(isSame(figure, amount) && asked !== 'quantity') +
      Number(multiplies && figure !== 1)
    );
  };
  return items.slice(0, SAMPLE).reduce((sum, item) => sum + worthIn(item), tracks[at]?.weight ?? 0);
}

/** The index of the table's column that a column asks for; -1 where it has none. */
function trackFor(column: Column, table: ItemTable, conventions: Conventions): number {
  const { tracks } = table;
  const own = ownHeadingsOf(column);
  const ownWorth = ({ terms }: Track): number =>
    Math.max(
      0,
      ...own.find(terms).map(({ meanings, from, to }) => ((meanings.get('own') ?? 0) * (to - from)) / terms.length),
    );
  const owned = bestOf(tracks.filter(ownWorth), ownWorth);
  if (owned) return tracks.indexOf(owned);
  const asked = headingOf(column);
  if (!asked) return -1;
  const heading = (STAND_INS[asked] ?? [asked]).find((each) => tracks.some((track) => track.heading === each));
  const named = tracks.flatMap((track, at) => (track.heading === heading ? [at] : []));
  // Of two plain totals, the later has the tax.
  if (asked === 'grossAmount') return named.at(-1) ?? -1;
  return bestOf(named, (at) => worthOf(at, asked, table, conventions)) ?? -1;
}

/** Text runs over all of an item's rows. A figure stands in its main row, or else in the first that has one. */
function piecesAt({ main, pieces }: Item, at: number, { type }: Column): Piece[] {
  const all = [...(type === 'TEXT' ? [] : main), ...pieces].filter((piece) => piece.at === at);
  if (type === 'TEXT') return all;
  if (type === 'DATE') return pieces.filter((piece) => piece.at === at);
  const row = (all.find(({ isFigure }) => isFigure) ?? all[0])?.cell.row;
  return [...new Set(all)].filter(({ cell }) => cell.row === row);
}

function doubtsAbout(column: Column, pieces: readonly Piece[]): string[] {
  const [first] = pieces;
  if (first?.track.heading === 'grossAmount' && headingOf(column) === 'netAmount')
    return ['The table gives this amount with tax only.'];
  const isNumber = column.type === 'MONEY' || column.type === 'NUMBER';
  return isNumber && first && /\p{L}{4}.*\p{Nd}/u.test(first.text) && !first.isFigure
    ? [`"${first.text}" says more than a figure.`]
    : [];
}

function columnReader(findings: Findings, table: ItemTable, column: Column): (item: Item) => ExtractedValue {
  const { conventions } = findings.sheet;
  const at = trackFor(column, table, conventions);
  const read = column.pattern === null ? null : patternReader(column.pattern);
  const matchIn = (snippets: readonly Snippet[]): Snippet | undefined =>
    snippets.flatMap((snippet) => {
      const match = read?.(snippet.text, conventions);
      return match ? [{ ...snippet, text: snippet.text.slice(match.start, match.end) }] : [];
    })[0];
  if (at >= 0) {
    return (item) => {
      const pieces = piecesAt(item, at, column);
      const found = pieces[0] && joinSnippets([pieces[0], ...pieces.slice(1)]);
      if (!read || !found) return columnValue(column, found, conventions, doubtsAbout(column, pieces));
      const match = matchIn([found]);
      return columnValue(column, match, conventions, match ? [] : [`"${found.text}" does not fit the pattern.`]);
    };
  }
  if (read && table.items.some(({ pieces }) => matchIn(pieces))) {
    return ({ pieces }) => columnValue(column, matchIn(pieces), conventions);
  }
  // An item's own amount or quantity is never the document's.
  const isOwn = ![null, 'date'].includes(headingOf(column));
  const shared = isOwn ? columnValue(column, null, conventions) : readField(findings, column);
  return () => shared;
}

/** A row for each line item of the document. */
export function readItems(findings: Findings, table: ItemTable | null, columns: readonly Column[]): ExtractedTable {
  if (!table) return { rows: [], flags: [] };
  const grossAt = trackAt(table.tracks, 'grossAmount');
  const grossOf = ({ main }: Item): number =>
    amountOf(
      main.find(({ at }) => at === grossAt),
      findings.sheet.conventions,
    );
  const check = (items: readonly Item[]): string[] => {
    const doubtsAt = (amounts: number[]): string[] =>
      checkSum(amounts.filter(Number.isFinite), table.adjustments, findings.totals);
    const addsUpWithTax =
      items.every((item) => Number.isFinite(grossOf(item))) && doubtsAt(items.map(grossOf)).length === 0;
    return addsUpWithTax ? [] : doubtsAt(items.map(({ amount }) => amount));
  };
  // Rows with an amount alone are a breakdown or a note where the sum holds without them, and only then.
  const detailed = table.items.filter(({ isDetailed }) => isDetailed);
  const items =
    check(table.items).length > 0 && detailed.length > 0 && check(detailed).length === 0 ? detailed : table.items;
  const readers = columns.map((column) => [column.name, columnReader(findings, table, column)] as const);
  const rows = items.map((item) => ({
    values: Object.fromEntries(readers.map(([name, read]) => [name, read(item)])),
    flags: [],
  }));
  return { rows, flags: check(items) };
}
