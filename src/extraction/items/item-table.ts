import { bestOf, groupBy } from '../../document/collections.ts';
import type { Heading } from '../../document/language/fields/field-vocabulary.ts';
import { sumOf } from '../amounts.ts';
import type { Sheet } from '../sheet.ts';
import { gatherItems, type Item } from './gather-items.ts';
import { findHeaders, type Header } from './header.ts';
import { headerlessTable } from './headerless.ts';
import type { Role } from './line-role.ts';
import type { Piece } from './place-row.ts';
import { type Body, type BodyLine, readBody } from './read-body.ts';
import type { OwnLabels, Track } from './tracks.ts';

export interface ItemTable {
  /** Of its first header. */
  readonly tracks: readonly Track[];
  readonly items: readonly Item[];
  /** The sheet's rows that its headers and items take up. */
  readonly rows: ReadonlySet<number>;
  /** Of the items' amounts; 0 without a column for them. */
  readonly sum: number;
  /** Discounts and charges on the whole document that are listed among the items. */
  readonly adjustments: readonly number[];
  /** Figures with no label under the items. */
  readonly sums: readonly Piece[];
}

const NAMES_ITEMS: readonly Heading[] = ['description', 'code', 'quantity'];
const ITEM_HEADINGS: readonly Heading[] = [...NAMES_ITEMS, 'price', 'netAmount', 'amount', 'grossAmount'];
const MIN_WORTH = 2;
/** Of the different headers of one document, this many are tried. */
const MAX_TABLES = 30;

/** A header that is printed again, on the next page or over the next group, has the same columns. */
const columnsOf = ({ tracks }: Header): string => tracks.map(({ heading }) => heading).join();

function tableOf(headers: readonly Header[], { tracks, lines }: Body): ItemTable {
  const items = gatherItems(lines);
  const headerRows = headers.flatMap(({ first, last }) =>
    Array.from({ length: last - first + 1 }, (_, i) => first + i),
  );
  const linesOf = (role: Role): BodyLine[] => lines.filter((line) => line.role === role);
  return {
    tracks,
    items,
    rows: new Set([...headerRows, ...items.flatMap(({ pieces }) => pieces.map(({ cell }) => cell.row))]),
    sum: sumOf(items.map(({ amount }) => amount || 0)),
    adjustments: linesOf('adjustment').map(({ figures }) => figures.amount || 0),
    sums: linesOf('sum').flatMap(({ figures }) => figures.key ?? []),
  };
}

/** A document has other tables too: of taxes, payments and addresses. Line items say what, how many and how much. */
function worthOf({ tracks, items }: ItemTable, own: OwnLabels): number {
  const filled = tracks.filter((_, at) => items.some(({ pieces }) => pieces.some((piece) => piece.at === at)));
  const known = ITEM_HEADINGS.filter((heading) => filled.some((track) => track.heading === heading));
  const owned = own.filter((book) => filled.some(({ terms }) => book.find(terms).length > 0));
  return (known.some((heading) => NAMES_ITEMS.includes(heading)) ? known.length : 0) + MIN_WORTH * owned.length;
}

/** The document's table of line items, over all its pages. */
export function findItemTable(sheet: Sheet, own: OwnLabels): ItemTable | null {
  const headers = findHeaders(sheet, own);
  const tables = [...groupBy(headers, columnsOf).values()]
    .slice(0, MAX_TABLES)
    .map((group) => tableOf(group, readBody(sheet, group, headers)))
    .filter((table) => worthOf(table, own) >= MIN_WORTH);
  const table = bestOf(tables, (each) => worthOf(each, own));
  if (table) return table;
  const header = headerlessTable(sheet);
  const found = header && tableOf([], readBody(sheet, [header], []));
  return found?.items.length ? found : null;
}
