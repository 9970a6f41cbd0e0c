import { isTatweelShaped } from '../read/arabic.ts';
import type { BookGlyph, Census } from './census.ts';
import type { Form } from './forms.ts';
import { LEAST_ADVANCE } from './learnt.ts';
import { Likeness } from './likeness.ts';
import { PIECE } from './looks.ts';

/** A form that is set on others: a vowel, or a piece of their letter. */
export interface Rider {
  readonly looks: Likeness;
  readonly isPiece: boolean;
  /** Its uses under the line, less those over it. */
  under: number;
}

/** In ems: a larger shape is no vowel, and one is set clear of the line, and within its letter. */
const MARK = { height: 0.55, width: 0.45, over: 0.22, under: 0.12, inset: 0.02 };
/** A vowel is drawn within so many glyphs of its letter. */
const REACH = 2;
/** A file that calls a shape a mark is believed unless it looks this much like dots or a hamza. */
const SURELY_PIECE = 0.97;

function riderOf({ outline, unit, ink, claims }: Form): Rider {
  const looks = new Likeness(outline, null, unit);
  const piece = looks.of(PIECE) / looks.ofKind('marks');
  const isNamed = (marks: RegExp): boolean => claims.length > 0 && claims.every(({ text }) => marks.test(text));
  const isMark = isNamed(/^[^\P{M}\u064B-\u0652\u0658-\u065F]+$/u) || (isNamed(/^\p{M}+$/u) && piece < SURELY_PIECE);
  const isPiece = !isMark && (looks.likeliest('marks') === PIECE || ink.top - ink.bottom > MARK.height);
  return { looks, isPiece, under: 0 };
}

/** An accent or an index that the file names as such is set on its letter by the reader. */
const mayRide = ({ ink, claim }: BookGlyph): boolean =>
  ink.top - ink.bottom < MARK.height && ink.right - ink.left < MARK.width && !/^[\p{Sk}\p{Lm}\da-z]$/iu.test(claim);

/** Some fonts stretch a word with many slivers of a stroke, each of which hardly advances. */
const isSliver = ({ ink, advance }: Form): boolean =>
  advance > 0 && ink.top > 0 && isTatweelShaped(ink) && ink.right - ink.left < 4 * advance;

/** The forms that do not advance, and those that mostly stand over or under a letter although they do. */
export function ridersOf({ pages }: Census, forms: ReadonlyMap<BookGlyph, Form>): Map<Form, Rider> {
  const balance = new Map<Form, number>();
  for (const { tables, glyphs } of pages) {
    const rows = glyphs.map((glyph) => (forms.get(glyph)?.outline.length && mayRide(glyph) ? forms.get(glyph) : null));
    const { runs, pens } = tables;
    const { shape, x, count } = tables.glyphs;
    const baselines = new Int32Array(count);
    for (let run = 0; run < runs.count; run++)
      baselines.fill(runs.baseline[run]!, runs.end[run - 1] ?? 0, runs.end[run]);
    for (let run = 0, row = 0; run < runs.count; run++) {
      const em = pens.em[runs.pen[run]!]!;
      for (; row < runs.end[run]!; row++) {
        const form = rows[shape[row]!];
        if (!form) continue;
        let rides = false;
        for (let other = Math.max(0, row - REACH); other <= Math.min(count - 1, row + REACH) && !rides; other++) {
          const { ink, width } = glyphs[shape[other]!]!;
          const middle = (x[row]! - x[other]!) / em + (form.ink.left + form.ink.right) / 2;
          const rise = (baselines[other]! - baselines[row]!) / em;
          const isClear =
            rise + form.ink.bottom > MARK.over ||
            (rise + form.ink.top < MARK.under && rise + form.ink.bottom < -MARK.inset);
          const isLetter = ink.top > MARK.under && ink.bottom < MARK.over && shape[other] !== shape[row];
          rides = isLetter && isClear && Math.abs(rise) < 1 && middle > MARK.inset && middle < width - MARK.inset;
        }
        balance.set(form, (balance.get(form) ?? 0) + (rides ? 1 : -1));
      }
    }
  }
  const riding = [...new Set(forms.values())].filter(
    (form) =>
      form.outline.length > 0 && !isSliver(form) && (form.advance < LEAST_ADVANCE || (balance.get(form) ?? 0) > 0),
  );
  return new Map(riding.map((form) => [form, riderOf(form)]));
}
