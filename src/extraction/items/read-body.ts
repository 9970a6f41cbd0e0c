import type { Sheet, SheetRow } from '../sheet.ts';
import type { Header } from './header.ts';
import {
  AMOUNT_HEADINGS,
  type Figures,
  figuresOf,
  isDetailed,
  type Role,
  roleOf,
  type Tally,
  trackAt,
} from './line-role.ts';
import { type Piece, placeRow } from './place-row.ts';
import { isNumeric, type Track } from './tracks.ts';

/** One row of the sheet, read as part of a table. */
export interface BodyLine {
  readonly row: SheetRow;
  readonly pieces: readonly Piece[];
  readonly figures: Figures;
  readonly role: Role;
  /** It is the first under a header. */
  readonly opens: boolean;
}

export interface Body {
  readonly tracks: readonly Track[];
  readonly lines: readonly BodyLine[];
}

/** A header and its first item's figure are at most this many rows apart. */
const MAX_LEAD_ROWS = 12;
/** A table has ended when this many rows have held none of its figures. */
const MAX_IDLE_ROWS = 120;

/** Where no heading says "amount", the lines' totals may stand under a plain "price", or under an unknown last heading. */
function withAmounts(tracks: readonly Track[], isRtl: boolean): readonly Track[] {
  if (trackAt(tracks, ...AMOUNT_HEADINGS) >= 0) return tracks;
  const ordered = isRtl ? tracks.toReversed() : tracks;
  const prices = ordered.filter(({ heading }) => heading === 'price');
  const [last, quantityAt] = [ordered.at(-1), trackAt(ordered, 'quantity')];
  const plain = prices.findLast(({ weight }) => weight < 1);
  const isUnknownLast = last?.heading === null && prices.length > 0 && quantityAt >= 0;
  const isTotal = plain && (prices.length > 1 || quantityAt < 0 || plain === last);
  const totals = isUnknownLast ? last : isTotal && plain;
  return tracks.map((track) => (track === totals ? { ...track, heading: 'amount', weight: 0 } : track));
}

function count(tally: Tally, { role, figures }: BodyLine): void {
  if (role === 'item') {
    tally.items++;
    tally.detailed += Number(isDetailed(figures));
    tally.sum += figures.amount || 0;
    tally.groupSum += figures.amount || 0;
    tally.last = figures.key;
    tally.isClosed = false;
  } else if (role === 'total' || role === 'sum') {
    tally.groupSum = 0;
    tally.isClosed = true;
  }
}

/** Reads the rows under each printing of one header, and on through later pages that do not repeat it. */
export function readBody({ rows, conventions }: Sheet, own: readonly Header[], all: readonly Header[]): Body {
  const otherTables = new Set(
    all.flatMap(({ first, tracks }) => (tracks.length > 2 && tracks.some(isNumeric) ? [first] : [])),
  );
  const tracksOf = ({ first, tracks }: Header): readonly Track[] =>
    withAmounts(tracks, rows[first]?.cells[0]?.direction === 'rtl');
  const tally: Tally = { items: 0, detailed: 0, sum: 0, groupSum: 0, last: undefined, isClosed: false };
  const lines: BodyLine[] = [];
  for (const [index, header] of own.entries()) {
    const tracks = tracksOf(header);
    const end = own[index + 1]?.first ?? rows.length;
    const [page, nextPage] = [rows[header.first]?.page, rows[end]?.page];
    tally.isClosed = false;
    tally.last = undefined;
    let limit = header.last + MAX_LEAD_ROWS;
    for (let at = header.last + 1; at < end && at <= limit && !otherTables.has(at); at++) {
      const row = rows[at] as SheetRow;
      // What stands above the repeated header is the page's letterhead.
      if (row.page !== page && (row.page === nextPage || (tally.isClosed && tally.detailed === 0))) break;
      const pieces = placeRow(row, tracks, conventions);
      const figures = figuresOf(pieces, tracks, conventions);
      const line = { row, pieces, figures, role: roleOf(row, pieces, figures, tally), opens: at === header.last + 1 };
      count(tally, line);
      lines.push(line);
      if (line.role !== 'text') limit = at + MAX_IDLE_ROWS;
    }
  }
  return { tracks: own[0] ? tracksOf(own[0]) : [], lines };
}
