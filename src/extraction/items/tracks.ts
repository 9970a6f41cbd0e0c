import { type Box, overlapX, widthOf } from '../../document/box.ts';
import { runsOf } from '../../document/collections.ts';
import { HEADING_SORTS, type Heading } from '../../document/language/fields/field-vocabulary.ts';
import { boxAround } from '../../pdf/layout/geometry.ts';
import { HEADINGS } from '../labels/known-labels.ts';
import type { Hit, Phrasebook } from '../labels/phrasebook.ts';
import { type Term, termsOf } from '../labels/terms.ts';
import { type Cell, isWideGap, type SheetRow, type Snippet, snippetOf, wordsOf } from '../sheet.ts';
import { currenciesNamed } from '../values/currencies.ts';

/** One column of a table, as its header prints it. */
export interface Track {
  readonly box: Box;
  readonly terms: readonly Term[];
  readonly heading: Heading | null;
  /** How clearly its words say so, from 0 to 1. */
  readonly weight: number;
}

/** The labels of the columns asked for. */
export type OwnLabels = readonly Phrasebook<'own'>[];

interface Part extends Snippet {
  readonly cell: Cell;
  readonly start: number;
  readonly end: number;
}

/** A line is several headings, and no sentence, where headings make up this much of it. */
const MOSTLY_HEADINGS = 0.5;

export const isNumeric = ({ heading }: Track): boolean => heading !== null && HEADING_SORTS[heading] === 'amount';

export function headingsIn(terms: readonly Term[], own: OwnLabels): Hit<unknown>[] {
  const hits = [...HEADINGS.find(terms), ...own.flatMap((book) => book.find(terms))];
  let end = 0;
  return hits
    .sort((a, b) => a.from - b.from || b.to - a.to)
    .filter(({ from, to }) => {
      if (from < end) return false;
      end = to;
      return true;
    });
}

/** The share of some words that are headings. */
export const coverOf = (terms: readonly Term[], own: OwnLabels): number =>
  headingsIn(terms, own).reduce((count, { from, to }) => count + to - from, 0) / Math.max(1, terms.length);

const partOf = (cell: Cell, start: number, end: number): Part => ({ ...snippetOf(cell, start, end), cell, start, end });

const partsOf = (cell: Cell): Part[] =>
  runsOf(wordsOf(cell), (before, word) => isWideGap(cell, before, word)).map((run) =>
    partOf(cell, run[0]?.start ?? 0, run.at(-1)?.end ?? 0),
  );

/** Headings that stand close are read as one line, such as "Qty Unit price". */
function divided(part: Part, own: OwnLabels): Part[] {
  const { cell, start, end } = part;
  const terms = cell.terms.filter((term) => term.start >= start && term.start < end);
  if (coverOf(terms, own) < MOSTLY_HEADINGS) return [part];
  const follows = headingsIn(terms, own)
    .slice(1)
    .filter(
      (hit) => /[^,/&(] $/.test(cell.text.slice(0, hit.start)) && !/\([^)]*$/.test(cell.text.slice(0, hit.start)),
    );
  const cuts = [start, ...follows.map((hit) => hit.start)];
  return cuts.map((from, i) => partOf(cell, from, cuts[i + 1] ?? end));
}

function trackOf(parts: readonly Part[]): Track {
  const text = parts
    .toSorted((a, b) => a.cell.row - b.cell.row)
    .map((part) => part.text)
    .join(' ');
  const terms = termsOf(text).filter(({ key }) => currenciesNamed(key).length === 0);
  const meanings = HEADINGS.find(terms).flatMap((hit) =>
    [...hit.meanings].map(([heading, weight]) => ({ heading, weight: hit.isTail ? weight / 2 : weight })),
  );
  const clear = meanings.filter(({ weight }) => weight === 1);
  // A column of codes and descriptions is one of descriptions; "amount, tax 20%" is one of amounts.
  const main =
    clear.find(({ heading }) => heading === 'description') ??
    (meanings[0]?.heading === 'amount' ? meanings[0] : clear[0]) ??
    meanings[0];
  return { box: boxAround(parts), terms, heading: main?.heading ?? null, weight: main?.weight ?? 0 };
}

/** Stacks the lines of a header into columns, from left to right. */
export function tracksOf(rows: readonly SheetRow[], own: OwnLabels): Track[] {
  const stacks: Part[][] = [];
  const stacksUnder = ({ box }: Part): Part[][] => stacks.filter((stack) => overlapX(boxAround(stack), box) > 0);
  const parts = rows.flatMap(({ cells }) => cells.flatMap(partsOf));
  // Narrow ones first, so that a title across several columns joins none of them.
  for (const whole of parts.sort((a, b) => widthOf(a.box) - widthOf(b.box))) {
    for (const part of stacksUnder(whole).length > 1 ? divided(whole, own) : [whole]) {
      const [stack, ...others] = stacksUnder(part);
      if (!stack) stacks.push([part]);
      else if (others.length === 0) stack.push(part);
    }
  }
  return stacks
    .flatMap((stack) => (stack.length === 1 ? divided(stack[0] as Part, own).map((part) => [part]) : [stack]))
    .map(trackOf)
    .sort((a, b) => a.box.left - b.box.left);
}
