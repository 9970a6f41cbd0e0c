import { type Box, heightOf, overlapX, union, widthOf } from '../../document/box.ts';
import type { Heading } from '../../document/language/fields/field-vocabulary.ts';
import { boxAround } from '../../pdf/layout/geometry.ts';
import { HEADINGS } from '../labels/known-labels.ts';
import type { Hit, Phrasebook } from '../labels/phrasebook.ts';
import { type Term, termsOf } from '../labels/terms.ts';
import { type Cell, type Sheet, type SheetRow, type Snippet, snippetOf } from '../sheet.ts';
import { currenciesNamed } from '../values/currencies.ts';

/** One column of a table, as its header prints it. */
export interface Track {
  readonly box: Box;
  readonly terms: readonly Term[];
  readonly heading: Heading | null;
  readonly weight: number;
}

export interface Header {
  /** Indices of its first and last row in the sheet. */
  readonly first: number;
  readonly last: number;
  /** From left to right. */
  readonly tracks: readonly Track[];
}

const MAX_HEADING_TERMS = 8;
const MAX_HEADER_ROWS = 8;
/** The widest gap between the lines of a header, in their heights. */
const LEADING = 0.55;
/** A gap between words that is wider than a space, in font sizes. */
const WIDE_GAP = 0.45;

type OwnLabels = readonly Phrasebook<'own'>[];

/** A header holds no amount or date, though it may give a rate or a footnote's mark. */
const holdsValues = ({ cells }: SheetRow): boolean =>
  cells.some(
    ({ text, terms }) => /^[^\p{L}%]*\p{Nd}[^\p{L}%]*$|\p{Nd}[.,/]\p{Nd}{2}(?!\s?%)/u.test(text) && terms.length > 0,
  );

function hitsOf(terms: readonly Term[], own: OwnLabels): Hit<unknown>[] {
  const owned = own.flatMap((book) => book.find(terms));
  const known = HEADINGS.find(terms);
  const isWithin = (a: Hit<unknown>, b: Hit<unknown>): boolean => a.from >= b.from && a.to <= b.to;
  const longer = owned.filter((hit) => !known.some((other) => isWithin(hit, other)));
  return [...longer, ...known.filter((hit) => !longer.some((other) => isWithin(hit, other)))].sort(
    (a, b) => a.from - b.from,
  );
}

/** Headings that stand close are read as one line. It is cut at each wide gap, and between headings that follow on. */
function piecesOf(cell: Cell, own: OwnLabels): Snippet[] {
  const wordStarts = new Map<number, number>();
  let offset = 0;
  cell.words.forEach((word, i) => {
    const before = cell.words[i - 1];
    if (before) wordStarts.set(offset, Math.max(word.left - before.right, before.left - word.right) / word.size);
    offset += word.text.length + 1;
  });
  const wide = [...wordStarts].flatMap(([start, gap]) => (gap > WIDE_GAP ? [start] : []));
  const cuts = [0, ...wide].flatMap((start, i) => {
    const terms = cell.terms.filter((term) => term.start >= start && term.start < (wide[i] ?? cell.text.length));
    const hits = hitsOf(terms, own);
    const follows = hits.filter(
      (hit, at) => at > 0 && wordStarts.has(hit.start) && !/[,/&(]\s*$/.test(cell.text.slice(0, hit.start)),
    );
    return [start, ...follows.map((hit) => hit.start)];
  });
  return cuts.map((start, i) => snippetOf(cell, start, cuts[i + 1]));
}

function trackOf(pieces: readonly Snippet[]): Track {
  const terms = termsOf(pieces.map(({ text }) => text).join(' ')).filter(
    ({ key }) => currenciesNamed(key).length === 0,
  );
  const hits = HEADINGS.find(terms);
  const meanings = hits.flatMap((hit) =>
    [...hit.meanings].map(([heading, weight]) => ({ heading, weight: hit.isTail ? weight / 2 : weight })),
  );
  const { heading = null, weight = 0 } = meanings.find(({ weight }) => weight === 1) ?? meanings[0] ?? {};
  return { box: boxAround(pieces), terms, heading, weight };
}

/** Stacks the pieces of a header's lines into columns. */
function tracksOf(rows: readonly SheetRow[], own: OwnLabels): Track[] {
  const stacks: { box: Box; pieces: Snippet[] }[] = [];
  const pieces = rows.flatMap(({ cells }) => cells.flatMap((cell) => piecesOf(cell, own)));
  // Narrow ones first, so that a title across several columns joins none of them.
  for (const piece of pieces.toSorted((a, b) => widthOf(a.box) - widthOf(b.box))) {
    const under = stacks.filter(({ box }) => overlapX(box, piece.box) > 0);
    const [stack] = under;
    if (!stack) stacks.push({ box: piece.box, pieces: [piece] });
    else if (under.length === 1)
      Object.assign(stack, { box: union(stack.box, piece.box), pieces: [...stack.pieces, piece] });
  }
  const tracks = stacks
    .sort((a, b) => a.box.left - b.box.left)
    .map((stack) => trackOf(pieces.filter((piece) => stack.pieces.includes(piece))));
  return tracks;
}

const isClose = (above: SheetRow | undefined, below: SheetRow | undefined): boolean =>
  !!above &&
  above.page === below?.page &&
  below.box.top - above.box.bottom < LEADING * Math.min(heightOf(above.box), heightOf(below.box));

/** The bands of rows that name two or more columns, by the vocabulary or by the labels of the columns asked for. */
export function findHeaders({ rows }: Sheet, own: OwnLabels): Header[] {
  const isHeadingRow = (row: SheetRow | undefined): row is SheetRow =>
    !!row && !holdsValues(row) && row.cells.some(({ terms }) => terms.length > 0);
  const isNamed = ({ terms }: Track | Cell): boolean => {
    const covered = hitsOf(terms, own).reduce((count, { from, to }) => count + to - from, 0);
    return covered > 0 && (terms.length <= MAX_HEADING_TERMS / 2 || covered >= terms.length / 2);
  };
  /** The first item may start right under the header with a line that has no figure. */
  const goesOn = (row: SheetRow): boolean =>
    row.cells.some(({ terms }) => hitsOf(terms, own).length > 0 && terms.length <= MAX_HEADING_TERMS) ||
    row.cells.every(({ terms }) => terms.length <= 2);

  const headers: Header[] = [];
  for (let seed = 0; seed < rows.length; seed++) {
    const row = rows[seed];
    if (!isHeadingRow(row) || !row.cells.some(isNamed)) continue;
    let [first, last] = [seed, seed];
    const floor = Math.max(headers.at(-1)?.last ?? -1, seed - MAX_HEADER_ROWS / 2);
    const joins = (at: number): boolean => isHeadingRow(rows[at]) && goesOn(rows[at] as SheetRow);
    while (first - 1 > floor && isClose(rows[first - 1], rows[first]) && joins(first - 1)) first--;
    while (
      last - first < MAX_HEADER_ROWS &&
      isClose(rows[last], rows[last + 1]) &&
      (joins(last + 1) ||
        ((rows[last + 1] as SheetRow).box.top < (rows[last] as SheetRow).box.bottom - 1 &&
          isHeadingRow(rows[last + 1])))
    )
      last++;
    const tracks = tracksOf(rows.slice(first, last + 1), own);
    const named = tracks.filter((track) => track.heading !== null || isNamed(track));
    if (named.length < 2 || named.length < tracks.length / 3) continue;
    headers.push({ first, last, tracks });
    seed = last;
  }
  return headers;
}
