import { foldedWords } from '../../document/fold.ts';
import type { Column } from '../column.ts';
import { findAmounts, type Stretch } from '../fields/readers.ts';
import { type Cell, joinSnippets, type Sheet, type Snippet, snippetOf } from '../sheet.ts';
import { findCurrencies } from '../values/currencies.ts';
import { findDates } from '../values/dates.ts';
import { normalise } from '../values/normalise.ts';

export interface Place extends Snippet {
  readonly row: number;
  /** The whole line that it starts in. */
  readonly line: string;
}

/** Wrapped text goes on within this many rows: other columns' lines may lie between. */
const MAX_WRAP_ROWS = 6;

/** Texts are indexed by this many of their first words, since the items of one list often start alike. */
const INDEXED_WORDS = 6;

/** With the offsets of the printed word that it comes from. */
interface FoldedWord extends Stretch {
  readonly word: string;
}

/** A tick or a box counts as a word. */
const WORD = /[\p{L}\p{M}\p{N}]+|[☐☑☒✓✔]/gu;

const foldedWordsIn = (text: string): FoldedWord[] =>
  [...text.matchAll(WORD)].map(({ 0: printed, index: start }) => ({
    word: foldedWords(printed).join('') || printed,
    start,
    end: start + printed.length,
  }));

/** The key of a text that goes no further in its cell. */
const ending = (words: readonly string[]): string => `${words.join(' ')} `;

const placeOf = (cell: Cell, start: number, end: number): Place => ({
  ...snippetOf(cell, start, end),
  row: cell.row,
  line: cell.text,
});

/** Finds a model's values on the pages, and gives back the page's own text for them. */
export class Locator {
  readonly #sheet: Sheet;
  readonly #words = new Map<Cell, FoldedWord[]>();
  readonly #starts = new Map<string, { cell: Cell; at: number }[]>();
  readonly #typed = new Map<string, Map<string, Place[]>>();
  readonly #found = new Map<string, readonly Place[]>();

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
    for (const cell of sheet.cells) {
      const words = foldedWordsIn(cell.text);
      this.#words.set(cell, words);
      for (const at of words.keys()) {
        const opening = words.slice(at, at + INDEXED_WORDS).map(({ word }) => word);
        const start = { cell, at };
        for (const i of opening.keys()) append(this.#starts, opening.slice(0, i + 1).join(' '), start);
        if (opening.length < INDEXED_WORDS) append(this.#starts, ending(opening), start);
      }
    }
  }

  /** Every place where the pages print this value, from the top. Equal values get the same list. */
  find(answer: string, { type }: Column): readonly Place[] {
    const key = `${type} ${answer}`;
    const places = this.#found.get(key) ?? this.#search(answer, type).sort((a, b) => a.row - b.row);
    this.#found.set(key, places);
    return places;
  }

  #search(answer: string, type: Column['type']): Place[] {
    if (type === 'TEXT' || type === 'BOOLEAN') return this.#findWords(answer);
    const places = this.#placesOf(type);
    return this.#keysOf(answer, type).flatMap((key) => places.get(key) ?? []);
  }

  /** A typed value is known by its printed form, and by what that means: a model may have rewritten it. */
  #keysOf(text: string, type: Column['type']): string[] {
    const { value } = normalise(text, type, this.#sheet.conventions);
    const isNumber = type === 'MONEY' || type === 'NUMBER';
    const printed = isNumber ? text.replace(/^\P{Nd}+|\P{Nd}+$/gu, '') : text.trim();
    return [`printed ${printed}`, ...(value === null ? [] : [`meant ${isNumber ? Number(value) : value}`])];
  }

  #placesOf(type: Column['type']): Map<string, Place[]> {
    const known = this.#typed.get(type);
    if (known) return known;
    const places = new Map<string, Place[]>();
    const find = type === 'DATE' ? findDates : type === 'CURRENCY' ? findCurrencies : findAmounts;
    for (const cell of this.#sheet.cells) {
      const text = type === 'NUMBER' ? cell.text.replace(/[%٪]/g, ' ') : cell.text;
      for (const { start, end } of find(text, this.#sheet.conventions)) {
        const place = placeOf(cell, start, end);
        for (const key of this.#keysOf(place.text, type)) append(places, key, place);
      }
    }
    this.#typed.set(type, places);
    return places;
  }

  #findWords(answer: string): Place[] {
    const wanted = foldedWordsIn(answer).map(({ word }) => word);
    // The first words stand in one cell, or the cell ends among them.
    const opening = wanted.slice(0, INDEXED_WORDS);
    const keys = [opening.join(' '), ...opening.slice(1).map((_, i) => ending(opening.slice(0, i + 1)))];
    return keys
      .flatMap((key) => this.#starts.get(key) ?? [])
      .flatMap(({ cell, at }) => {
        const [first, ...rest] = this.#follow(wanted, cell, at) ?? [];
        return first ? [{ ...joinSnippets([first, ...rest]), row: cell.row, line: cell.text }] : [];
      });
  }

  /** The stretches that spell the words from here on, through the cells that the text wraps into. */
  #follow(wanted: readonly string[], cell: Cell, at: number): Snippet[] | null {
    const words = this.#words.get(cell)?.slice(at, at + wanted.length) ?? [];
    const [first, last] = [words[0], words.at(-1)];
    if (!first || !last || words.some(({ word }, i) => word !== wanted[i])) return null;
    // "12" is not printed where "INV-12" or "12.50" is.
    const isPart =
      /[\p{L}\p{N}][-/.,]$/u.test(cell.text.slice(0, first.start)) ||
      /^[-/.,][\p{L}\p{N}]/u.test(cell.text.slice(last.end));
    if (isPart) return null;
    const closing = /^[)\]%"]*/.exec(cell.text.slice(last.end))?.[0].length ?? 0;
    if (words.length === wanted.length) return [snippetOf(cell, first.start, last.end + closing)];
    const rest = wanted.slice(words.length);
    const next = this.#sheet.rows
      .slice(cell.row, cell.row + MAX_WRAP_ROWS)
      .flatMap(({ cells }) => cells)
      .find(
        (other) =>
          (other.row > cell.row || other.box.left > cell.box.left) && this.#words.get(other)?.[0]?.word === rest[0],
      );
    const more = next && this.#follow(rest, next, 0);
    return more ? [snippetOf(cell, first.start), ...more] : null;
  }
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
