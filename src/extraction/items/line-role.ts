import { heightOf } from '../../document/box.ts';
import { HEADING_SORTS, type Heading } from '../../document/language/fields/field-vocabulary.ts';
import { amountOf, isSame } from '../amounts.ts';
import { straysBefore } from '../fields/labelled-values.ts';
import type { Concept } from '../labels/known-labels.ts';
import { offsetOf, type SheetRow } from '../sheet.ts';
import type { Conventions } from '../values/reading.ts';
import type { Piece } from './place-row.ts';
import { isNumeric, type Track } from './tracks.ts';

/**
 * An `item` row holds an item's figure, and `text` may belong to the item above or below it. An `adjustment` is a
 * discount or charge on the whole document. A `sum` is a total with no label.
 */
export type Role = 'item' | 'text' | 'adjustment' | 'total' | 'sum' | 'carried';

/** The figures of one row. A number is NaN where the row lacks it. */
export interface Figures {
  /** What marks a row as an item's: its amount or, in a table without amounts, its quantity, price, date or code. */
  readonly key: Piece | undefined;
  readonly amount: number;
  readonly quantity: number;
  readonly price: number;
}

/** What the rows so far say of the next. */
export interface Tally {
  items: number;
  /** Items that gave a quantity or a price beside their amount. */
  detailed: number;
  sum: number;
  /** Of the items since the last subtotal. */
  groupSum: number;
  last: Piece | undefined;
  /** A total has been printed since the last item. */
  isClosed: boolean;
}

export const AMOUNT_HEADINGS: readonly Heading[] = ['netAmount', 'amount', 'grossAmount'];
const SUMS: readonly Concept[] = ['total', 'netTotal', 'amountDue'];
const FOOT: readonly Concept[] = [...SUMS, 'tax', 'paid'];
const ADJUSTMENTS: readonly Concept[] = ['discount', 'charge'];
/** A label may have this many other words around it, where nothing else makes its row an item. */
const LOOSELY = 4;
/** How far the figures of a column may be out of line, in their heights. */
const MAX_OFFSET = 3;

export const trackAt = (tracks: readonly Track[], ...headings: readonly Heading[]): number =>
  headings.map((heading) => tracks.findLastIndex((track) => track.heading === heading)).find((at) => at >= 0) ?? -1;

export function figuresOf(pieces: readonly Piece[], tracks: readonly Track[], conventions: Conventions): Figures {
  const figureUnder = (...headings: readonly Heading[]): Piece | undefined => {
    const at = trackAt(tracks, ...headings);
    // Two columns may both be quantities or prices.
    return pieces.findLast(
      (piece) =>
        at >= 0 &&
        (piece.at === at || (headings.length === 1 && piece.track.heading === headings[0])) &&
        piece.isFigure,
    );
  };
  const keyAt = Math.max(0, trackAt(tracks, ...AMOUNT_HEADINGS, 'quantity', 'price', 'date', 'position', 'code'));
  const isKey = (piece: Piece): boolean =>
    isNumeric(piece.track)
      ? piece.isFigure
      : HEADING_SORTS[piece.track.heading ?? 'description'] === 'text' || /\p{Nd}/u.test(piece.text);
  return {
    key: pieces.findLast((piece) => piece.at === keyAt && isKey(piece)),
    amount: amountOf(figureUnder(...AMOUNT_HEADINGS), conventions),
    quantity: amountOf(figureUnder('quantity'), conventions),
    price: amountOf(figureUnder('price'), conventions),
  };
}

/** Whether a label makes up a cell but for a few words: "Total due" does, "Total care shampoo" does not. */
const hasLabel = ({ cells }: Pick<SheetRow, 'cells'>, concepts: readonly Concept[], maxStrays: number): boolean =>
  cells.some((cell) =>
    cell.labels.some((hit) => {
      const after = cell.terms.slice(hit.to).filter(({ key }) => /^\p{L}{4}/u.test(key)).length;
      return concepts.some((concept) => hit.meanings.has(concept)) && straysBefore({ cell, hit }) + after <= maxStrays;
    }),
  );

export const isDetailed = ({ amount, quantity, price }: Figures): boolean =>
  !Number.isNaN(amount) && !(Number.isNaN(quantity) && Number.isNaN(price));

const hasProse = ({ cell }: Piece): boolean => /\p{L}{4}|\p{L}{2}\d/u.test(cell.text);

const isInLine = ({ box }: Piece, last: Piece | undefined): boolean =>
  !last || offsetOf(box, last.box) <= MAX_OFFSET * heightOf(box);

/** What a row under a header is. Arithmetic counts first, then labels, then likeness to the items above. */
export function roleOf(row: SheetRow, pieces: readonly Piece[], figures: Figures, tally: Readonly<Tally>): Role {
  const { key, amount, quantity, price } = figures;
  const isTotal = hasLabel(row, SUMS, 0);
  if (isSame(quantity * price, amount) && !isTotal) return 'item';
  if (hasLabel(row, ['carried'], LOOSELY)) return 'carried';
  const endsInFigure = /\p{Nd}\s?\S{0,3}$/u.test(pieces.at(-1)?.text ?? '');
  if (tally.items > 0 && (key ? isTotal : endsInFigure && hasLabel(row, ['total', 'amountDue'], 0))) return 'total';
  if (!key || isTotal) return 'text';
  if (tally.items === 0) return 'item';

  // The digits at the end of an account number may happen to lie under the amounts.
  if (hasProse(key) && !hasProse(tally.last ?? key)) return hasLabel(row, FOOT, 0) ? 'total' : 'text';
  const isComplete = !Number.isNaN(quantity) && !Number.isNaN(price);
  const isLikeOthers = isDetailed(figures) || tally.detailed < tally.items / 2;
  const isSum = isSame(amount, tally.sum) || isSame(amount, tally.groupSum);
  const hasWords = pieces.some((piece) => piece !== key && /\p{L}{4}/u.test(piece.text));
  if (!isComplete && hasLabel(row, FOOT, isSum || !isLikeOthers ? LOOSELY : 0)) return 'total';
  if (isSum && (tally.items > 1 || !isLikeOthers) && !(isComplete && hasWords)) {
    if (!hasWords) return 'sum';
    if (!isLikeOthers || tally.items > 2) return 'total';
  }
  // An item's own discount stands among its figures.
  const naming = isDetailed(figures)
    ? pieces.filter(({ track }) => !isNumeric(track)).map(({ cell }) => cell)
    : row.cells;
  const canAdjust = !isComplete && (tally.detailed > 0 || tally.isClosed);
  if (canAdjust && hasLabel({ cells: naming }, ADJUSTMENTS, LOOSELY)) return 'adjustment';
  if (!isInLine(key, tally.last)) return isComplete && !tally.isClosed ? 'item' : 'text';
  if (tally.isClosed) return isComplete && hasWords && row.cells.length > 2 ? 'item' : 'text';
  return isLikeOthers || (hasWords && key.page === tally.last?.page) ? 'item' : 'text';
}
