import { heightOf } from '../../document/box.ts';
import { HEADING_SORTS, type Heading } from '../../document/language/fields/field-vocabulary.ts';
import { amountOf, isSame } from '../amounts.ts';
import { straysBefore } from '../fields/labelled-values.ts';
import { findAmounts } from '../fields/readers.ts';
import type { Concept } from '../labels/known-labels.ts';
import type { Sheet, SheetRow } from '../sheet.ts';
import type { Header, Track } from './header.ts';
import { isNumeric, type Piece, placeRow } from './place-row.ts';

/** One row of the sheet, read as part of a table. */
export interface BodyLine {
  readonly row: SheetRow;
  readonly pieces: readonly Piece[];
  /** An `item` row holds an item's figure; `text` may belong to the item above or below it. */
  readonly role: 'item' | 'text' | 'adjustment' | 'total' | 'sum' | 'carried';
  readonly amount: Piece | undefined;
  /** It is the first under a header. */
  readonly opens: boolean;
}

export interface Body {
  readonly tracks: readonly Track[];
  readonly lines: readonly BodyLine[];
}

const TOTALS: readonly Concept[] = ['total', 'netTotal', 'amountDue', 'tax', 'paid'];
const ADJUSTMENTS: readonly Concept[] = ['discount', 'charge'];
/** A header and an item's first figure are at most this many rows apart. */
const MAX_LEAD_ROWS = 12;

const indexOf = (tracks: readonly Track[], ...headings: Heading[]): number =>
  headings.map((heading) => tracks.findLastIndex((track) => track.heading === heading)).find((at) => at >= 0) ?? -1;

/**
 * Where no heading says "amount", a last column of prices holds the lines' totals if it follows another of prices or
 * there are no quantities; so does an unknown heading after the quantity and the price.
 */
function withAmounts(tracks: readonly Track[]): readonly Track[] {
  if (indexOf(tracks, 'netAmount', 'amount', 'grossAmount') >= 0) return tracks;
  const prices = tracks.filter(({ heading }) => heading === 'price');
  const last = tracks.at(-1) as Track;
  const hasQuantity = indexOf(tracks, 'quantity') >= 0;
  const vague = prices.findLast(({ weight }) => weight < 1);
  const totals =
    last.heading === null && prices.length > 0 && hasQuantity
      ? last
      : prices.length > 1 || !hasQuantity || vague === last
        ? vague
        : undefined;
  return tracks.map((track) => (track === totals ? { ...track, heading: 'amount' } : track));
}

/** The concept of a label that makes up most of a cell: "Total due", not "Total care shampoo". */
function labelOf({ cells }: SheetRow, concepts: readonly Concept[], maxStrays: number): boolean {
  return cells.some((cell) =>
    cell.labels.some((hit) => {
      const after = cell.terms.slice(hit.to).filter(({ key }) => /^\p{L}{4}/u.test(key)).length;
      return concepts.some((concept) => hit.meanings.has(concept)) && straysBefore({ cell, hit }) + after <= maxStrays;
    }),
  );
}

