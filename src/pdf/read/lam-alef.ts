import { groupBy } from '../../document/collections.ts';
import { type Glyphs, MAY_BE_LAM_ALEF, RTL } from './glyph.ts';

/** A true last lam has a letter after it only now and then, where two words touch. */
const MIN_PROVEN_SHARE = 0.25;
/** In ems. */
const SAME_EDGE = 0.015;
/** In ems: a hamza under the alef takes the ink this much lower, or more. */
const HAMZA = 0.15;

const near = (a: number, b: number): boolean => Math.abs(a - b) < SAME_EDGE;

/**
 * A lam-alef that a font names as a lam gives itself away only inside a word. Where a page shows that of a font, the
 * font's like shapes are lam-alefs wherever they stand: "لا" alone, which is "not", among them.
 */
export function restoreLamAlefs(glyphs: Glyphs, lines: readonly (readonly number[])[]): void {
  const { text, kind, shape, pen } = glyphs;
  const isSuspect = (glyph: number): boolean => glyphs.has(glyph, MAY_BE_LAM_ALEF);
  const isProven = (glyph: number): boolean => isSuspect(glyph) && text[glyph]!.startsWith('لا');
  if (!lines.some((line) => line.some(isProven))) return;
  const lams = lines.flatMap((line) => line.filter((glyph) => kind[glyph] === RTL && shape[glyph]!.text === 'ل'));
  for (const own of groupBy(lams, (glyph) => pen[glyph]!.font).values()) {
    const proven = own.filter(isProven);
    if (proven.length === 0 || proven.length < MIN_PROVEN_SHARE * own.filter(isSuspect).length) continue;
    const models = [...new Map(proven.map((glyph) => [shape[glyph], glyphs.inkOf(glyph)])).values()];
    for (const glyph of own.filter((lam) => /^ل\p{M}*$/u.test(text[lam]!))) {
      const { left, right, bottom } = glyphs.inkOf(glyph);
      const isAlike = isSuspect(glyph) && models.some((model) => near(model.bottom, bottom));
      const hasHamzaBelow = models.some(
        (model) => near(model.left, left) && near(model.right, right) && bottom < model.bottom - HAMZA,
      );
      if (isAlike || hasHamzaBelow) text[glyph] = (isAlike ? 'لا' : 'لإ') + text[glyph]!.slice(1);
    }
  }
}
