import { type Glyph, middleOf } from './glyph.ts';
import type { Strip } from './strips.ts';

/** TeX draws these over a letter, as glyphs of their own. */
const COMBINING: Readonly<Record<string, string>> = {
  '`': '\u0300',
  '´': '\u0301',
  ˆ: '\u0302',
  '^': '\u0302',
  '˜': '\u0303',
  '~': '\u0303',
  '¯': '\u0304',
  '˘': '\u0306',
  '˙': '\u0307',
  '¨': '\u0308',
  '˚': '\u030A',
  '˝': '\u030B',
  ˇ: '\u030C',
  '¸': '\u0327',
  '˛': '\u0328',
};
const ACCENTS = new Set(Object.keys(COMBINING));
/** Unicode counts two of them as letters. */
const isAccent = ({ kind, text }: Glyph): boolean => (kind === 'N' ? ACCENTS.has(text) : text === 'ˆ' || text === 'ˇ');

/** Folds each spacing accent that stands over a letter into that letter. */
export function composeAccents(strip: Strip): void {
  if (!strip.glyphs.some(isAccent)) return;
  strip.glyphs = strip.glyphs.filter((accent, index, glyphs) => {
    if (!isAccent(accent)) return true;
    const middle = middleOf(accent);
    const base = [glyphs[index + 1], glyphs[index - 1]].find(
      (glyph) => glyph?.kind === 'L' && glyph.left < middle && middle < glyph.right,
    );
    if (base) base.text = base.text.replace('ı', 'i') + COMBINING[accent.text];
    return !base;
  });
}

/** In ems: how far a mark's origin may stand from its line. */
const MAX_MARK_SHIFT = 1.2;
/** In ems. Marks are raised further than they are lowered. */
const USUAL_RISE = 0.15;

function distanceTo(strip: Strip, mark: Glyph): number {
  if (strip.pen.angle !== mark.pen.angle) return Infinity;
  const middle = middleOf(mark);
  const rise = Math.abs(strip.baseline - USUAL_RISE * mark.pen.size - mark.baseline);
  return rise + Math.max(0, strip.left - middle, middle - strip.right);
}

function nearest<T>(items: readonly T[], distance: (item: T) => number, limit: number): T | undefined {
  let best: T | undefined;
  let least = limit;
  for (const item of items) {
    const own = distance(item);
    if (own < least) {
      best = item;
      least = own;
    }
  }
  return best;
}

/** Sets each combining mark, such as tashkeel, after the letter that it stands over or under. */
export function attachMarks(strips: readonly Strip[], marks: readonly Glyph[]): void {
  for (const mark of marks) {
    const strip = nearest(strips, (candidate) => distanceTo(candidate, mark), MAX_MARK_SHIFT * mark.pen.size);
    const middle = middleOf(mark);
    const base = nearest(
      strip?.glyphs ?? [],
      (glyph) => (glyph.kind === ' ' ? Infinity : Math.max(glyph.left - middle, middle - glyph.right)),
      mark.pen.size,
    );
    if (base && !base.text.includes(mark.text)) base.text += mark.text;
  }
}
