import { bestOf, groupBy } from '../../document/collections.ts';
import type { Heading } from '../../document/language/fields/field-vocabulary.ts';
import { amountOf, sumOf } from '../amounts.ts';
import type { Phrasebook } from '../labels/phrasebook.ts';
import type { Sheet } from '../sheet.ts';
import { gatherItems, type Item } from './gather-items.ts';
import { findHeaders, type Header, type Track } from './header.ts';
import { headerlessTable } from './headerless.ts';
import type { Piece } from './place-row.ts';
import { type Body, readBody } from './read-body.ts';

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

const ITEM_HEADINGS: readonly Heading[] = [
  'description',
  'code',
  'quantity',
  'price',
  'netAmount',
  'amount',
  'grossAmount',
];

/** A header that is printed again, on the next page or over the next group, has the same words. */
const wordsOf = ({ tracks }: Header): string => tracks.flatMap(({ terms }) => terms.map(({ key }) => key)).join('');

function tableOf(sheet: Sheet, headers: readonly Header[], body: Body): ItemTable {
  const items = gatherItems(body.lines);
  const headerRows = headers.flatMap(({ first, last }) =>
    Array.from({ length: last - first + 1 }, (_, i) => first + i),
  );
  const amountsOf = (role: string): number[] =>
    body.lines.flatMap((line) =>
      line.role === role && line.amount ? [amountOf(line.amount, sheet.conventions) || 0] : [],
    );
  return {
    tracks: body.tracks,
    items,
    rows: new Set([...headerRows, ...items.flatMap(({ pieces }) => pieces.map(({ cell }) => cell.row))]),
    sum: sumOf(amountsOf('item')),
    adjustments: amountsOf('adjustment'),
    sums: body.lines.flatMap((line) => (line.role === 'sum' && line.amount ? [line.amount] : [])),
  };
}

/** A document has other tables too: of taxes, payments and addresses. Line items say what, how many and how much. */
function worthOf({ tracks, items }: ItemTable, own: readonly Phrasebook<'own'>[]): number {
  const filled = tracks.filter((_, at) => items.some(({ pieces }) => pieces.some((piece) => piece.at === at)));
  const known = ITEM_HEADINGS.filter((heading) => filled.some((track) => track.heading === heading));
  const owned = own.filter((book) => filled.some(({ terms }) => book.find(terms).length > 0));
  const isItems = known.some((heading) => ['description', 'code', 'quantity'].includes(heading));
  return (isItems ? known.length : 0) + 2 * owned.length;
}

/** The document's table of line items, over all its pages. */
export function findItemTable(sheet: Sheet, own: readonly Phrasebook<'own'>[]): ItemTable | null {
  const headers = findHeaders(sheet, own);
  const tables = [...groupBy(headers, wordsOf).values()]
    .slice(0, MAX_TABLES)
    .map((group) => tableOf(sheet, group, readBody(sheet, group, headers)))
    .filter((table) => worthOf(table, own) >= 2);
  const table = bestOf(tables, (each) => worthOf(each, own));
  if (table) return table;
  const header = headerlessTable(sheet);
  const found = header && tableOf(sheet, [], readBody(sheet, [header], []));
  return found?.items.length ? found : null;
}

const MAX_TABLES = 20;