/** Reads the rows under each printing of one header, and on through later pages that do not repeat it. */
export function readBody(sheet: Sheet, own: readonly Header[], all: readonly Header[]): Body {
  const { rows, conventions } = sheet;
  const lines: BodyLine[] = [];
  const seen = { sum: 0, group: 0, items: 0, detailed: 0, edge: Number.NaN };
  const isFigure = ({ text }: Piece): boolean => {
    const [amount, ...more] = findAmounts(text, conventions);
    return (
      !!amount && more.length === 0 && !/\p{L}{2}/u.test(text.slice(0, amount.start)) && text.length - amount.end < 12
    );
  };

  for (const [index, header] of own.entries()) {
    const tracks = withAmounts(header.tracks);
    const [amountAt, quantityAt, priceAt] = [
      indexOf(tracks, 'netAmount', 'amount', 'grossAmount'),
      indexOf(tracks, 'quantity'),
      indexOf(tracks, 'price'),
    ];
    const keyAt =
      [amountAt, quantityAt, priceAt, indexOf(tracks, 'date', 'position', 'code')].find((at) => at >= 0) ?? 0;
    const key = tracks[keyAt] as Track;
    const next = own[index + 1];
    const nextPage = next && rows[next.first]?.page;
    const { page } = rows[header.last] ?? (rows[0] as SheetRow);
    let isClosed = false;

    for (let at = header.last + 1; at < (next?.first ?? rows.length); at++) {
      const row = rows[at] as SheetRow;
      if (row.page === nextPage && row.page !== page) break;
      const isOtherTable = all.some(({ first, tracks }) => first === at && tracks.filter(isNumeric).length > 1);
      if (isOtherTable || (isClosed && row.page !== page && seen.detailed === 0)) break;
      if (seen.items === 0 && at > header.last + MAX_LEAD_ROWS) break;

      const pieces = placeRow(row, tracks, conventions);
      const figureAt = (at: number): Piece | undefined =>
        pieces.findLast((piece) => piece.at === at && isFigure(piece));
      const figure = isNumeric(key)
        ? figureAt(keyAt)
        : pieces.find(
            (piece) =>
              piece.at === keyAt &&
              (HEADING_SORTS[key.heading ?? 'description'] === 'text' || /\p{Nd}/u.test(piece.text)),
          );
      const amount = keyAt === amountAt ? figure : undefined;
      const [value, quantity, price] = [amount, figureAt(quantityAt), figureAt(priceAt)].map((piece) =>
        amountOf(piece, conventions),
      ) as [number, number, number];
      const isDetailed = keyAt === amountAt && !Number.isNaN(quantityAt >= 0 ? quantity : price);
      const multiplies = isSame(quantity * price, value);
      const hasWords = pieces.some((piece) => piece !== figure && /\p{L}{2}/u.test(piece.text));
      const isSum = seen.items > 0 && (isSame(value, seen.sum) || isSame(value, seen.group));
      const isAligned =
        !!figure &&
        !(
          Math.min(Math.abs(figure.box.right - seen.edge), Math.abs(figure.box.left - key.box.left)) >
          3 * heightOf(figure.box)
        );
      const isUsual = isDetailed || seen.detailed < seen.items / 2;

      const roleOf = (): BodyLine['role'] => {
        if (labelOf(row, ['carried'], 3) && !multiplies) return 'carried';
        if (multiplies && !labelOf(row, ['total', 'netTotal'], 0)) return 'item';
        if (
          labelOf(row, TOTALS, 0) &&
          pieces.some(isFigure) &&
          (figure
            ? !isDetailed || isSum || labelOf(row, ['total', 'netTotal'], 0)
            : labelOf(row, ['total', 'netTotal', 'amountDue'], 0) && keyAt !== amountAt)
        )
          return 'total';
        if (!figure) return 'text';
        if (seen.items > 0 && !isDetailed && labelOf(row, TOTALS, isSum || !isUsual ? 4 : 1)) return 'total';
        if (isSum && !hasWords && (!isDetailed || seen.items > 1)) return 'sum';
        if (seen.items > 0 && !isUsual && labelOf(row, ADJUSTMENTS, 4)) return 'adjustment';
        if (
          seen.items > 0 &&
          labelOf(row, ADJUSTMENTS, 4) &&
          (Number.isNaN(quantity) || Number.isNaN(price)) &&
          seen.detailed > 0
        )
          return 'adjustment';
        if (isSum && !isDetailed && (seen.items > 1 || !isUsual)) return 'total';
        if (isClosed && !(isDetailed && (priceAt < 0 || !Number.isNaN(price)) && hasWords && isAligned)) return 'text';
        if (row.page !== page && !(isAligned && isUsual)) return 'text';
        return seen.items === 0 || isDetailed || (hasWords && isAligned) || (isAligned && isUsual) ? 'item' : 'text';
      };
      const role = roleOf();
      if (role === 'item') {
        Object.assign(seen, {
          sum: seen.sum + (value || 0),
          group: seen.group + (value || 0),
          edge: figure?.box.right,
        });
        seen.items++;
        seen.detailed += Number(isDetailed);
        isClosed = false;
      } else if (role === 'total' || role === 'sum') {
        seen.group = 0;
        isClosed = seen.items > 0;
      }
      lines.push({ row, pieces, role, amount, opens: at === header.last + 1 });
    }
  }
  return { tracks: withAmounts(own[0]?.tracks ?? []), lines };
}
