import type { Glyph } from './glyph.ts';
import type { Strip } from './strips.ts';

/** In multiples of the text's size. */
const MIN_SCALE = 1.8;
/** How far a line beside a capital stands above its foot: in the line's ems at least, and in the capital's at most. */
const RISE = { least: -0.5, most: 0.7 };
/** A shorter line beside a large letter is a label, not the start of a paragraph. */
const MIN_LINE_GLYPHS = 12;
const CAPITAL = /^\p{Lu}$/u;

/** The lines that are indented around a capital, from the top. */
function linesBeside(cap: Glyph, strips: readonly Strip[]): { strip: Strip; first: Glyph }[] {
  return strips
    .flatMap((strip) => {
      const first = strip.glyphs.find((glyph) => glyph !== cap && glyph.kind !== ' ');
      if (!first || first.pen.size * MIN_SCALE > cap.pen.size || Math.abs(first.left - cap.right) > first.pen.size)
        return [];
      const rise = cap.baseline - first.baseline;
      return rise > RISE.least * first.pen.size && rise < RISE.most * cap.pen.size ? [{ strip, first }] : [];
    })
    .sort((a, b) => a.first.baseline - b.first.baseline);
}

/** Moves each capital that spans several lines to the start of the first of them. */
export function raiseDropCaps(strips: readonly Strip[]): void {
  for (const strip of strips) {
    const [cap, next] = strip.glyphs;
    if (cap?.kind !== 'L' || (next?.kind !== ' ' && next?.pen.size === cap.pen.size) || !CAPITAL.test(cap.text))
      continue;
    const [top, second] = linesBeside(cap, strips);
    if (!top || !second || top.strip === strip || top.first.kind !== 'L' || top.strip.glyphs.length < MIN_LINE_GLYPHS)
      continue;
    const { left, baseline, pen } = top.first;
    top.strip.glyphs.unshift({ ...cap, right: left, baseline, pen });
    top.strip.left = cap.left;
    strip.glyphs.shift();
    const rest = strip.glyphs.find((glyph) => glyph.kind !== ' ');
    if (rest) Object.assign(strip, { left: rest.left, baseline: rest.baseline, pen: rest.pen });
  }
}
