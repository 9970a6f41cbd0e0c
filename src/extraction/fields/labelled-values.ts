import { overlapX } from '../../document/box.ts';
import { phrasesInAll } from '../../document/language/fields/vocabularies.ts';
import type { Concept } from '../labels/known-labels.ts';
import type { Hit } from '../labels/phrasebook.ts';
import { keysOf } from '../labels/terms.ts';
import { type Cell, type Sheet, type Snippet, snippetOf } from '../sheet.ts';
import { currenciesNamed } from '../values/currencies.ts';
import { findDates } from '../values/dates.ts';
import { NO_CONVENTIONS } from '../values/reading.ts';
import { cellsAfter, cellUnder } from './neighbours.ts';
import type { Reader, Stretch } from './readers.ts';

/** A value that a column might take. */
export interface Candidate extends Snippet {
  /** About 1 for a value beside a label that says just what the column asks. */
  readonly score: number;
  /** The cell that holds it, and where in that it ends. */
  readonly cell: Cell;
  readonly end: number;
  readonly labelCell: Cell | null;
  readonly place: keyof typeof PLACES | 'alone';
}

export interface Label {
  readonly cell: Cell;
  readonly hit: Hit<unknown>;
  readonly weight: number;
}

/** What a score keeps, by where the value stands to its label. */
const PLACES = { inline: 1, beside: 0.97, under: 0.88 };
/** What a score keeps for each word that makes the label another: "Total weight" is no total. */
const STRAY_OF_STRONG = 0.68;
const STRAY_OF_WEAK = 0.6;
/** A label of this weight or more is strong. */
const STRONG = 0.8;
const MAX_STRAYS = 4;
/** What a stray word counts for after a slash. */
const GLOSS = 0.25;
/** In a line this much larger than the text, the words before a number are the title's. */
const TITLE_SIZE = 1.15;
const DIVIDER = /[|•·:;,.]\s|\s[-–—]\s/;
const MAX_CELLS_SKIPPED = 2;

const LINKS = new Set(phrasesInAll(({ dated }) => dated).flatMap(keysOf));

const isWord = (key: string): boolean => /^\p{L}/u.test(key) && !LINKS.has(key) && currenciesNamed(key).length === 0;

