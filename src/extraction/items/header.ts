import { heightOf } from '../../document/box.ts';
import type { Sheet, SheetRow } from '../sheet.ts';
import { coverOf, headingsIn, type OwnLabels, type Track, tracksOf } from './tracks.ts';

export interface Header {
  /** Indices of its first and last row in the sheet. */
  readonly first: number;
  readonly last: number;
  /** From left to right. */
  readonly tracks: readonly Track[];
}

const SHORT_HEADING_TERMS = 4;
const MAX_HEADER_ROWS = 8;
const MAX_TRACKS = 40;
/** The widest gap between the lines of a header, in their heights. */
const LEADING = 0.8;
/** A gap below this is an overlap: a heading that is centred beside one of two lines. */
const OVERLAP = -0.2;
/** The share of a heading's words that must be known: of a short one, and of any other. */
const KNOWN_OF_SHORT = 0.25;
const KNOWN = 0.5;
const FIGURE = /^[^\p{L}%]*\p{Nd}[^\p{L}%]*$|\p{Nd}[.,/]\p{Nd}{2}(?!\s?%)|\p{Nd}{3}|: \S*\p{Nd}/u;

/** A header holds no amount, date or code, though it may give a rate or a footnote's mark. */
const mayHead = (row: SheetRow | undefined): row is SheetRow =>
  !!row &&
  row.cells.length <= MAX_TRACKS &&
  row.cells.some(({ terms }) => terms.length > 0) &&
  !row.cells.some(({ text, terms }) => terms.length > 0 && FIGURE.test(text));

/** "Unit / price", "Amount / (EUR)". One such cell at the margin is rather the end of a description. */
const isRestOfHeadings = ({ cells, box, page }: SheetRow): boolean =>
  cells.every(({ text }) => /^[(\p{Ll}]\S*(?: \S+)?$/u.test(text)) && (cells.length > 1 || box.left > page.width / 2);

/** The gap between two rows, in heights of the lower one; negative where they overlap. */
const gapOf = (above: SheetRow | undefined, below: SheetRow | undefined): number =>
  above && above.page === below?.page
    ? (below.box.top - above.box.bottom) / Math.min(heightOf(above.box), heightOf(below.box))
    : Number.POSITIVE_INFINITY;

/** The bands of rows that name two or more columns, by the vocabulary or by the labels of the columns asked for. */
export function findHeaders({ rows }: Sheet, own: OwnLabels): Header[] {
  const isNamed = ({ terms }: Pick<Track, 'terms'>): boolean =>
    coverOf(terms, own) >= (terms.length <= SHORT_HEADING_TERMS ? KNOWN_OF_SHORT : KNOWN);
  /** Two cells or more, or a single one that is spaced by hand. */
  const isSeed = ({ cells }: SheetRow): boolean =>
    cells.some(isNamed) && (cells.length > 1 || cells.some(({ terms }) => headingsIn(terms, own).length > 2));
  /** The first item may start right under the header with a line that has no figure. */
  const goesOn = (row: SheetRow | undefined, gap: number): boolean =>
    gap < LEADING &&
    mayHead(row) &&
    (gap < OVERLAP || row.cells.some((cell) => coverOf(cell.terms, own) >= KNOWN) || isRestOfHeadings(row));

  const headers: Header[] = [];
  for (let seed = 0; seed < rows.length; seed++) {
    const row = rows[seed];
    if (!mayHead(row) || !isSeed(row)) continue;
    let [first, last] = [seed, seed];
    const floor = Math.max(headers.at(-1)?.last ?? -1, seed - MAX_HEADER_ROWS / 2);
    while (first - 1 > floor && goesOn(rows[first - 1], gapOf(rows[first - 1], rows[first]))) first--;
    while (last - first < MAX_HEADER_ROWS && goesOn(rows[last + 1], gapOf(rows[last], rows[last + 1]))) last++;
    const tracks = tracksOf(rows.slice(first, last + 1), own);
    const named = tracks.filter(isNamed);
    if (named.length < 2 || named.length < tracks.length / 4 || tracks.length > MAX_TRACKS) continue;
    headers.push({ first, last, tracks });
    seed = last;
  }
  return headers;
}
