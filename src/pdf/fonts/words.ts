import { WORD_GAP } from '../read/spacing.ts';
import { type BookGlyph, type CountedPage, isBlank, isPlainPen } from './census.ts';
import type { Form } from './forms.ts';
import { LEAST_ADVANCE } from './learnt.ts';

/** A glyph in a word, in ems from the origin of the first that was drawn, with y upwards. */
export interface Placed {
  readonly glyph: BookGlyph;
  /** Absent in a font that is not being deciphered. */
  readonly form: Form | undefined;
  readonly x: number;
  readonly y: number;
}

/** In ems: how far a word's letters, and its marks, stand off its baseline. */
const SHIFT = { letter: 0.35, mark: 1.3 };
/** In ems: how far a second impression lies from its glyph. */
const OVERPRINT = 0.14;
const MAX_WORD_GLYPHS = 60;

/** Visits the words of a page that have a glyph with a form. Their glyphs are in the order drawn. */
export function visitWords(
  { tables, glyphs }: CountedPage,
  forms: ReadonlyMap<BookGlyph, Form>,
  rides: (placed: Placed) => boolean,
  visit: (word: readonly Placed[]) => void,
): void {
  const rows = glyphs.map((glyph) => forms.get(glyph));
  if (!rows.some(Boolean)) return;
  const { runs, pens } = tables;
  let word: Placed[] = [];
  /** Marks that may belong to this word or to the next, by their rows and runs. */
  let waiting: [row: number, run: number][] = [];
  let [originX, originY, em, left, right] = [0, 0, 1, 0, 0];

  const placed = (row: number, run: number): Placed => ({
    glyph: glyphs[tables.glyphs.shape[row]!]!,
    form: rows[tables.glyphs.shape[row]!],
    x: (tables.glyphs.x[row]! - originX) / em,
    y: (originY - runs.baseline[run]!) / em,
  });
  /** Text is made bold by drawing it twice. */
  function add(own: Placed): void {
    const slack = Math.min(OVERPRINT, (own.glyph.ink.right - own.glyph.ink.left) / 2);
    const repeats = ({ glyph, x, y }: Placed): boolean =>
      glyph === own.glyph && Math.hypot(x - own.x, y - own.y) < slack;
    if (!word.some(repeats)) word.push(own);
  }
  function takeMarks(slack: number): void {
    if (waiting.length === 0 || word.length === 0) return;
    waiting = waiting.slice(-MAX_WORD_GLYPHS).filter(([row, run]) => {
      const mark = placed(row, run);
      const middle = mark.x + (mark.glyph.ink.left + mark.glyph.ink.right) / 2;
      if (middle < left - slack || middle > right + slack || Math.abs(mark.y) > SHIFT.mark) return true;
      add(mark);
      return false;
    });
  }
  function endWord(): void {
    takeMarks(WORD_GAP);
    if (word.some(({ form }) => form)) visit(word);
    word = [];
  }

  for (let run = 0, row = 0; run < runs.count; row = runs.end[run++]!) {
    const pen = runs.pen[run]!;
    if (!isPlainPen(tables, pen)) continue;
    for (; row < runs.end[run]!; row++) {
      let own = placed(row, run);
      const { glyph, form } = own;
      const isSpace = isBlank(glyph.ink);
      if (form && !isSpace ? rides(own) : (form?.advance ?? glyph.width) < LEAST_ADVANCE) {
        if (!isSpace) waiting.push([row, run]);
        continue;
      }
      const gap = Math.max(own.x - right, left - own.x - glyph.width);
      const isApart = gap > WORD_GAP || Math.abs(own.y) > SHIFT.letter || Math.abs(pens.em[pen]! - em) > em / 5;
      if (isSpace || isApart || word.length >= MAX_WORD_GLYPHS) endWord();
      if (isSpace) continue;
      if (word.length === 0) {
        [originX, originY, em, left, right] = [tables.glyphs.x[row]!, runs.baseline[run]!, pens.em[pen]!, 0, 0];
        own = placed(row, run);
      }
      left = Math.min(left, own.x);
      right = Math.max(right, own.x + glyph.width);
      takeMarks(0);
      add(own);
    }
  }
  endWord();
}
