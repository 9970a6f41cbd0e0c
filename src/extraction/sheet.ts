import { type Box, heightOf, overlapX, overlapY } from '../document/box.ts';
import { median } from '../document/collections.ts';
import type { Line, Page } from '../document/page.ts';
import { inReadingOrder, rowsAmong } from '../document/rows.ts';
import { boxAround } from '../pdf/layout/geometry.ts';
import { withWords } from '../pdf/layout/row.ts';
import { type Concept, FIELD_LABELS } from './labels/known-labels.ts';
import type { Hit } from './labels/phrasebook.ts';
import { type Term, termsOf } from './labels/terms.ts';
import { conventionsOf } from './values/conventions.ts';
import type { Conventions } from './values/reading.ts';

/** Some text with its place. */
export interface Snippet {
  readonly text: string;
  readonly page: number;
  readonly box: Box;
}

export interface Cell extends Line, Snippet {
  /** The index of its row in the sheet. */
  readonly row: number;
  readonly terms: readonly Term[];
  readonly labels: readonly Hit<Concept>[];
}

/** A word, with its offsets in its cell's text. */
export interface PlacedWord {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly box: Box;
}

export interface SheetRow {
  readonly page: Page;
  readonly box: Box;
  /** From left to right. */
  readonly cells: readonly Cell[];
}

/** One document as rows of cells, from the top of its first page to the foot of its last. */
export interface Sheet {
  readonly rows: readonly SheetRow[];
  readonly cells: readonly Cell[];
  readonly bodySize: number;
  readonly conventions: Conventions;
}

/** Neighbours are compared in pairs, so a line with more words than a page has room for, or a row with more lines, is cut up. */
const MAX_ACROSS = 48;
/** A gap between words that is wider than a space, in font sizes. */
const WIDE_GAP = 0.7;

export const sharedHeight = (a: Box, b: Box): number => overlapY(a, b) / Math.min(heightOf(a), heightOf(b));

/** How far two boxes are from being flush, on the left or on the right. */
export const offsetOf = (a: Box, b: Box): number => Math.min(Math.abs(a.right - b.right), Math.abs(a.left - b.left));

/** A page's text by rows, each from left to right. */
export const linesByRow = (page: Page): Line[][] =>
  rowsAmong(
    page.lines.filter(({ role, text }) => role === 'text' && text),
    'fields',
  ).map(({ lines }) => inReadingOrder(lines, 'ltr'));

const inParts = <T>(items: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / MAX_ACROSS) }, (_, i) =>
    items.slice(i * MAX_ACROSS, (i + 1) * MAX_ACROSS),
  );

const shortened = (line: Line): Line[] =>
  line.words.length > MAX_ACROSS ? inParts(line.words).map((words) => withWords(line, words)) : [line];

export function sheetOf(pages: readonly Page[]): Sheet {
  const rows = pages
    .flatMap((page) =>
      linesByRow(page).flatMap((row) => inParts(row.flatMap(shortened)).map((lines) => ({ page, lines }))),
    )
    .map(({ page, lines }, row) => ({
      page,
      box: boxAround(lines),
      cells: lines.map((line): Cell => {
        const terms = termsOf(line.text);
        return { ...line, page: page.number, row, terms, labels: FIELD_LABELS.find(terms) };
      }),
    }));
  const cells = rows.flatMap((row) => row.cells);
  const conventions = conventionsOf(cells.map(({ text }) => text));
  return { rows, cells, bodySize: median(cells.map(({ size }) => size)), conventions };
}

export function wordsOf({ words, box }: Cell): PlacedWord[] {
  let start = 0;
  return words.map(({ text, left, right }) => {
    const word = { text, start, end: start + text.length, box: { ...box, left, right } };
    start = word.end + 1;
    return word;
  });
}

export const isWideGap = ({ size }: Cell, a: PlacedWord, b: PlacedWord): boolean =>
  -overlapX(a.box, b.box) > WIDE_GAP * size;

/** A stretch of a cell's text, boxed by the words that it touches. */
export function snippetOf(cell: Cell, start = 0, end = cell.text.length): Snippet {
  const words = wordsOf(cell).filter((word) => word.start < end && word.end > start);
  return {
    text: cell.text.slice(start, end).trim(),
    page: cell.page,
    box: words.length > 0 ? boxAround(words) : cell.box,
  };
}

/** Several lines as one text, placed where its first page has it. */
export function joinSnippets(snippets: readonly [Snippet, ...Snippet[]]): Snippet {
  const { page } = snippets[0];
  const text = snippets.map((snippet) => snippet.text).join(' ');
  return { text, page, box: boxAround(snippets.filter((snippet) => snippet.page === page)) };
}
