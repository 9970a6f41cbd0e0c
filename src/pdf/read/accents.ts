import { DOUBTFUL, type Glyphs, LTR, OTHER, RTL, SPACE } from './glyph.ts';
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
function isAccent({ kind, text }: Glyphs, glyph: number): boolean {
  if (kind[glyph] === OTHER) return ACCENTS.has(text[glyph]!);
  return kind[glyph] === LTR && (text[glyph] === 'ˆ' || text[glyph] === 'ˇ');
}

/** Folds each spacing accent that stands over a letter into that letter. */
export function composeAccents(glyphs: Glyphs, strip: Strip): void {
  const { kind, text, left, right } = glyphs;
  if (!strip.glyphs.some((glyph) => isAccent(glyphs, glyph))) return;
  strip.glyphs = strip.glyphs.filter((accent, index, line) => {
    if (!isAccent(glyphs, accent)) return true;
    const middle = glyphs.middleOf(accent);
    const base = [line[index + 1], line[index - 1]].find(
      (glyph) => glyph && kind[glyph] === LTR && left[glyph]! < middle && middle < right[glyph]!,
    );
    if (base) text[base] = text[base]!.replace('ı', 'i') + COMBINING[text[accent]!];
    return !base;
  });
}

/** In ems: how far a mark's origin may stand from its line. */
const MAX_MARK_SHIFT = 1.2;
/** In ems. Marks are raised further than they are lowered. */
const USUAL_RISE = 0.15;

function stripUnder(glyphs: Glyphs, strips: readonly Strip[], mark: number): Strip | undefined {
  const { size, angle } = glyphs.pen[mark]!;
  const middle = glyphs.middleOf(mark);
  const baseline = glyphs.baseline[mark]!;
  let best: Strip | undefined;
  let least = MAX_MARK_SHIFT * size;
  for (const strip of strips) {
    const rise = Math.abs(strip.baseline - USUAL_RISE * size - baseline);
    if (rise >= least || strip.pen.angle !== angle) continue;
    const distance = rise + Math.max(0, strip.left - middle, middle - strip.right);
    if (distance >= least) continue;
    best = strip;
    least = distance;
  }
  return best;
}

function letterUnder(glyphs: Glyphs, line: readonly number[], mark: number): number | undefined {
  const { kind, left, right } = glyphs;
  const middle = glyphs.middleOf(mark);
  let best: number | undefined;
  let least = glyphs.pen[mark]!.size;
  for (const glyph of line) {
    const distance = Math.max(left[glyph]! - middle, middle - right[glyph]!);
    if (distance >= least || kind[glyph] === SPACE) continue;
    best = glyph;
    least = distance;
  }
  return best;
}

/** Sets a combining mark, such as tashkeel, after the letter that it stands over or under. */
export function attachMark(glyphs: Glyphs, strips: readonly Strip[], mark: number): void {
  const { text, line } = glyphs;
  const strip = stripUnder(glyphs, strips, mark);
  const base = strip && letterUnder(glyphs, strip.glyphs, mark);
  if (!base) return;
  line[mark] = line[base]!;
  if (glyphs.has(mark, DOUBTFUL)) glyphs.set(base, DOUBTFUL, true);
  // An Arabic ligature's letters share its width, from the right.
  const letters =
    glyphs.kind[base] === RTL && glyphs.shape[base]!.isLearnt ? text[base]!.split(/(?=\p{L})/u) : [text[base]!];
  const share = (glyphs.right[base]! - glyphs.middleOf(mark)) / glyphs.widthOf(base);
  const last = Math.max(
    0,
    letters.findLastIndex((letter) => !/^[اىآ]/.test(letter)),
  );
  const at = Math.min(last, Math.max(0, Math.floor(share * letters.length) || 0));
  if (!letters[at]!.includes(text[mark]!)) letters[at] += text[mark]!;
  text[base] = letters.join('');
}
