import { type Glyphs, LTR, SPACE } from './glyph.ts';
import type { Strip } from './strips.ts';

/** In multiples of the text's size. */
const MIN_SCALE = 1.8;
/** How far a line beside a capital stands above its foot: in the line's ems at least, and in the capital's at most. */
const RISE = { least: -0.5, most: 0.7 };
/** A shorter line beside a large letter is a label, not the start of a paragraph. */
const MIN_LINE_GLYPHS = 12;
const CAPITAL = /^\p{Lu}$/u;

/** The lines that are indented around a capital, from the top. */
function linesBeside(glyphs: Glyphs, cap: number, strips: readonly Strip[]): { strip: Strip; first: number }[] {
  const { kind, pen, left, right, baseline } = glyphs;
  const capSize = pen[cap]!.size;
  const beside: { strip: Strip; first: number }[] = [];
  for (const strip of strips) {
    const first = strip.glyphs.find((glyph) => glyph !== cap && kind[glyph] !== SPACE);
    if (!first) continue;
    const { size } = pen[first]!;
    if (size * MIN_SCALE > capSize || Math.abs(left[first]! - right[cap]!) > size) continue;
    const rise = baseline[cap]! - baseline[first]!;
    if (rise > RISE.least * size && rise < RISE.most * capSize) beside.push({ strip, first });
  }
  return beside.sort((a, b) => baseline[a.first]! - baseline[b.first]!);
}

/** Moves each capital that spans several lines to the start of the first of them. */
export function raiseDropCaps(glyphs: Glyphs, strips: readonly Strip[]): void {
  const { kind, pen, left, right, baseline } = glyphs;
  for (const strip of strips) {
    const cap = strip.glyphs[0];
    const next = strip.glyphs[1];
    if (!cap || kind[cap] !== LTR || (next && kind[next] !== SPACE && pen[next]!.size === pen[cap]!.size)) continue;
    if (!CAPITAL.test(glyphs.text[cap]!)) continue;
    const [top, second] = linesBeside(glyphs, cap, strips);
    if (!top || !second || top.strip === strip || kind[top.first] !== LTR || top.strip.glyphs.length < MIN_LINE_GLYPHS)
      continue;
    right[cap] = left[top.first]!;
    baseline[cap] = baseline[top.first]!;
    pen[cap] = pen[top.first]!;
    top.strip.glyphs.unshift(cap);
    top.strip.left = left[cap]!;
    strip.glyphs.shift();
    const rest = strip.glyphs.find((glyph) => kind[glyph] !== SPACE);
    if (rest) Object.assign(strip, { left: left[rest], baseline: baseline[rest], pen: pen[rest] });
  }
}