/** Words in brackets, and after a slash, are mostly a gloss or the label again in another language. */
function straysIn(text: string): number {
  const [date] = findDates(text, NO_CONVENTIONS);
  const undated = date ? text.slice(0, date.start) + text.slice(date.end) : text;
  return keysOf(undated.replace(/\([^()]*\)/g, '')).filter(isWord).length * (/^[\s.]*\//.test(text) ? GLOSS : 1);
}

/** The words before a label, back to a value or a dividing mark. */
export function straysBefore({ cell: { terms, text, labels }, hit }: Pick<Label, 'cell' | 'hit'>): number {
  // The date in "Order no/date" is the order's.
  const isPaired =
    hit.to - hit.from === 1 &&
    labels.some(
      ({ from, to }) =>
        to === hit.from && terms[to - 1]?.key.endsWith('#') && (to - from > 1 || terms[from]?.key !== '#'),
    );
  let strays = Number(hit.isTail || isPaired);
  for (let at = hit.from - 1, next = hit.start; at >= 0 && strays < MAX_STRAYS; at--) {
    const { key, start, end } = terms[at] ?? { key: '', start: 0, end: 0 };
    const gap = text.slice(end, next);
    // The point of an abbreviation divides nothing: "Prev. invoice no".
    if (/^\d/.test(key) || gap.includes('/') || (DIVIDER.test(gap) && !(gap.startsWith('.') && key.length < 6))) break;
    strays += Number(isWord(key));
    next = start;
  }
  return strays;
}

const isLabel = ({ text, terms, labels: [label] }: Cell): boolean =>
  /:$/.test(text) || (label?.from === 0 && (label.to === terms.length || /^[\s.°]*:/.test(text.slice(label.end))));

/** The values that follow a label: in its own cell, or else beside it and under it. */
export function valuesOfLabel(sheet: Sheet, label: Label, read: Reader): Candidate[] {
  const { cell, hit, weight } = label;
  // "PO" in "PO-2291" is part of a value.
  if (/^[-/_]?\p{Nd}/u.test(cell.text.slice(hit.end)) && !cell.terms[hit.to - 1]?.key.endsWith('#')) return [];
  const printed = snippetOf(cell, hit.start, hit.end);
  const found = (holder: Cell, { start, end }: Stretch, place: keyof typeof PLACES, strays: number): Candidate => {
    const isTitled = cell.size > sheet.bodySize * TITLE_SIZE && cell.terms[hit.to - 1]?.key.endsWith('#');
    const purity =
      (weight < STRONG ? STRAY_OF_WEAK : STRAY_OF_STRONG) ** ((isTitled ? 0 : straysBefore(label)) + strays);
    const score = weight * PLACES[place] * purity;
    return { ...snippetOf(holder, start, end), score, cell: holder, end, labelCell: cell, place };
  };

  const rest = cell.text.slice(hit.end);
  const inline = read(rest, sheet.conventions);
  if (inline) {
    const stretch = { start: hit.end + inline.start, end: hit.end + inline.end };
    return [found(cell, stretch, 'inline', straysIn(rest.slice(0, inline.start)))];
  }

  const valueIn = (other: Cell | undefined, place: 'beside' | 'under', strays: number): Candidate[] => {
    const from = other && place === 'under' ? offsetUnder(other, printed) : 0;
    const value = other && !isLabel(other) && read(other.text.slice(from), sheet.conventions);
    if (!value) return [];
    const lead = straysIn(other.text.slice(from, from + value.start));
    return [found(other, { start: from + value.start, end: from + value.end }, place, strays + 2 * lead)];
  };
  // Several headings may share a cell.
  const next = cell.labels.find(({ start }) => start >= hit.end);
  const strays = straysIn(rest);
  const isFiller = (other: Cell): boolean => straysIn(other.text) === 0 && !read(other.text, sheet.conventions);
  const beside = cellsAfter(sheet, cell).find((other, i) => i >= MAX_CELLS_SKIPPED || !isFiller(other));
  return [
    ...valueIn(beside, 'beside', strays),
    ...valueIn(cellUnder(sheet, cell, printed), 'under', next && !rest.includes(':') ? Math.min(1, strays) : strays),
  ];
}

/** Where a cell's text starts to lie under a label, if the cell began under the label before. */
function offsetUnder(cell: Cell, label: Snippet): number {
  const index = cell.words.findIndex(({ left, right }) => overlapX({ ...cell.box, left, right }, label.box) > 0);
  const isRunOn = cell.words.slice(0, index + 1).every(({ text }) => /\d[.,]\d\d$/.test(text));
  return isRunOn
    ? cell.words.slice(0, Math.max(0, index)).reduce((offset, { text }) => offset + text.length + 1, 0)
    : 0;
}

/** The values of every known label to which `weigh` gives a weight. */
export function valuesOfConcepts(
  sheet: Sheet,
  weigh: (concept: Concept, weight: number, cell: Cell) => number,
  read: Reader,
): Candidate[] {
  return sheet.cells.flatMap((cell) =>
    cell.labels.flatMap((hit) => {
      const weight = Math.max(...[...hit.meanings].map(([concept, weight]) => weigh(concept, weight, cell)));
      return weight > 0 ? valuesOfLabel(sheet, { cell, hit, weight }, read) : [];
    }),
  );
}

/** A value with no label. */
export const unlabelled = (cell: Cell, { start, end }: Stretch, score: number): Candidate => ({
  ...snippetOf(cell, start, end),
  score,
  cell,
  end,
  labelCell: null,
  place: 'alone',
});
