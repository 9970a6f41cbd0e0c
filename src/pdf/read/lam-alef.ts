import { groupBy } from '../../document/collections.ts';
import { type Glyph, inkOf } from './glyph.ts';

/** A true last lam has a letter after it only now and then, where two words touch. */
const MIN_PROVEN_SHARE = 0.25;
/** In ems. */
const SAME_EDGE = 0.015;
/** In ems: a hamza under the alef takes the ink this much lower, or more. */
const HAMZA = 0.15;

const isProven = ({ text }: Glyph): boolean => text.startsWith('لا');
const near = (a: number, b: number): boolean => Math.abs(a - b) < SAME_EDGE;

/**
 * A lam-alef that a font names as a lam gives itself away only inside a word. Where a page shows that of a font, the
 * font's like shapes are lam-alefs wherever they stand: "لا" alone, which is "not", among them.
 */
export function restoreLamAlefs(lines: readonly (readonly Glyph[])[]): void {
  const lams = lines.flatMap((glyphs) => glyphs.filter(({ kind, shape }) => kind === 'R' && shape.text === 'ل'));
  for (const own of groupBy(lams, ({ pen }) => pen.font).values()) {
    const suspects = own.filter(({ beforeLetter }) => beforeLetter);
    const proven = suspects.filter(isProven);
    if (proven.length === 0 || proven.length < MIN_PROVEN_SHARE * suspects.length) continue;
    const models = [...new Map(proven.map((glyph) => [glyph.shape, inkOf(glyph)])).values()];
    for (const glyph of own.filter(({ text }) => /^ل\p{M}*$/u.test(text))) {
      const { left, right, bottom } = inkOf(glyph);
      const isAlike = glyph.beforeLetter && models.some((model) => near(model.bottom, bottom));
      const hasHamzaBelow = models.some(
        (model) => near(model.left, left) && near(model.right, right) && bottom < model.bottom - HAMZA,
      );
      if (isAlike || hasHamzaBelow) glyph.text = (isAlike ? 'لا' : 'لإ') + glyph.text.slice(1);
    }
  }
}
